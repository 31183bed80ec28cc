"""What a fighter has declared, done and had done to them."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Name, Word, field

MAX_ACTIONS = 10
MAX_AIM = 3
SPRINT_ACTIONS = 2


class Posture(Word, code="cortex.Posture"):
    NORMAL = "normal", pgettext_lazy("cortex", "Normal")
    BERSERK = "berserk", pgettext_lazy("cortex", "Berserk"), "awful"
    TOTAL_DEFENCE = "total_defence", pgettext_lazy("cortex", "Total defence"), "good"
    AIMING = "aiming", pgettext_lazy("cortex", "Aiming"), "great"

    def allows(self, *, violent: bool) -> bool:
        """`violent`: an attack or a charge."""
        return self is Posture.NORMAL or (violent and self is Posture.BERSERK)


class Range(Word, code="cortex.Range"):
    POINT_BLANK = "point_blank", pgettext_lazy("cortex", "Under 3 m")
    SHORT = "short", pgettext_lazy("cortex", "Short")
    MEDIUM = "medium", pgettext_lazy("cortex", "Medium")
    LONG = "long", pgettext_lazy("cortex", "Long")


RANGE_STEPS = {Range.POINT_BLANK: 1, Range.SHORT: 0, Range.MEDIUM: -2, Range.LONG: -4}


class Cover(Word, code="cortex.Cover"):
    LIGHT = "light", pgettext_lazy("cortex", "Light cover")
    MEDIUM = "medium", pgettext_lazy("cortex", "Medium cover")
    HEAVY = "heavy", pgettext_lazy("cortex", "Heavy cover")
    TOTAL = "total", pgettext_lazy("cortex", "Total cover")


def cover_bonus(cover: Cover | None) -> int:
    return 4 * (cover.rank + 1) if cover else 0


class Equipment(Word, code="cortex.Equipment"):
    NONE = "none", pgettext_lazy("cortex", "No equipment")
    LIMITED = "limited", pgettext_lazy("cortex", "Limited equipment")
    KIT = "kit", pgettext_lazy("cortex", "First aid kit")
    AMBULANCE = "ambulance", pgettext_lazy("cortex", "Ambulance")
    HOSPITAL = "hospital", pgettext_lazy("cortex", "Hospital")

    @property
    def steps(self) -> int:
        return self.rank - Equipment.KIT.rank


class Round(Model):
    """What holds until the round ends."""

    posture: Posture = field(Posture.NORMAL, pgettext_lazy("cortex", "Posture"))
    declared: int = field(1, _("Actions declared"), ge=1)
    taken: int = field(0, _("Actions taken"), ge=0)
    defences: int = field(0, _("Parries and dodges"), ge=0)
    defended: bool = False
    """Innate defences too, which are free but rule out going berserk."""
    walked: bool = False
    sprinted: bool = False
    """And did nothing else, which waives the penalty for its two actions."""
    carried: int = field(0, _("Steps lost to last round's defences"), ge=0)

    @property
    def left(self) -> int:
        return max(0, self.declared - self.taken)

    @property
    def untouched(self) -> bool:
        return not (self.taken or self.defences or self.walked)

    @property
    def multiple(self) -> int:
        """The steps that every skill loses to the actions declared."""
        return 0 if self.sprinted and self.declared == SPRINT_ACTIONS else self.declared - 1

    @property
    def penalty(self) -> int:
        return self.multiple + self.carried

    @property
    def owed(self) -> int:
        """A defence uses a declared action that is left over. Each other costs a step next round."""
        return max(0, self.defences - self.left)


class Stance(Model):
    round: Round = field(Round)
    aim: int = field(0, _("Turns spent aiming"), ge=0, le=MAX_AIM)
    feinted: bool = field(False, pgettext_lazy("cortex", "Feinted"))
    held_by: Id | None = None
    holding: Id | None = None
    dropped: list[Name] = field(list, _("Weapons on the ground"), max_length=100)
    shared_turn_penalty: int | None = field(None, ge=0, le=2)
    """While a tie on initiative is played: the wound penalty as the turn began."""
    target: Id | None = None
    weapon: Name | None = None
    range: Range = Range.SHORT
    equipment: Equipment = Equipment.KIT
    """These four are the last used, which the next dialog starts from."""

    def begin_round(self) -> None:
        if self.round.posture is not Posture.AIMING:
            self.aim = 0
        self.round = Round(carried=self.round.owed)
