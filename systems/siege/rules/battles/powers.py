"""The power that each role lends to the unit that a hero has joined."""

from collections.abc import Collection

from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.turns import ABILITIES_A_TURN, DEEDS_A_TURN

CONSTANT_POWERS = (HeroRole.SPY, HeroRole.NATURALIST)
"""Every other power works once a battle. The Doctor's undoes one attack's losses."""

POWER_MARKS = {
    HeroRole.RANGER: Mark.SURE,  # this turn, an attack from terrain succeeds
    HeroRole.FIGHTER: Mark.DAUNTING,  # for a turn, no enemy unit attacks it
    HeroRole.MAGICIAN: Mark.MISLED,  # for a turn, an enemy unit cannot change formation
    HeroRole.INVOKER: Mark.INSPIRED,  # this turn, a free charge
}
SPY_STEPS = 1
"""On a feint or a hidden manoeuvre: a failure becomes a partial success, and a partial success a full one."""
WIZARD_EXTRA_ORDERS = 1
"""The unit acts twice in its turn."""


def spy_steps(roles: Collection[HeroRole]) -> int:
    """How far the heroes with a unit raise the outcome of its hidden manoeuvres."""
    return SPY_STEPS if HeroRole.SPY in roles else 0


def weather_suffered(weather: int, roles: Collection[HeroRole]) -> int:
    """The penalty that bad weather gives a unit: none, with a Naturalist."""
    return 0 if HeroRole.NATURALIST in roles else weather


def succeeds_unrolled(marks: Collection[Mark], *, on_terrain: bool) -> bool:
    """Whether a Ranger's power makes this attack succeed."""
    return Mark.SURE in marks and on_terrain


def is_free_charge(ability: Ability | None, marks: Collection[Mark]) -> bool:
    """Whether this attack is an Invoker's charge, which takes no order and needs no training."""
    return ability is Ability.CHARGE and Mark.INSPIRED in marks


def acting_twice(deeds: int, abilities: int) -> tuple[int, int]:
    """The deeds and abilities that a unit has left, once a Wizard has used their power."""
    return deeds + WIZARD_EXTRA_ORDERS * DEEDS_A_TURN, abilities + WIZARD_EXTRA_ORDERS * ABILITIES_A_TURN
