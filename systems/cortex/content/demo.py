"""The demo's opening scene."""

from django.utils.translation import gettext_lazy as _

from systems.cortex.options import Options
from systems.cortex.rules.rolls.outcomes import DIFFICULTIES, Difficulty
from systems.cortex.rules.traits import Skill
from systems.cortex.sheets.project import Project
from systems.cortex.system import resolver
from systems.resolver import Message, Moment, Table

OPENING = Message(
    "cortex.demo_opening",
    _("The Patient Heron is down on Cinder Flats with a cracked coupling. The cargo's last owners are an hour behind."),
    place="told",
)
REPAIR = _("Mend the coupling")


@resolver.on(Moment.DEMO)
def set_the_scene(table: Table[Options]) -> None:
    repair = Project(
        difficulty=table.options[DIFFICULTIES][Difficulty.HARD],
        skill=Skill.MECHANICAL_ENGINEERING,
        progress=14,
        rolls=1,
    )
    table.add(repair, str(REPAIR))
    table.say(OPENING())
