"""Fatigue points: spent by effort, even past zero, and won back by rest. The book leaves every cost to the GM."""

from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.book import RESERVES

STARTING_FATIGUE = RESERVES.figure("starting_fatigue", 10, _("Fatigue points of a new character"), 0, 999, ruling=True)
EXHAUSTED_AT = RESERVES.figure("exhausted_at", 0, _("Fatigue points at which exhaustion starts"), -100, 100)
EXHAUSTION_PER_POINT = RESERVES.figure("exhaustion", 5, _("Penalty for each fatigue point past exhaustion"))


def after_effort(fatigue: int, cost: int) -> int:
    """The points that are left, which may be negative."""
    return fatigue - cost


def is_exhausted(fatigue: int, options: Options) -> bool:
    """The penalty starts only with the next point spent."""
    return fatigue <= options[EXHAUSTED_AT]


def exhaustion_penalty(fatigue: int, options: Options) -> int:
    """What comes off every threshold, as a positive number."""
    return options[EXHAUSTION_PER_POINT] * max(0, options[EXHAUSTED_AT] - fatigue)


def after_rest(fatigue: int, maximum: int, regained: int | None = None) -> int:
    """Rest gives back `regained` points, or all of them, up to the maximum. It never takes any away."""
    rested = max(fatigue, maximum)
    return min(rested, fatigue + regained) if regained else rested
