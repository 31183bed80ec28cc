"""Recovering by rest, which nursing speeds up with no roll."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HARM

MAX_RECOVERY_HOURS = 2000
"""The most that a sheet holds, under any house rule."""
POINTS_PER_RECOVERY = HARM.figure("recovery", 1, _("Points that a recovery gives each attribute"), 1, 20)
RECOVERY_HOURS = HARM.figure("rest_hours", 24, _("Hours of rest for a recovery"), 1, MAX_RECOVERY_HOURS)
NURSED_RECOVERY_HOURS = HARM.figure(
    "nursed_hours", 12, _("Hours of rest for a recovery, when nursed"), 1, MAX_RECOVERY_HOURS
)
RECOVERY_HOURS_FROM_ZERO = HARM.figure(
    "hours_from_zero", 7 * 24, _("Hours of rest for a recovery, with every attribute at 0"), 1, MAX_RECOVERY_HOURS
)
"""For the first recovery, when all four attributes are at 0. Our ruling: nursing does not shorten it."""


class Rested(NamedTuple):
    points: int
    """Regained in each attribute."""
    spare_hours: int
    """These count towards the next recovery."""


def recovery_times(options: Options) -> list[int]:
    """The hours that a recovery can take."""
    return [options[NURSED_RECOVERY_HOURS], options[RECOVERY_HOURS], options[RECOVERY_HOURS_FROM_ZERO]]


def rest_for(hours: int, options: Options, *, deepest_wound: int, all_at_zero: bool, nursed: bool) -> Rested:
    """What some hours of rest give back. `deepest_wound` is the most that any one attribute has lost."""
    points, usual = 0, options[NURSED_RECOVERY_HOURS if nursed else RECOVERY_HOURS]
    while points < deepest_wound:
        needed = options[RECOVERY_HOURS_FROM_ZERO] if all_at_zero and not points else usual
        if hours < needed:
            return Rested(points, hours)
        points, hours = points + options[POINTS_PER_RECOVERY], hours - needed
    return Rested(points, 0)
