"""Lays series out for the SVG charts. It is not in `pages`, since a query's template gets only the query's answer.

Coordinates are text, so that no locale gives them a decimal comma.
"""

from collections.abc import Sequence
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 38, 292, 8, 108
"""The plot's edges, in the `viewBox` of `siege/sieges/charts.html`."""


class Tick(NamedTuple):
    x: str
    day: int


def line_points(values: Sequence[float], top: float) -> str:
    """The points of a polyline across the plot, on a scale from 0 to `top`."""
    if len(values) == 1:
        values = [*values, *values]
    return " ".join(
        f"{_x(place, len(values) - 1)},{BOTTOM - (BOTTOM - TOP) * value / (top or 1):.1f}"
        for place, value in enumerate(values)
    )


def area_points(values: Sequence[float], top: float) -> str:
    return f"{LEFT},{BOTTOM} {line_points(values, top)} {RIGHT},{BOTTOM}"


def day_ticks(first: int, last: int) -> list[Tick]:
    """At most seven days, evenly spaced."""
    span = last - first
    step = next(step for step in (1, 2, 5, 10, 15, 30, 60, span) if span <= 6 * step)
    return [Tick(_x(day - first, span), day) for day in range(first, last + 1, step)]


def _x(place: int, span: int) -> str:
    return f"{LEFT + (RIGHT - LEFT) * place / (span or 1):.1f}"
