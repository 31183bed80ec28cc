"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.chill.system import resolver
from systems.resolver import DemoScene


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("The night ferry"),
        text=gettext(
            "The ferry noses against the landing with its lamp lit and nobody at the chain. Wet footprints, "
            "[[2d6]] of them, lead off the deck and up towards the town."
        ),
        secrets="\n\n".join(
            [
                gettext("The ferryman drowned in 1931, with a fare unpaid. He wants the passenger's heir."),
                gettext(
                    "Under the bench lies {handout}. Fill the clock whenever the envoys linger. When it is full, the "
                    "ferry casts off."
                ),
            ]
        ),
        handout=gettext("The sodden ticket"),
        handout_text="\n\n".join(
            [
                gettext("*Port-Lazare, 2 November 1931. One crossing.*"),
                gettext("On the back, in fresh ink: **Still owing.**"),
            ]
        ),
        clock=gettext("The ferry casts off"),
        encounter=gettext("On the landing"),
        steps=6,
    )
