"""Exact odds, from the same functions that grade a real roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeAlias

from systems.resolver.values.words import Word

if TYPE_CHECKING:
    from icepool import Die

Odds: TypeAlias = Mapping[Any, Fraction]
"""By outcome: a word, or a number."""

NO_ODDS: Odds = MappingProxyType({})
"""What `odds` returns when, with these params, no die will be thrown. The dialog then does not speak of rolling."""


def odds_of(outcomes: type[Word], grade: Callable[..., Word], *dice: int | Die[Any]) -> Odds:
    """The chance of each outcome when `grade` is given one value of each die. A plain number is a die of that size."""
    import icepool  # noqa: PLC0415 (slow to import, and most requests never need it)

    thrown = [icepool.d(die) if isinstance(die, int) else die for die in dice]
    # icepool.map would do, but builds a die for each combination, which is slow on two d100.
    ways: Counter[Word] = Counter()
    values, weights = product(*(die.outcomes() for die in thrown)), product(*(die.quantities() for die in thrown))
    for faces, weight in zip(values, weights, strict=True):
        ways[grade(*faces)] += prod(weight)
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in outcomes}


def whole_percent(chance: Fraction) -> int:
    """Rounds a chance, but never to 0 if it is possible, nor to 100 unless it is certain."""
    return int(chance) * 100 if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def percent(chance: Fraction) -> str:
    """A chance for display: "42", or "<1" and ">99" where rounding would make it look impossible or certain."""
    shown, rounded = whole_percent(chance), round(chance * 100)
    return "<1" if rounded < shown else ">99" if rounded > shown else str(shown)
