"""Where one of a table's own gauges stands on a sheet."""

from typing import NamedTuple

from systems.resolver.pieces.sheets import MOST_IN_A_GAUGE

PREFIX = "gauges."


class Reading(NamedTuple):
    id: str
    name: str
    value: int
    least: int
    most: int | None
    hidden: bool

    def within(self, value: int) -> int:
        return max(self.least, min(value, MOST_IN_A_GAUGE if self.most is None else self.most))

    @property
    def path(self) -> str:
        return PREFIX + self.id
