"""A weapon's own damage, and the common weapons."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.damage import Damage, DamageType
from systems.resolver import Word

UNROLLED_DAMAGE_DIVISOR = 2
"""A weapon's die that is not rolled deals its size divided by this: 1 for a d2, 2 for a d4."""


class CommonWeapon(Word, code="cortex.Arm"):
    PISTOL = "pistol", pgettext_lazy("cortex", "Pistol")
    RIFLE = "rifle", pgettext_lazy("cortex", "Rifle")
    CARBINE = "carbine", pgettext_lazy("cortex", "Machine carbine")
    KNIFE = "knife", pgettext_lazy("cortex", "Knife")
    SWORD = "sword", pgettext_lazy("cortex", "Sword")
    BATON = "baton", pgettext_lazy("cortex", "Baton")


class WeaponFigures(NamedTuple):
    die: str
    damage_type: DamageType
    ranged: bool = False
    automatic: bool = False


COMMON_WEAPONS = {
    CommonWeapon.PISTOL: WeaponFigures("d6", DamageType.LETHAL, ranged=True),
    CommonWeapon.BATON: WeaponFigures("d2", DamageType.STUN),
    # The book gives only those two. The others are ours.
    CommonWeapon.RIFLE: WeaponFigures("d8", DamageType.LETHAL, ranged=True),
    CommonWeapon.CARBINE: WeaponFigures("d8", DamageType.LETHAL, ranged=True, automatic=True),
    CommonWeapon.KNIFE: WeaponFigures("d4", DamageType.LETHAL),
    CommonWeapon.SWORD: WeaponFigures("d6", DamageType.LETHAL),
}


def weapon_damage(die: StepDie, kind: DamageType, *, rolled: int | None = None, armour: int = 0) -> Damage:
    """What a weapon's die deals, `rolled` or not. Armour comes off this, and never off the margin."""
    points = die.size // UNROLLED_DAMAGE_DIVISOR if rolled is None else rolled
    return Damage.of(points - armour, kind)
