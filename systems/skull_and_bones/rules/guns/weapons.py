"""The figures of any type of weapon, and what an attack takes out of one."""

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import GUNS
from systems.skull_and_bones.rules.guns.automatic import AUTOMATIC_WEAPONS, burst_rounds, sprayed_targets
from systems.skull_and_bones.rules.guns.blasts import BLAST_WEAPONS
from systems.skull_and_bones.rules.guns.figures import WeaponFigures, WeaponType
from systems.skull_and_bones.rules.guns.firearms import FIREARMS

MELEE_BONUS = GUNS.figure("melee", 0, _("Extra damage of a melee weapon"), 0, 20)
"""In the book, only the talent with it counts."""


def usual_figures(kind: WeaponType, options: Options) -> WeaponFigures:
    """Those of a type of weapon."""
    if kind is WeaponType.MELEE:
        return WeaponFigures(bonus=options[MELEE_BONUS])
    return options[FIREARMS].get(kind) or options[AUTOMATIC_WEAPONS].get(kind) or options[BLAST_WEAPONS][kind]


def weapon_figures(
    kind: WeaponType, options: Options, *, capacity: int | None, rate: int | None, reload_actions: int | None
) -> WeaponFigures:
    """The figures of a type, but for those that one weapon has of its own. Only an automatic weapon has a rate."""
    usual = usual_figures(kind, options)
    return usual._replace(
        capacity=capacity or usual.capacity,
        rate=usual.rate and (rate or usual.rate),
        reload_actions=reload_actions or usual.reload_actions,
    )


def most_targets(weapon: WeaponFigures, rounds: int | None, options: Options) -> int | None:
    """How many targets one attack can reach with these rounds left, or None for any number."""
    if weapon.rate:
        return sprayed_targets(burst_rounds(weapon, rounds or 0), options)
    return None if weapon.bands else rounds


def rounds_spent(weapon: WeaponFigures, rounds: int, shots: int) -> int:
    """The rounds that an attack uses up: a whole burst, or one for each shot."""
    return min(rounds, burst_rounds(weapon, rounds) or shots)
