"""The scene that the demo has ready to run."""

from django.utils.translation import gettext

from systems.resolver import DemoScene
from systems.siege.system import resolver


@resolver.demo_scene
def opening_scene() -> DemoScene:
    return DemoScene(
        title=gettext("Under the walls"),
        text=gettext(
            "On the sixth morning, frost whitens the tents. The sentries have counted [[2d6]] torches moving "
            "behind the postern."
        ),
        secrets="\n\n".join(
            [
                gettext("The sortie is a feint, to get a messenger out by the goat path."),
                gettext(
                    "Whoever catches him finds {handout}. Fill the clock each week. When it is "
                    "full, snow shuts the pass."
                ),
            ]
        ),
        handout=gettext("The toll-lord's letter"),
        handout_text=gettext(
            "*Cousin, the cistern is cracked and the men do not know it.* **Send your galley upriver, and half "
            "the toll is yours.**"
        ),
        clock=gettext("The first snow"),
        encounter=gettext("Relief by the river"),
        steps=8,
    )
