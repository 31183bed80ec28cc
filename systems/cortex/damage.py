"""The three types of damage, and what they do to a body."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.cortex.character import MAX_HARM, Character
from systems.cortex.sheet_parts import Course, DamageType
from systems.resolver import Line, Message, Model

STUN = Message("cortex.stun", lambda n: ngettext("{count} stun", "{count} stun", n))
WOUNDS = Message("cortex.wounds", lambda n: ngettext("{count} wound", "{count} wounds", n))
BOTH = Message("cortex.both", _("{stun} and {wounds}"))
NO_DAMAGE = Message("cortex.no_damage", _("no damage"))


class Damage(Model):
    stun: int = 0
    wounds: int = 0

    @classmethod
    def of(cls, amount: int, kind: DamageType) -> Damage:
        """Basic damage is shared out, and its odd point is stun."""
        amount = max(0, amount)
        wounds = {DamageType.STUN: 0, DamageType.BASIC: amount // 2, DamageType.LETHAL: amount}[kind]
        return Damage(stun=amount - wounds, wounds=wounds)

    @property
    def total(self) -> int:
        return self.stun + self.wounds

    def __add__(self, other: Damage) -> Damage:
        return Damage(stun=self.stun + other.stun, wounds=self.wounds + other.wounds)

    def less(self, points: int, *, stun_first: bool = False) -> Damage:
        off_wounds = max(0, points - self.stun) if stun_first else min(points, self.wounds)
        return Damage(stun=max(0, self.stun - points + off_wounds), wounds=max(0, self.wounds - off_wounds))

    def told(self) -> Line:
        stun, wounds = STUN(count=self.stun), WOUNDS(count=self.wounds)
        if self.stun and self.wounds:
            return BOTH(stun=stun, wounds=wounds)
        return stun if self.stun else wounds if self.wounds else NO_DAMAGE()


def suffer(character: Character, damage: Damage) -> None:
    """Marks the tracks. Fresh wounds bleed again and end a remission."""
    if character.unconscious:
        character.shock = min(MAX_HARM, character.shock + damage.stun)
    else:
        character.stun = min(MAX_HARM, character.stun + damage.stun)
    if damage.total:
        character.groggy = False
    if damage.wounds:
        character.wounds, character.stabilised = min(MAX_HARM, character.wounds + damage.wounds), False
        if character.recovery.course is Course.REMISSION:
            character.recovery.course, character.recovery.hours = Course.OPEN, 0


def after(character: Character, damage: Damage) -> Character:
    """A copy of the character, as this damage would leave them."""
    trial = character.model_copy(deep=True)
    suffer(trial, damage)
    return trial
