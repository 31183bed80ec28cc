"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.homebrew.system import resolver
from systems.resolver import DemoScene


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("Under the fish market"),
        text=gettext(
            "The tide is coming up the cellar steps. The casks are dry for now, and [[2d6]] lanterns are "
            "spreading out along the quay."
        ),
        secrets="\n\n".join(
            [
                gettext("The buyer tipped off the customs, so as to get the casks cheap at auction."),
                gettext(
                    "The inspector carries {handout}. Fill the clock at each failure. When it is "
                    "full, the cellar floods."
                ),
            ]
        ),
        handout=gettext("An unsigned note"),
        handout_text=gettext(
            "**Tonight, under the market, six casks.** The paper smells of cloves, like your buyer's shop."
        ),
        clock=gettext("The tide rises"),
        encounter=gettext("The customs raid"),
        steps=6,
    )
