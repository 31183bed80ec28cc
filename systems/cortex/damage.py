"""The three types of damage, and what they do to a body."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from systems.cortex.character import MAX_HARM, Character, Condition
from systems.cortex.sheet_parts import Course, DamageType
from systems.resolver import Line, Message, Model, field

AMOUNT = Message("cortex.amount", _("stun {stun}, wounds {wounds}"))


class Damage(Model):
    stun: int = field(0, public=True)
    wounds: int = field(0, public=True)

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
        return AMOUNT(stun=self.stun, wounds=self.wounds)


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


def condition_after(character: Character, damage: Damage) -> Condition:
    trial = character.model_copy(deep=True)
    suffer(trial, damage)
    return trial.condition()
