"""The shape of the healing and surgery tables: a figure for each band of wounds, with no last row."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.book import HEALING
from systems.resolver import Part

BAND_WIDTH = HEALING.figure("band", 2, _("Wounds in each band of the healing and surgery tables"), 1, 20)
WOUND_BANDS = {
    "rows": Part(_("by wounds")),
    0: Part(_("first band"), key="up_to_2"),
    1: Part(_("second band"), key="up_to_4"),
    2: Part(_("third band"), key="up_to_6"),
    3: Part(_("fourth band"), key="up_to_8"),
    "per_further_band": Part(_("added for each further band")),
}
NO_ROLL_AT_ZERO = _("With 0, it succeeds with no roll.")


class WoundTable(NamedTuple):
    rows: tuple[int, ...]
    """One for each band, from the fewest wounds. With 0, success is automatic."""
    per_further_band: int
    """What each band past the last row adds."""

    def at(self, wounds: int, width: int) -> int | None:
        """None where no roll is needed."""
        band = max(1, ceil(wounds / width))
        return self.rows[:band][-1] + self.per_further_band * max(0, band - len(self.rows)) or None


def wound_bands(count: int, width: int) -> list[tuple[int, int]]:
    """The least and the most wounds of the first `count` bands."""
    return [(band * width + 1, (band + 1) * width) for band in range(count)]
