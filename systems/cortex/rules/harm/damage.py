"""The three types of damage, and the damage that comes from an attack's margin."""

from __future__ import annotations

from fractions import Fraction
from math import floor

from django.utils.translation import pgettext_lazy

from systems.resolver import Model, Word


class DamageType(Word, code="cortex.DamageType"):
    STUN = "stun", pgettext_lazy("cortex", "Stunning")
    BASIC = "basic", pgettext_lazy("cortex", "Basic")
    LETHAL = "lethal", pgettext_lazy("cortex", "Lethal")


SHARE_AS_WOUNDS = {
    DamageType.STUN: Fraction(0),
    DamageType.BASIC: Fraction(1, 2),
    DamageType.LETHAL: Fraction(1),
}
"""Wounds round down and the rest is stun, so the odd point of basic damage is stun."""

ARMED_MARGIN_TYPE = DamageType.BASIC
BARE_HANDS_TYPE = DamageType.STUN


class Damage(Model):
    stun: int = 0
    wounds: int = 0

    @classmethod
    def of(cls, amount: int, kind: DamageType) -> Damage:
        amount = max(0, amount)
        wounds = floor(amount * SHARE_AS_WOUNDS[kind])
        return Damage(stun=amount - wounds, wounds=wounds)

    @property
    def total(self) -> int:
        return self.stun + self.wounds

    def __add__(self, other: Damage) -> Damage:
        return Damage(stun=self.stun + other.stun, wounds=self.wounds + other.wounds)

    def less(self, points: int, *, stun_first: bool = False) -> Damage:
        """What is left once this many points are cancelled: wounds first, unless `stun_first`."""
        off_wounds = max(0, points - self.stun) if stun_first else min(points, self.wounds)
        return Damage(stun=max(0, self.stun - points + off_wounds), wounds=max(0, self.wounds - off_wounds))


def margin_damage(total: int, difficulty: int, *, armed: bool) -> Damage:
    """A hit deals as much as its total is above the difficulty. The weapon's damage comes on top."""
    return Damage.of(total - difficulty, ARMED_MARGIN_TYPE if armed else BARE_HANDS_TYPE)
