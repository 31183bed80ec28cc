"""Step dice: d2 to d12, then d12+d2 and on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self, TypeAlias

from django.utils.translation import gettext
from pydantic import AfterValidator

from systems.resolver import Draft, Option, View

STEPS_PER_DIE = 6
MAX_RANK = 30


@dataclass(frozen=True, order=True)
class StepDie:
    rank: int = 0
    """Steps above no die at all: 1 is a d2, 7 is d12+d2."""

    @classmethod
    def parse(cls, written: str) -> Self:
        match = re.fullmatch(r"((?:d12\+)*)d(2|4|6|8|10|12)", "".join(written.lower().split()))
        rank = STEPS_PER_DIE * match[1].count("+") + int(match[2]) // 2 if match else 0
        if not 1 <= rank <= MAX_RANK:
            raise ValueError(gettext("Write a step die: d2, d4, d6, d8, d10, d12, d12+d2 and so on, up to five d12."))
        return cls(rank)

    @property
    def size(self) -> int:
        return 2 * self.rank

    @property
    def sides(self) -> list[int]:
        twelves, rest = divmod(self.rank, STEPS_PER_DIE)
        return [12] * twelves + ([2 * rest] if rest else [])

    def stepped(self, steps: int) -> StepDie:
        return StepDie(max(0, self.rank + steps))

    def __bool__(self) -> bool:
        return self.rank > 0

    def __str__(self) -> str:
        return "+".join(f"d{sides}" for sides in self.sides) or "—"


Die: TypeAlias = Annotated[str, AfterValidator(lambda written: str(StepDie.parse(written)))]
"""A step die as it is stored."""


def die_choices(view: View[Any], draft: Draft) -> Sequence[Option]:
    dice = [str(StepDie(rank)) for rank in range(1, MAX_RANK + 1)]
    return [Option(die, die) for die in dice]


def single_dice(view: View[Any], draft: Draft) -> Sequence[Option]:
    return die_choices(view, draft)[:STEPS_PER_DIE]


def signed(steps: int) -> str:
    return f"{steps:+}".replace("-", "−") if steps else "0"
