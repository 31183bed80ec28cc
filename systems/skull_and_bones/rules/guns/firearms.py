"""Pistols, revolvers and rifles; and how any gun jams, is repaired and is reloaded."""

from systems.skull_and_bones.options import Difficulty
from systems.skull_and_bones.rules.guns.figures import WeaponFigures, WeaponType
from systems.skull_and_bones.rules.traits import Attribute

FIREARMS = {
    WeaponType.PISTOL: WeaponFigures(bonus=1, jams_on=1, capacity=8, reload_actions=1, by_the_round=True),
    WeaponType.REVOLVER: WeaponFigures(bonus=1, jams_on=1, capacity=6, reload_actions=2),
    WeaponType.RIFLE: WeaponFigures(bonus=2, jams_on=1, capacity=5, reload_actions=1, by_the_round=True),
}
"""The capacities are our ruling."""

REPAIR_ATTRIBUTE = Attribute.ACTIVE
REPAIR_DIFFICULTY = Difficulty.AVERAGE
"""A repair also takes ten minutes or more, which no clock counts: it just cannot be done in a fight."""


def loses_shot(weapon: WeaponFigures, coloured_face: int) -> bool:
    """Whether the coloured die jams a gun, or makes a dud of a grenade or a shell."""
    return coloured_face <= weapon.jams_on


def rounds_left(weapon: WeaponFigures, fired: int) -> int | None:
    """None for a weapon whose shots are not counted."""
    return None if weapon.capacity is None else max(0, weapon.capacity - fired)


def fired_after_reload(weapon: WeaponFigures, fired: int) -> int:
    """The rounds that are still missing once `reload_actions` have been spent."""
    return max(0, min(fired, weapon.capacity or 0) - 1) if weapon.by_the_round else 0


def actions_to_fill(weapon: WeaponFigures, fired: int, *, already_spent: int) -> int:
    """The actions that it takes to reload a weapon completely."""
    reloads = min(fired, weapon.capacity or 0) if weapon.by_the_round else 1
    return max(1, reloads * weapon.reload_actions - already_spent)
