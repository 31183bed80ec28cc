"""Range, which steps the skill of a shot or a throw."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.book import COMBAT, MOST_STEPS
from systems.resolver import Word


class Range(Word, code="cortex.Range"):
    POINT_BLANK = "point_blank", pgettext_lazy("cortex", "Under 3 m")
    SHORT = "short", pgettext_lazy("cortex", "Short")
    MEDIUM = "medium", pgettext_lazy("cortex", "Medium")
    LONG = "long", pgettext_lazy("cortex", "Long")


RANGE_STEPS = COMBAT.figure(
    "range",
    {
        Range.POINT_BLANK: 1,
        Range.SHORT: 0,
        Range.MEDIUM: -2,
        Range.LONG: -4,
    },
    _("Steps on the skill, by range"),
    -MOST_STEPS,
    MOST_STEPS,
)
BEYOND_MELEE = (Range.MEDIUM, Range.LONG)
