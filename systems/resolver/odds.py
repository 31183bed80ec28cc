"""Exact odds, from the same functions that grade a real roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, TypeAlias

from systems.resolver.words import Word

if TYPE_CHECKING:
    from icepool import Die

Odds: TypeAlias = Mapping[Any, Fraction]
"""By outcome: a word, or a number."""


def odds_of(outcomes: type[Word], grade: Callable[..., Word], *dice: int | Die[Any]) -> Odds:
    """The chance of each outcome when `grade` is given one value of each die. A plain number is a die of that size."""
    import icepool  # slow to import, and most requests never need it

    thrown = [icepool.d(die) if isinstance(die, int) else die for die in dice]
    # icepool.map would do, but builds a die for each combination, which is slow on two d100.
    ways: Counter[Word] = Counter()
    values, weights = product(*(die.outcomes() for die in thrown)), product(*(die.quantities() for die in thrown))
    for faces, weight in zip(values, weights, strict=True):
        ways[grade(*faces)] += prod(weight)
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in outcomes}


def percent(chance: Fraction) -> str:
    """Rounding never makes the possible look impossible, or the likely certain."""
    rounded = round(chance * 100)
    return "<1" if rounded == 0 < chance else ">99" if rounded == 100 and chance < 1 else str(rounded)
