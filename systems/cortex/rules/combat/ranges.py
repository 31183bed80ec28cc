"""Range, which steps the skill of a shot or a throw."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Word


class Range(Word, code="cortex.Range"):
    POINT_BLANK = "point_blank", pgettext_lazy("cortex", "Under 3 m")
    SHORT = "short", pgettext_lazy("cortex", "Short")
    MEDIUM = "medium", pgettext_lazy("cortex", "Medium")
    LONG = "long", pgettext_lazy("cortex", "Long")


RANGE_STEPS = {
    Range.POINT_BLANK: 1,
    Range.SHORT: 0,
    Range.MEDIUM: -2,
    Range.LONG: -4,
}
BEYOND_MELEE = (Range.MEDIUM, Range.LONG)
