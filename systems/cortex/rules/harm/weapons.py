"""A weapon's own damage, and the common weapons."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import HARM
from systems.cortex.rules.dice import PlainDie, StepDie
from systems.cortex.rules.harm.damage import Damage, DamageType
from systems.resolver import Word

UNROLLED_DAMAGE_SHARE = HARM.figure("unrolled", 50, _("Damage of a weapon that is not rolled, in percent of its die"))
"""It rounds down. At 50, a d2 deals 1 and a d4 deals 2."""


class CommonWeapon(Word, code="cortex.Arm"):
    PISTOL = "pistol", pgettext_lazy("cortex", "Pistol")
    RIFLE = "rifle", pgettext_lazy("cortex", "Rifle")
    CARBINE = "carbine", pgettext_lazy("cortex", "Machine carbine")
    KNIFE = "knife", pgettext_lazy("cortex", "Knife")
    SWORD = "sword", pgettext_lazy("cortex", "Sword")
    BATON = "baton", pgettext_lazy("cortex", "Baton")


class WeaponFigures(NamedTuple):
    die: PlainDie
    damage_type: DamageType
    ranged: bool = False
    automatic: bool = False


_COLUMNS = {"die": pgettext_lazy("cortex", "Damage die"), "damage_type": pgettext_lazy("cortex", "Damage type")}
_HELP = _("For those added from now on. A weapon that is on a sheet keeps its own figures.")

BOOK_WEAPONS = HARM.figure(
    "weapons",
    {
        CommonWeapon.PISTOL: WeaponFigures(PlainDie.D6, DamageType.LETHAL, ranged=True),
        CommonWeapon.BATON: WeaponFigures(PlainDie.D2, DamageType.STUN),
    },
    _("Common weapons"),
    parts=_COLUMNS,
    help=_HELP,
)
OTHER_WEAPONS = HARM.figure(
    "other_weapons",
    {
        CommonWeapon.RIFLE: WeaponFigures(PlainDie.D8, DamageType.LETHAL, ranged=True),
        CommonWeapon.CARBINE: WeaponFigures(PlainDie.D8, DamageType.LETHAL, ranged=True, automatic=True),
        CommonWeapon.KNIFE: WeaponFigures(PlainDie.D4, DamageType.LETHAL),
        CommonWeapon.SWORD: WeaponFigures(PlainDie.D6, DamageType.LETHAL),
    },
    _("Common weapons"),
    parts=_COLUMNS,
    help=_HELP,
    ruling=True,
)


def weapon_figures(kind: CommonWeapon, options: Options) -> WeaponFigures:
    """What a common weapon starts with."""
    return (options[BOOK_WEAPONS] | options[OTHER_WEAPONS])[kind]


def weapon_damage(
    die: StepDie, kind: DamageType, options: Options, *, rolled: int | None = None, armour: int = 0
) -> Damage:
    """What a weapon's die deals, `rolled` or not. Armour comes off this, and never off the margin."""
    points = die.size * options[UNROLLED_DAMAGE_SHARE] // 100 if rolled is None else rolled
    return Damage.of(points - armour, kind, options)
