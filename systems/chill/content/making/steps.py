"""An envoy's steps. An NPC has no story to write, and no budgets."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.content.making import picks
from systems.chill.content.making.ratings import Attributes, Skills
from systems.chill.content.making.specialisations import Specialisations
from systems.chill.content.ready_mades import archivist, diver, inspector, paramedic
from systems.chill.rules.attributes import TYPICAL_RATING
from systems.chill.rules.traits import UNTRAINED_SHARE
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import MakingStep


def _calling(sheet: Character, envoys: list[Character]) -> MakingStep:
    fields = ["concept"] if sheet.owner else ["concept", "npc"]
    if sheet.npc:
        return MakingStep(_("Who is this?"), _("An NPC or a creature has no budgets to keep to."), fields=fields)
    intro = _(
        "You are an envoy of S.A.V.E., an ordinary person who fights the Unknown. Why? Tap a motivation or write "
        "your own, then add your first brush with it to your history. Each can help a roll."
    )
    return MakingStep(
        _("Who are you?"),
        intro,
        list(picks.motivations(envoys)),
        ["motivation.text", *fields, "history"],
        new_labels={"history": _("Past event")},
    )


def _means(sheet: Character, envoys: list[Character]) -> MakingStep:
    if sheet.npc:
        title, intro = _("Weapons and the Evil Way"), _("Claws and fangs are weapons too. A discipline is a power.")
    else:
        title = _("Weapons and the Art")
        intro = _("Tap what you carry, if anything. A few envoys also have a discipline of the Art: a psychic gift.")
    return MakingStep(
        title,
        intro,
        [*picks.weapons(sheet), *picks.disciplines(sheet, envoys)],
        ["weapons", "disciplines"],
        new_labels={"weapons": _("Weapon"), "disciplines": _("Discipline")},
    )


@resolver.guide(Character)
def steps(sheet: Character) -> list[MakingStep]:
    options = sheet.house_rules
    envoys = [] if sheet.npc else [build() for build in (paramedic, inspector, archivist, diver)]
    return [
        _calling(sheet, envoys),
        MakingStep(
            Attributes.label,
            gettext(
                "You succeed by rolling your rating or less on a d100. Ordinary people have {rating}. "
                "Tap a profile, then adjust it: lowering one rating pays for another."
            ).format(rating=options[TYPICAL_RATING]),
            list(picks.profiles(sheet)),
            ratings=[Attributes()],
        ),
        MakingStep(
            Skills.label,
            gettext(
                "A trained skill equals its attribute, and any other is {share} per cent of it. "
                "Train those of your trade."
            ).format(share=options[UNTRAINED_SHARE]),
            ratings=[Skills()],
        ),
        MakingStep(
            Specialisations.label,
            _(
                "A narrow field in which you excel adds to one skill, best a trained one. Each level costs a point. "
                "You can name your own afterwards, with Edit."
            ),
            ratings=[Specialisations()],
        ),
        MakingStep(
            _("Edges and drawbacks"),
            _("An edge (+) adds to a test when it applies, and a drawback (−) takes from it. Take one of each."),
            list(picks.quirks(sheet, envoys)),
            ["edges", "drawbacks"],
            new_labels={"edges": _("Edge"), "drawbacks": _("Drawback")},
        ),
        _means(sheet, envoys),
    ]
