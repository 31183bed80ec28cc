"""Counting successes, and the exact chance of reaching a number of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Word, odds_of

SIDES = 6


class Outcome(Word, code="skull_and_bones.Outcome"):
    SUCCESS = "success", pgettext_lazy("skull_and_bones", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("skull_and_bones", "Failure"), "bad"

    @classmethod
    def of(cls, successes: int, needed: int) -> Outcome:
        return cls.SUCCESS if successes >= needed else cls.FAILURE


def worth(face: int) -> int:
    return {5: 1, 6: 2}.get(face, 0)


def count(faces: Iterable[int]) -> int:
    return sum(map(worth, faces))


def drawn(face: int) -> Face:
    return Face(SIDES, face, "double" if worth(face) == 2 else "counts" if worth(face) else "")


@cache
def spread_of(dice: int, rerolling: int = 0) -> Any:
    """The successes of a pool as an icepool die, when faces up to `rerolling` are thrown once more."""
    import icepool  # slow to import, and most requests never need it

    return dice @ icepool.d(SIDES).reroll(list(range(1, rerolling + 1)), depth=1).map(worth)


def shot_spread(dice: int, jams_on: int) -> Any:
    """The same, when the first die loses the shot on a face up to `jams_on`."""
    import icepool

    if not dice:
        return spread_of(0)
    return icepool.map(
        lambda face, rest: 0 if face <= jams_on else worth(face) + rest, icepool.d(SIDES), spread_of(dice - 1)
    )


@cache
def chance(dice: int, needed: int, rerolling: int = 0) -> Fraction:
    return odds_of(Outcome, lambda successes: Outcome.of(successes, needed), spread_of(dice, rerolling))[
        Outcome.SUCCESS
    ]


def chance_after(faces: Sequence[int], rerolled: Sequence[int], needed: int) -> Fraction:
    """The chance of reaching `needed` once the dice at these places have been thrown again."""
    kept = count(face for place, face in enumerate(faces) if place not in rerolled)
    return chance(len(rerolled), needed - kept)


def percent(odds: Fraction) -> int:
    """Rounding never makes the possible look impossible, or the likely certain."""
    return int(odds) * 100 if odds in (0, 1) else min(99, max(1, round(odds * 100)))
