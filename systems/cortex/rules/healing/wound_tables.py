"""The shape of the healing and surgery tables: a figure for each band of wounds, with no last row."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple


class WoundTable(NamedTuple):
    rows: Mapping[tuple[int, int], int | None]
    """By the least and the most wounds of each band. With None, success is automatic."""
    per_further_band: int
    """What each band past the last row adds. They are all as wide as that row."""

    def at(self, wounds: int) -> int | None:
        for (_least, most), figure in self.rows.items():
            if wounds <= most:
                return figure
        (least, most), last = list(self.rows.items())[-1]
        return (last or 0) + self.per_further_band * ceil((wounds - most) / (most - least + 1))

    def bands(self, count: int) -> list[tuple[int, int]]:
        """The first `count` bands, going past the last row if need be."""
        bands = list(self.rows)
        while len(bands) < count:
            least, most = bands[-1]
            width = most - least + 1
            bands.append((least + width, most + width))
        return bands[:count]
