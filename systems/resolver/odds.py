"""Exact odds, from the same functions that grade a real roll."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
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
    graded = icepool.map(lambda *values: grade(*values).value, *thrown, star=False)
    return {outcome: Fraction(graded.quantity(outcome.value), graded.denominator()) for outcome in outcomes}
