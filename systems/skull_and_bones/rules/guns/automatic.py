"""Automatic weapons, which spray several targets or concentrate on one."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.skull_and_bones.rules.guns.figures import WeaponFigures, WeaponType

AUTOMATIC_WEAPONS = {
    WeaponType.SUBMACHINE_GUN: WeaponFigures(bonus=1, jams_on=2, capacity=32, reload_actions=3, rate=8),
    WeaponType.MACHINE_GUN: WeaponFigures(
        bonus=2, jams_on=2, capacity=250, reload_actions=6, rate=10, concentrated_bonus=2, crewed=True
    ),
    WeaponType.HEAVY_MACHINE_GUN: WeaponFigures(
        bonus=2, jams_on=2, capacity=250, reload_actions=12, rate=10, concentrated_bonus=3, crewed=True
    ),
}
"""The capacities and rates are our ruling, as is giving them the `bonus` of a handgun or a rifle."""

ROUNDS_PER_SPRAYED_TARGET = 2
DEFENCE_AGAINST_CONCENTRATED_FIRE = 1
"""What each success of a human's defence takes off the damage."""
LONE_GUNNER_JAM_FACTOR = 2


class Fire(Word, code="skull_and_bones.Fire"):
    SPRAY = "spray", pgettext_lazy("skull_and_bones", "Spray")
    CONCENTRATED = "concentrated", pgettext_lazy("skull_and_bones", "Concentrate")


def served_alone(weapon: WeaponFigures) -> WeaponFigures:
    """The figures of a weapon that has no crew."""
    return weapon._replace(jams_on=weapon.jams_on * LONE_GUNNER_JAM_FACTOR) if weapon.crewed else weapon


def burst_rounds(weapon: WeaponFigures, rounds: int) -> int:
    """The rounds that a burst fires: the weapon's rate, or what is left in it."""
    return min(weapon.rate, rounds)


def sprayed_targets(burst: int) -> int:
    """How many targets a burst of this many rounds reaches. Our ruling: always at least one."""
    return max(1, burst // ROUNDS_PER_SPRAYED_TARGET)


def can_concentrate(weapon: WeaponFigures, targets: int) -> bool:
    """Concentrated fire takes an automatic weapon, and a single target."""
    return bool(weapon.rate) and targets == 1
