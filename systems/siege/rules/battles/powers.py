"""The power that each role lends to the unit that a hero has joined."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.turns import ABILITIES_A_TURN, DEEDS_A_TURN
from systems.siege.rules.book import HEROES

CONSTANT_POWERS = (HeroRole.SPY, HeroRole.NATURALIST)
"""Every other power works once a battle. The Doctor's undoes one attack's losses."""

POWER_MARKS = {
    HeroRole.RANGER: Mark.SURE,  # this turn, an attack from terrain succeeds
    HeroRole.FIGHTER: Mark.DAUNTING,  # for a turn, no enemy unit attacks it
    HeroRole.MAGICIAN: Mark.MISLED,  # for a turn, an enemy unit cannot change formation
    HeroRole.INVOKER: Mark.INSPIRED,  # this turn, a free charge
}
SPY_STEPS = HEROES.figure("spy_steps", 1, _("Spy: steps by which a hidden manoeuvre's outcome rises"), 1, 2)
"""Each makes a failure a partial success, and a partial success a full one."""
WIZARD_EXTRA_ORDERS = HEROES.figure("wizard_orders", 1, _("Wizard: extra times that the unit acts"), 1, 5)


def spy_steps(roles: Collection[HeroRole], options: Options) -> int:
    """How far the heroes with a unit raise the outcome of its hidden manoeuvres."""
    return options[SPY_STEPS] if HeroRole.SPY in roles else 0


def weather_suffered(weather: int, roles: Collection[HeroRole]) -> int:
    """The penalty that bad weather gives a unit: none, with a Naturalist."""
    return 0 if HeroRole.NATURALIST in roles else weather


def succeeds_unrolled(marks: Collection[Mark], *, on_terrain: bool) -> bool:
    """Whether a Ranger's power makes this attack succeed."""
    return Mark.SURE in marks and on_terrain


def is_free_charge(ability: Ability | None, marks: Collection[Mark]) -> bool:
    """Whether this attack is an Invoker's charge, which takes no order and needs no training."""
    return ability is Ability.CHARGE and Mark.INSPIRED in marks


def acting_again(deeds: int, abilities: int, options: Options) -> tuple[int, int]:
    """The deeds and abilities that a unit has left, once a Wizard has used their power."""
    extra = options[WIZARD_EXTRA_ORDERS]
    return deeds + extra * options[DEEDS_A_TURN], abilities + extra * options[ABILITIES_A_TURN]
