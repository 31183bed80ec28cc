"""Cover, which adds to the difficulty to hit."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import COMBAT
from systems.resolver import Word


class Cover(Word, code="cortex.Cover"):
    NONE = "none", pgettext_lazy("cortex", "No cover")
    LIGHT = "light", pgettext_lazy("cortex", "Light cover")
    MEDIUM = "medium", pgettext_lazy("cortex", "Medium cover")
    HEAVY = "heavy", pgettext_lazy("cortex", "Heavy cover")
    TOTAL = "total", pgettext_lazy("cortex", "Total cover")


COVER_BONUSES = COMBAT.figure(
    "cover",
    {
        Cover.LIGHT: 4,  # hides up to 50% of the body
        Cover.MEDIUM: 8,  # up to 75%
        Cover.HEAVY: 12,  # up to 95%
        Cover.TOTAL: 16,  # all but a sliver. The book's "116" is read as a slip for +16
    },
    _("What cover adds to the difficulty"),
)


def sheltering(cover: Cover | None) -> Cover | None:
    """`Cover.NONE` lets an attack set the tracker's cover aside. Past that, it is the same as having none."""
    return None if cover is Cover.NONE else cover


def cover_bonus(cover: Cover | None, options: Options) -> int:
    """What cover adds to the difficulty to hit."""
    return options[COVER_BONUSES].get(cover, 0) if cover else 0
