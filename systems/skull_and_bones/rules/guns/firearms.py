"""Pistols, revolvers and rifles; and how any gun jams, is repaired and is reloaded."""

from math import ceil

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.book import GUNS
from systems.skull_and_bones.rules.guns.figures import GUN_COLUMNS, WeaponFigures, WeaponType
from systems.skull_and_bones.rules.traits import Attribute

_FIREARMS = {
    WeaponType.PISTOL: WeaponFigures(bonus=1, jams_on=1, capacity=8, reload_actions=1, by_the_round=True),
    WeaponType.REVOLVER: WeaponFigures(bonus=1, jams_on=1, capacity=6, reload_actions=2),
    WeaponType.RIFLE: WeaponFigures(bonus=2, jams_on=1, capacity=5, reload_actions=1, by_the_round=True),
}
FIREARMS = GUNS.figure(
    "firearms",
    _FIREARMS,
    _("Pistols, revolvers and rifles"),
    parts=GUN_COLUMNS,
    help=_("The book does not say how many rounds they hold: those figures are ours."),
)
ROUNDS_PER_RELOAD = GUNS.figure("rounds_per_reload", 1, _("Rounds loaded at a time, round by round"), 1, 100)

REPAIR_ATTRIBUTE = GUNS.figure("repair_attribute", Attribute.ACTIVE, _("Attribute to repair a jammed weapon"))
REPAIR_DIFFICULTY = GUNS.figure("repair_difficulty", Difficulty.AVERAGE, _("Difficulty of repairing a jammed weapon"))
REPAIR_MINUTES = GUNS.figure("repair_minutes", 10, _("Minutes to repair a jammed weapon"), 2, 600)
"""No clock counts them: a repair just cannot be done in a fight."""


def loses_shot(weapon: WeaponFigures, coloured_face: int) -> bool:
    """Whether the coloured die jams a gun, or makes a dud of a grenade or a shell."""
    return coloured_face <= weapon.jams_on


def rounds_left(weapon: WeaponFigures, fired: int) -> int | None:
    """None for a weapon whose shots are not counted."""
    return None if weapon.capacity is None else max(0, weapon.capacity - fired)


def fired_after_reload(weapon: WeaponFigures, fired: int, options: Options) -> int:
    """The rounds that are still missing once `reload_actions` have been spent."""
    return max(0, min(fired, weapon.capacity or 0) - options[ROUNDS_PER_RELOAD]) if weapon.by_the_round else 0


def actions_to_fill(weapon: WeaponFigures, fired: int, options: Options, *, already_spent: int) -> int:
    """The actions that it takes to reload a weapon completely."""
    reloads = ceil(min(fired, weapon.capacity or 0) / options[ROUNDS_PER_RELOAD]) if weapon.by_the_round else 1
    return max(1, reloads * weapon.reload_actions - already_spent)
