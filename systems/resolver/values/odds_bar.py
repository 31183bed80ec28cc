"""Lays exact odds out as a bar."""

from dataclasses import dataclass
from fractions import Fraction

from systems.resolver.values.odds import Odds, percent
from systems.resolver.values.words import OwnWord, Word


@dataclass(frozen=True)
class Segment:
    outcome: Word | OwnWord
    percent: str
    start: str
    width: str


def segments(odds: Odds) -> list[Segment]:
    found, start = [], Fraction()
    for outcome, chance in odds.items():
        if chance and isinstance(outcome, Word | OwnWord):
            found.append(Segment(outcome, percent(chance), f"{float(start):.2%}", f"{float(chance):.2%}"))
            start += chance
    return found
