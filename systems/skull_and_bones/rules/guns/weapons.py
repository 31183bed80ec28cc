"""Every type of weapon in one table, and what an attack takes out of one."""

from systems.skull_and_bones.rules.guns.automatic import AUTOMATIC_WEAPONS, burst_rounds, sprayed_targets
from systems.skull_and_bones.rules.guns.blasts import BLAST_WEAPONS
from systems.skull_and_bones.rules.guns.figures import BARE_HANDS, WeaponFigures, WeaponType
from systems.skull_and_bones.rules.guns.firearms import FIREARMS

WEAPONS = {WeaponType.MELEE: BARE_HANDS, **FIREARMS, **AUTOMATIC_WEAPONS, **BLAST_WEAPONS}
"""A melee weapon adds nothing of its own: only the talent with it counts."""


def weapon_figures(
    kind: WeaponType, *, capacity: int | None, rate: int | None, reload_actions: int | None
) -> WeaponFigures:
    """The figures of a type, but for those that one weapon has of its own. Only an automatic weapon has a rate."""
    usual = WEAPONS[kind]
    return usual._replace(
        capacity=capacity or usual.capacity,
        rate=usual.rate and (rate or usual.rate),
        reload_actions=reload_actions or usual.reload_actions,
    )


def most_targets(weapon: WeaponFigures, rounds: int | None) -> int | None:
    """How many targets one attack can reach with these rounds left, or None for any number."""
    if weapon.rate:
        return sprayed_targets(burst_rounds(weapon, rounds or 0))
    return None if weapon.bands else rounds


def rounds_spent(weapon: WeaponFigures, rounds: int, shots: int) -> int:
    """The rounds that an attack uses up: a whole burst, or one for each shot."""
    return min(rounds, burst_rounds(weapon, rounds) or shots)
