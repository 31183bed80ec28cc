"""Automatic weapons, which spray several targets or concentrate on one."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import GUNS
from systems.skull_and_bones.rules.guns.figures import GUN_COLUMNS, WeaponFigures, WeaponType
from systems.skull_and_bones.rules.rolls.successes import SIDES

_AUTOMATIC_WEAPONS = {
    WeaponType.SUBMACHINE_GUN: WeaponFigures(bonus=1, jams_on=2, capacity=32, reload_actions=3, rate=8),
    WeaponType.MACHINE_GUN: WeaponFigures(
        bonus=2, jams_on=2, capacity=250, reload_actions=6, rate=10, concentrated_bonus=2, crewed=True
    ),
    WeaponType.HEAVY_MACHINE_GUN: WeaponFigures(
        bonus=2, jams_on=2, capacity=250, reload_actions=12, rate=10, concentrated_bonus=3, crewed=True
    ),
}
AUTOMATIC_WEAPONS = GUNS.figure(
    "automatic",
    _AUTOMATIC_WEAPONS,
    _("Automatic weapons"),
    parts=GUN_COLUMNS
    | {
        "rate": Part(pgettext_lazy("skull_and_bones", "Rate of fire"), 1, 100),
        "concentrated_bonus": Part(_("Extra damage of concentrated fire"), 0, 20),
        "crewed": Part(_("Needs a crew")),
    },
    help=_("The book gives no rounds, rates or extra damage for them: those are ours."),
)

ROUNDS_PER_SPRAYED_TARGET = GUNS.figure("spray", 2, _("Rounds of a burst for each target sprayed"), 1, 20)
DEFENCE_AGAINST_CONCENTRATED_FIRE = GUNS.figure(
    "concentrated_defence", 1, _("Damage stopped by each success against concentrated fire"), 0, 10
)
"""Of a human's defence."""
LONE_GUNNER_JAM_FACTOR = GUNS.figure("lone_gunner", 2, _("Multiplier of jams for a gunner with no crew"), 1, SIDES)


class Fire(Word, code="skull_and_bones.Fire"):
    SPRAY = "spray", pgettext_lazy("skull_and_bones", "Spray")
    CONCENTRATED = "concentrated", pgettext_lazy("skull_and_bones", "Concentrate")


def served_alone(weapon: WeaponFigures, options: Options) -> WeaponFigures:
    """The figures of a weapon that has no crew."""
    jams_on = min(SIDES, weapon.jams_on * options[LONE_GUNNER_JAM_FACTOR])
    return weapon._replace(jams_on=jams_on) if weapon.crewed else weapon


def burst_rounds(weapon: WeaponFigures, rounds: int) -> int:
    """The rounds that a burst fires: the weapon's rate, or what is left in it."""
    return min(weapon.rate, rounds)


def sprayed_targets(burst: int, options: Options) -> int:
    """How many targets a burst of this many rounds reaches. Our ruling: always at least one."""
    return max(1, burst // options[ROUNDS_PER_SPRAYED_TARGET])


def can_concentrate(weapon: WeaponFigures, targets: int) -> bool:
    """Concentrated fire takes an automatic weapon, and a single target."""
    return bool(weapon.rate) and targets == 1
