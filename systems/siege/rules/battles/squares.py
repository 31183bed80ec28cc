"""Squares are named as on a chessboard, but from the top left: `a1` to `t20`."""

from functools import cache
from typing import Annotated, TypeAlias

from pydantic import StringConstraints

SHORTEST_SIDE, LONGEST_SIDE = 2, 20
COLUMNS = "abcdefghijklmnopqrst"

Square: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[a-t]([1-9]|1[0-9]|20)$")]


def rows_of(width: int, height: int) -> list[list[str]]:
    """Every square of a field, row by row."""
    return [[f"{column}{row}" for column in COLUMNS[:width]] for row in range(1, height + 1)]


@cache
def coordinates(square: str) -> tuple[int, int]:
    """Column and row, from 0."""
    return COLUMNS.index(square[0]), int(square[1:]) - 1


def distance(one: str, other: str) -> int:
    """A diagonal counts as one step."""
    (x, y), (other_x, other_y) = coordinates(one), coordinates(other)
    return max(abs(x - other_x), abs(y - other_y))


def touching(one: str, other: str) -> bool:
    """Whether two squares are the same, or next to each other."""
    return distance(one, other) <= 1


def neighbours(square: str, width: int, height: int) -> list[str]:
    """The squares around this one that are on the field."""
    x, y = coordinates(square)
    return [
        f"{COLUMNS[column]}{row + 1}"
        for row in range(max(y - 1, 0), min(y + 2, height))
        for column in range(max(x - 1, 0), min(x + 2, width))
        if (column, row) != (x, y)
    ]
