"""The shape of the healing and surgery tables: a figure for each band of wounds, with no last row."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Part

WOUND_BANDS = {
    "rows": Part(_("by wounds")),
    (1, 2): Part("1–2", key="up_to_2"),
    (3, 4): Part("3–4", key="up_to_4"),
    (5, 6): Part("5–6", key="up_to_6"),
    (7, 8): Part("7–8", key="up_to_8"),
    "per_further_band": Part(_("added for each further 2 wounds")),
}
NO_ROLL_AT_ZERO = _("With 0, it succeeds with no roll.")


class WoundTable(NamedTuple):
    rows: Mapping[tuple[int, int], int]
    """By the least and the most wounds of each band. With 0, success is automatic."""
    per_further_band: int
    """What each band past the last row adds. They are all as wide as that row."""

    def at(self, wounds: int) -> int | None:
        """None where no roll is needed."""
        for (_least, most), figure in self.rows.items():
            if wounds <= most:
                return figure or None
        (least, most), last = list(self.rows.items())[-1]
        return last + self.per_further_band * ceil((wounds - most) / (most - least + 1)) or None

    def bands(self, count: int) -> list[tuple[int, int]]:
        """The first `count` bands, going past the last row if need be."""
        bands = list(self.rows)
        while len(bands) < count:
            least, most = bands[-1]
            width = most - least + 1
            bands.append((least + width, most + width))
        return bands[:count]
