"""Lays exact odds out as a bar."""

from dataclasses import dataclass
from fractions import Fraction

from systems.resolver import Odds, Word


@dataclass(frozen=True)
class Segment:
    outcome: Word
    percent: str
    start: str
    width: str


def segments(odds: Odds) -> list[Segment]:
    found, start = [], Fraction()
    for outcome, chance in odds.items():
        if chance and isinstance(outcome, Word):
            found.append(Segment(outcome, percent(chance), f"{float(start):.2%}", f"{float(chance):.2%}"))
            start += chance
    return found


def percent(chance: Fraction) -> str:
    """Rounding never makes the possible look impossible, or the likely certain."""
    rounded = round(chance * 100)
    return "<1" if rounded == 0 < chance else ">99" if rounded == 100 and chance < 1 else str(rounded)
