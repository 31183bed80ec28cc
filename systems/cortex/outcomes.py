"""Dice once thrown, and what they come to against a difficulty."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Line, Message, Model, Odds, Option, Sheet, Word, field, odds_of

ROLLS = Message("cortex.rolls", _("{name} rolls {faces} = {total}."))
NO_DICE = Message("cortex.no_dice", _("{name} has no die left to roll."))

CRITICAL_MARGIN = 7
DIFFICULTY_STEP = 4
EASY, AVERAGE, HARD = 3, 7, 11
MAX_DIFFICULTY = 1000


class Difficulty(Word, code="cortex.Difficulty"):
    EASY = "easy", pgettext_lazy("cortex", "Easy")
    AVERAGE = "average", pgettext_lazy("cortex", "Average")
    HARD = "hard", pgettext_lazy("cortex", "Hard")
    FORMIDABLE = "formidable", pgettext_lazy("cortex", "Formidable")
    HEROIC = "heroic", pgettext_lazy("cortex", "Heroic")
    INCREDIBLE = "incredible", pgettext_lazy("cortex", "Incredible")
    RIDICULOUS = "ridiculous", pgettext_lazy("cortex", "Ridiculous")
    IMPOSSIBLE = "impossible", pgettext_lazy("cortex", "Impossible")

    @property
    def number(self) -> int:
        return EASY + DIFFICULTY_STEP * self.rank


def difficulty_field() -> Any:
    chips = [Option(each.number, each.label) for each in Difficulty]
    return field(AVERAGE, pgettext_lazy("cortex", "Difficulty"), ge=0, le=MAX_DIFFICULTY, chips=chips, public=True)


class Outcome(Word, code="cortex.Outcome"):
    CRITICAL = "critical", pgettext_lazy("cortex", "Critical success"), "great"
    SUCCESS = "success", pgettext_lazy("cortex", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("cortex", "Failure"), "bad"
    BOTCH = "botch", pgettext_lazy("cortex", "Botch"), "awful"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.CRITICAL, Outcome.SUCCESS)


def grade(rolled: int, dice: int, difficulty: int, bonus: int = 0) -> Outcome:
    """`rolled` is the sum of `dice` dice, so the two are equal only when every one shows 1."""
    if rolled == dice:
        return Outcome.BOTCH if dice else Outcome.FAILURE
    if rolled + bonus >= difficulty + CRITICAL_MARGIN:
        return Outcome.CRITICAL
    return Outcome.SUCCESS if rolled + bonus >= difficulty else Outcome.FAILURE


class Throw(Model):
    actor: str = ""
    sides: list[int] = []
    faces: list[int] = []
    bonus: int = 0
    """Plot points added after the roll."""

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def pool(self) -> list[str]:
        return [f"d{sides}" for sides in self.sides]

    @property
    def hopeless(self) -> bool:
        """A botch, or no dice at all: nothing mends it."""
        return not self.against(0).succeeds

    def against(self, difficulty: int) -> Outcome:
        return grade(sum(self.faces), len(self.faces), difficulty, self.bonus)

    @property
    def shown(self) -> list[Face]:
        return [
            Face(*die, "special" if self.hopeless else "counts") for die in zip(self.sides, self.faces, strict=True)
        ]

    def told(self, roller: Sheet) -> Line:
        return ROLLS(name=roller, faces=self.shown, total=sum(self.faces)) if self.faces else NO_DICE(name=roller)


def sum_of(sides: Sequence[int]) -> Any:
    """The distribution of these dice added up, for `odds_of`."""
    import icepool  # slow to import, and most requests never need it

    return sum((icepool.d(each) for each in sides), icepool.Die([0]))


def odds_against(sides: Sequence[int], difficulty: int) -> Odds:
    return odds_of(Outcome, lambda rolled: grade(rolled, len(sides), difficulty), sum_of(sides))
