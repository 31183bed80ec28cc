"""Ready-made adepts, the demo's scene, the rules at a glance, and house rules that a table can start from."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import DemoScene, Grid, Paragraphs
from systems.space_aces.options import Options, Scale, Size
from systems.space_aces.rules import Domain, power_cost
from systems.space_aces.sheets import Adept
from systems.space_aces.system import resolver


@resolver.ready_made(_("Ysolde Marr"), _("A navigator who feels a storm three systems away."), id="navigator")
def navigator() -> Adept:
    return Adept(domains=[Domain.DETECTION, Domain.CONTROL])


@resolver.ready_made(_("Brother Kesh"), _("A dockyard monk who lifts what the cranes cannot."), id="monk")
def monk() -> Adept:
    return Adept(domains=[Domain.ALTERATION], concentration=12, max_concentration=12)


@resolver.ready_made(_("The Hollow Regent"), _("Rules three moons without raising her voice."), id="regent", foe=True)
def regent() -> Adept:
    return Adept(domains=list(Domain), concentration=16, max_concentration=16, leading=True)


@resolver.chapter(_("Powers of the mind"), "use_power", "meditate", id="powers")
def powers(options: Options) -> Paragraphs:
    costs = [(size, *(power_cost(options, size, scale) for scale in Scale)) for size in Size]
    return [
        gettext(
            "A power belongs to a domain: Detection, Control or Alteration. An adept uses only those they have learnt."
        ),
        Grid((gettext("Size of the target"), *(scale.label for scale in Scale)), costs),
        gettext("Pay that much Concentration, and it works: there is no roll. Meditating restores it all."),
    ]


@resolver.example("gauge", _("Dark side"), id="dark_side")
def dark_side() -> dict[str, Any]:
    return {"kinds": [Adept.kind], "start": "0", "most": "10"}


@resolver.example("trigger", _("A moment of calm"), id="calm")
def calm() -> dict[str, Any]:
    regain = {"do": "adjust", "field": "concentration", "by": "1"}
    is_short = "{" + gettext("Concentration") + "} < {" + gettext("Full Concentration") + "}"
    return {"on": "scene_end", "when": is_short, "effects": [regain]}


@resolver.example("written_rule", _("Line of sight"), id="line_of_sight")
def line_of_sight() -> dict[str, Any]:
    text = gettext("Control and Alteration reach only what the adept can see.")
    return {"text": text, "actions": ["space_aces.use_power"]}


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("An audience on the third moon"),
        text=gettext(
            "The throne room has no guards and no echo. Along the walls, [[2d6]] courtiers breathe in perfect time."
        ),
        secrets="\n\n".join(
            [
                gettext(
                    "The Regent holds every mind in the room, and has not slept for a year. She "
                    "wants an heir, willing or"
                    " not."
                ),
                gettext(
                    "A page slips the adepts {handout}. Fill the clock at each power used. When it is full, she knows "
                    "what they are."
                ),
            ]
        ),
        handout=gettext("A folded napkin"),
        handout_text=gettext("**She lets go of us when she laughs.** It has happened twice."),
        clock=gettext("She takes notice"),
        encounter=gettext("Behind the throne"),
        steps=4,
    )
