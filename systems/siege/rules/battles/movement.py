"""Where a unit can stand, and how far it moves. The text gives no pace, so that is a house rule: `moves`."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from systems.siege.options import Options
from systems.siege.rules.armies.abilities import COVERING_FIRE_SQUARES
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.squares import neighbours, rows_of
from systems.siege.rules.battles.terrain import Ground


class Patch(NamedTuple):
    """A terrain feature, as far as it bears on movement."""

    kind: Ground
    squares: Sequence[str]
    impassable: bool


def passable_squares(speciality: Speciality, width: int, height: int, terrain: Sequence[Patch]) -> list[str]:
    """Where a unit could stand, row by row. Ships stay on water; with none, on the squares that have no terrain."""
    squares, afloat = [square for row in rows_of(width, height) for square in row], speciality is Speciality.NAVY
    water = {square for each in terrain if each.kind is Ground.WATER for square in each.squares}
    if afloat and water:
        return [square for square in squares if square in water]
    barred = {square for each in terrain if each.impassable or afloat for square in each.squares}
    return [square for square in squares if square not in barred]


def pace_of(options: Options, speciality: Speciality, marks: Collection[Mark]) -> int:
    """The squares that a unit moves, covering fire included."""
    usual: int = getattr(options.moves, speciality)
    return usual + (options[COVERING_FIRE_SQUARES] if Mark.COVERED in marks else 0)


def reachable_squares(start: str, pace: int, free: Iterable[str], width: int, height: int) -> list[str]:
    """Where a unit can go through the `free` squares, nearest first."""
    left, reached, edge = set(free) - {start}, [], [start]
    for _step in range(pace):
        around = (each for square in edge for each in neighbours(square, width, height))
        edge = [square for square in dict.fromkeys(around) if square in left]
        left -= set(edge)
        reached += edge
    return reached
