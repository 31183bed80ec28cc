"""The three types of damage, and the damage that comes from an attack's margin."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import HARM
from systems.resolver import Model, Word


class DamageType(Word, code="cortex.DamageType"):
    STUN = "stun", pgettext_lazy("cortex", "Stunning")
    BASIC = "basic", pgettext_lazy("cortex", "Basic")
    LETHAL = "lethal", pgettext_lazy("cortex", "Lethal")


SHARE_AS_WOUNDS = HARM.figure(
    "wounds_share",
    {DamageType.STUN: 0, DamageType.BASIC: 50, DamageType.LETHAL: 100},
    _("Percent of damage that is wounds"),
)
"""Wounds round down and the rest is stun, so the odd point of basic damage is stun."""

ARMED_MARGIN_TYPE = HARM.figure("margin_type", DamageType.BASIC, _("Damage type of an armed hit's margin"))
BARE_HANDS_TYPE = HARM.figure("bare_hands", DamageType.STUN, _("Damage type of bare hands"))


class Damage(Model):
    stun: int = 0
    wounds: int = 0

    @classmethod
    def of(cls, amount: int, kind: DamageType, options: Options) -> Damage:
        amount = max(0, amount)
        wounds = amount * options[SHARE_AS_WOUNDS][kind] // 100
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


def margin_damage(total: int, difficulty: int, options: Options, *, armed: bool) -> Damage:
    """A hit deals as much as its total is above the difficulty. The weapon's damage comes on top."""
    return Damage.of(total - difficulty, options[ARMED_MARGIN_TYPE if armed else BARE_HANDS_TYPE], options)
