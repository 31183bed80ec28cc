"""Step dice: d2, d4, d6, d8, d10, d12, then d12+d2, d12+d4 and so on."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from django.utils.translation import gettext

from systems.resolver import Word

SIDES_PER_STEP = 2
LARGEST_DIE = 12
STEPS_PER_DIE = LARGEST_DIE // SIDES_PER_STEP
MAX_RANK = 5 * STEPS_PER_DIE
"""The book's scale has no end. A sheet stops at five d12."""


@dataclass(frozen=True, order=True)
class StepDie:
    rank: int = 0
    """Steps above no die at all: 1 is a d2, 7 is d12+d2."""

    @classmethod
    @lru_cache(256)
    def parse(cls, written: str) -> Self:
        match = re.fullmatch(r"((?:d12\+)*)d(2|4|6|8|10|12)", "".join(written.lower().split()))
        rank = STEPS_PER_DIE * match[1].count("+") + int(match[2]) // SIDES_PER_STEP if match else 0
        if not 1 <= rank <= MAX_RANK:
            raise ValueError(gettext("Write a step die: d2, d4, d6, d8, d10, d12, d12+d2 and so on, up to five d12."))
        return cls(rank)

    @property
    def size(self) -> int:
        """The most that it can roll: 14 for d12+d2."""
        return SIDES_PER_STEP * self.rank

    @property
    def sides(self) -> list[int]:
        """The dice to pick up: `[12, 2]` for d12+d2."""
        largest, rest = divmod(self.size, LARGEST_DIE)
        return [LARGEST_DIE] * largest + ([rest] if rest else [])

    def stepped(self, steps: int) -> StepDie:
        """Below d2, there is no die."""
        return StepDie(max(0, self.rank + steps))

    def __bool__(self) -> bool:
        return self.rank > 0

    def __str__(self) -> str:
        return dice_notation(self.sides)


class PlainDie(Word, code="cortex.PlainDie"):
    """A single die, as a table picks it for one of the book's figures."""

    D2 = "d2", "d2"
    D4 = "d4", "d4"
    D6 = "d6", "d6"
    D8 = "d8", "d8"
    D10 = "d10", "d10"
    D12 = "d12", "d12"

    @property
    def die(self) -> StepDie:
        return StepDie.parse(self.value)


def dice_notation(sides: Iterable[int]) -> str:
    """Dice as they are written: "d8+d6", or a dash for none."""
    return "+".join(f"d{each}" for each in sides) or "—"


def signed(steps: int) -> str:
    """A modifier as it is written: "+2", "−1" or "0"."""
    return f"{steps:+}".replace("-", "−") if steps else "0"


def sum_of(sides: Iterable[int]) -> Any:
    """The distribution of these dice added up, for `odds_of`. No die is rolled again on its highest face."""
    return _sum_of(tuple(sorted(sides)))


@lru_cache(256)
def _sum_of(sides: tuple[int, ...]) -> Any:
    import icepool  # noqa: PLC0415 (slow to import, and most requests never need it)

    return sum((icepool.d(each) for each in sides), icepool.Die([0]))
