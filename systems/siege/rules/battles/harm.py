"""How a unit on the field takes damage."""

from collections.abc import Collection
from typing import NamedTuple

from systems.siege.rules.battles.marks import Mark

PREVENT_LOSSES = (Mark.RALLIED, Mark.RETREATING)


class Losses(NamedTuple):
    shelter: int
    guard: int
    hit_points: int


def loses_nothing(marks: Collection[Mark]) -> bool:
    """Whether one of these marks spares the unit all damage."""
    return any(mark in marks for mark in PREVENT_LOSSES)


def losses_from(damage: int, *, shelter: int, guard: int, hit_points: int) -> Losses:
    """A field fortification's points (`shelter`) go first, then a formation's (`guard`), then the unit's own."""
    from_shelter = min(damage, shelter)
    from_guard = min(damage - from_shelter, guard)
    return Losses(from_shelter, from_guard, min(damage - from_shelter - from_guard, hit_points))
