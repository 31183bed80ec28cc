"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.resolver import DemoScene
from systems.skull_and_bones.system import resolver


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("Hospital train 14"),
        text=gettext(
            "The stoves are lit and the soup is hot. On the pillows of the last carriage lie [[2d6]] identity "
            "discs, each scraped blank."
        ),
        secrets="\n\n".join(
            [
                gettext(
                    "The wounded are still aboard. A sorcerer has taken their names, so nobody can "
                    "notice them. To call "
                    "one by name brings him back."
                ),
                gettext(
                    "In the guard's van is {handout}. Fill the clock for each carriage searched. When it is full, the "
                    "train leaves."
                ),
            ]
        ),
        handout=gettext("The nurse's list"),
        handout_text=gettext(
            "Sixty lines, all faded but the last: **Lucien Favre, bed 9. I keep forgetting him. He is holding my "
            "hand.**"
        ),
        clock=gettext("The train gets up steam"),
        encounter=gettext("The last carriage"),
        steps=8,
    )
