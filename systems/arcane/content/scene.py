"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.arcane.system import resolver
from systems.resolver import DemoScene


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("The door in the cliff"),
        text=gettext(
            "The door is of warm blue wood, and has no handle. Before it, [[2d6]] villagers stand asleep in their"
            " nightshirts."
        ),
        secrets="\n\n".join(
            [
                gettext(
                    "The miller's daughter dreamt it first, and is on the other side. It opens to "
                    "whoever tells it a true"
                    " dream."
                ),
                gettext(
                    "A sleeper holds {handout}. Fill the clock at each failure. When it is full, the sleepers walk in."
                ),
            ]
        ),
        handout=gettext("A child's drawing"),
        handout_text=gettext(
            "A door, a cat made of smoke, and a very tall man. Underneath: **He says I can go home if somebody stays.**"
        ),
        clock=gettext("The sleepers walk"),
        encounter=gettext("Guardians of the threshold"),
        steps=6,
    )
