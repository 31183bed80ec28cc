"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.cortex.system import resolver
from systems.resolver import DemoScene


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("Down on Cinder Flats"),
        text=gettext(
            "The hull ticks as it cools. In the hold, [[2d6]] crates have burst their straps, and one of them is "
            "humming. Dust is rising to the east."
        ),
        secrets="\n\n".join(
            [
                gettext("The humming crate holds a beacon: the crew were meant to be caught."),
                gettext(
                    "Taped inside its lid is {handout}. Fill the clock at each roll to mend the ship. When it is full, "
                    "the riders arrive."
                ),
            ]
        ),
        handout=gettext("The true manifest"),
        handout_text="\n\n".join(
            [
                gettext("*Forty crates of seed, insured as medicine.*"),
                gettext("**To be lost in transit, with all hands.**"),
            ]
        ),
        clock=gettext("Dust to the east"),
        encounter=gettext("The last owners"),
        steps=6,
    )
