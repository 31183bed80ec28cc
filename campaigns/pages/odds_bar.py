"""Lays exact odds out as a bar."""

from dataclasses import dataclass
from fractions import Fraction

from systems.resolver import Odds, Word, percent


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
