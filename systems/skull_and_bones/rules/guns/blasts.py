"""Grenades and artillery. Each band gives a distance from the impact, and the damage multiplier within it."""

from itertools import pairwise

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Part
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import DEMONS, GUNS, book
from systems.skull_and_bones.rules.guns.figures import SHOT_COLUMNS, Band, WeaponFigures, WeaponType
from systems.skull_and_bones.rules.traits import Attribute

IMPACT = 0.0
"""The distance of the point of impact itself."""

_GRENADE = WeaponFigures(bonus=1, jams_on=1)
_SHELL = _GRENADE._replace(aimed_with=Attribute.MENTAL)
_BLAST_WEAPONS = {
    WeaponType.GRENADE: _GRENADE._replace(bands=(Band(IMPACT, 2), Band(10.0, 1))),
    WeaponType.LIGHT_ARTILLERY: _SHELL._replace(bands=(Band(IMPACT, 3), Band(2.5, 2), Band(5.0, 1))),
    WeaponType.FIELD_ARTILLERY: _SHELL._replace(bands=(Band(IMPACT, 4), Band(2.5, 3), Band(5.0, 2), Band(10.0, 1))),
    WeaponType.HEAVY_ARTILLERY: _SHELL._replace(
        bands=(Band(IMPACT, 5), Band(2.5, 4), Band(5.0, 3), Band(10.0, 2), Band(15.0, 1))
    ),
}
BLAST_WEAPONS = GUNS.figure(
    "blasts",
    _BLAST_WEAPONS,
    _("Grenades and artillery"),
    parts=SHOT_COLUMNS
    | {
        "aimed_with": Part(_("Aimed with")),
        "bands": Part(_("Blast")),
        0: Part(_("At the impact"), key="impact"),
        1: Part(_("First band"), key="first"),
        2: Part(_("Second band"), key="second"),
        3: Part(_("Third band"), key="third"),
        4: Part(_("Fourth band"), key="fourth"),
        "metres": Part(_("Up to, in metres"), 0, 1000),
        "multiplier": Part(_("Damage multiplier"), 0, 20),
    },
)

DEFENCE_AGAINST_BLAST = GUNS.figure("blast_defence", 1, _("Damage stopped by each success against a blast"), 0, 10)
"""Of a human's defence, unless they are in cover."""
# The book gives artillery's multipliers for humans, so a demon takes only a grenade's.
DEMON_MULTIPLIERS = DEMONS.figure(
    "blasts",
    {"impact": 2, "elsewhere": 1},
    _("Highest blast multiplier against a demon"),
    1,
    20,
    parts={"impact": _("At the impact"), "elsewhere": _("Further out")},
    ruling=True,
)


@book.check
def _bands_widen(options: Options) -> None:
    for weapon in options[BLAST_WEAPONS].values():
        if any(inner.metres >= outer.metres for inner, outer in pairwise(weapon.bands)):
            raise ValueError(gettext("Each band of a blast must reach further than the one before."))


def blast_multiplier(weapon: WeaponFigures, metres: float, options: Options, *, demon: bool) -> int:
    """What the damage is multiplied by: 0 beyond the blast, and 1 for a weapon that has none."""
    if not weapon.bands:
        return 1
    multiplier = next((band.multiplier for band in weapon.bands if metres <= band.metres), 0)
    where = "impact" if metres <= weapon.bands[0].metres else "elsewhere"
    return min(multiplier, options[DEMON_MULTIPLIERS][where]) if demon else multiplier


def usual_distance(weapon: WeaponFigures, *, aimed_at: bool, defends: bool) -> float:
    """With none given, whoever is aimed at is at the impact unless they defend. Anyone else is at the blast's edge."""
    return IMPACT if (aimed_at and not defends) or not weapon.bands else weapon.bands[-1].metres
