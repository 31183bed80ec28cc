"""Defence: who may answer an attack, with which skill, and what their roll takes off it."""

from django.utils.translation import gettext_lazy as _

from systems.chill.rules.book import COMBAT
from systems.chill.rules.rolls import Degree
from systems.chill.rules.skills import Skill
from systems.resolver import Contender, prevailing

# Our ruling: the two that are offered. A defender may roll any other trait.
DODGE_SKILL = Skill.MOVEMENT
BLOCK_SKILL = Skill.CLOSE_COMBAT
"""Only against an attack in melee."""

DEFENCE_STEPS = COMBAT.figure(
    "defence",
    {Degree.MAJOR: -2, Degree.MINOR: -1, Degree.FAILURE: 0, Degree.FIASCO: 0},
    _("Levels of injury that a weaker defence adds"),
    -5,
    5,
    ruling=True,
)
"""A colossal one stops any attack."""


def may_defend(*, ready: bool, delayed: bool, ahead_of_attacker: bool) -> bool:
    """It takes a successful reaction test (`ready`), or else a delayed action and the better initiative."""
    return ready or (delayed and ahead_of_attacker)


def stops(defence: Degree, attack: Degree) -> bool:
    """A defence stops an attack if its level of success is as high, or higher."""
    return prevailing(attack.successes, defence.successes, tie=Contender.RESISTANCE) is Contender.RESISTANCE
