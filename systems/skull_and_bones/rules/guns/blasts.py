"""Grenades and artillery. Each band gives a distance from the impact, and the damage multiplier within it."""

from systems.skull_and_bones.rules.guns.figures import Band, WeaponFigures, WeaponType
from systems.skull_and_bones.rules.traits import Attribute

IMPACT = 0
"""The distance of the point of impact itself."""

_GRENADE = WeaponFigures(bonus=1, jams_on=1)
_SHELL = _GRENADE._replace(aimed_with=Attribute.MENTAL)
BLAST_WEAPONS = {
    WeaponType.GRENADE: _GRENADE._replace(bands=(Band(IMPACT, 2), Band(10, 1))),
    WeaponType.LIGHT_ARTILLERY: _SHELL._replace(bands=(Band(IMPACT, 3), Band(2.5, 2), Band(5, 1))),
    WeaponType.FIELD_ARTILLERY: _SHELL._replace(bands=(Band(IMPACT, 4), Band(2.5, 3), Band(5, 2), Band(10, 1))),
    WeaponType.HEAVY_ARTILLERY: _SHELL._replace(
        bands=(Band(IMPACT, 5), Band(2.5, 4), Band(5, 3), Band(10, 2), Band(15, 1))
    ),
}

DEFENCE_AGAINST_BLAST = 1
"""What each success of a human's defence takes off the damage, unless they are in cover."""
DEMON_MULTIPLIER_AT_IMPACT = 2
"""Our ruling: the book gives artillery's multipliers for humans, so a demon takes only a grenade's."""


def blast_multiplier(weapon: WeaponFigures, metres: float, *, demon: bool) -> int:
    """What the damage is multiplied by: 0 beyond the blast, and 1 for a weapon that has none."""
    if not weapon.bands:
        return 1
    multiplier = next((band.multiplier for band in weapon.bands if metres <= band.metres), 0)
    return min(multiplier, DEMON_MULTIPLIER_AT_IMPACT if metres == IMPACT else 1) if demon else multiplier


def usual_distance(weapon: WeaponFigures, *, aimed_at: bool, defends: bool) -> float:
    """With none given, whoever is aimed at is at the impact unless they defend. Anyone else is at the blast's edge."""
    return IMPACT if (aimed_at and not defends) or not weapon.bands else weapon.bands[-1].metres
