"""Recovering by rest, which nursing speeds up with no roll."""

from typing import NamedTuple

POINTS_PER_RECOVERY = 1
"""In each of the four attributes."""
RECOVERY_HOURS = 24
NURSED_RECOVERY_HOURS = 12
RECOVERY_HOURS_FROM_ZERO = 7 * 24
"""For the first recovery, when all four attributes are at 0. Our ruling: nursing does not shorten it."""


class Rested(NamedTuple):
    points: int
    """Regained in each attribute."""
    spare_hours: int
    """These count towards the next recovery."""


def rest_for(hours: int, *, deepest_wound: int, all_at_zero: bool, nursed: bool) -> Rested:
    """What some hours of rest give back. `deepest_wound` is the most that any one attribute has lost."""
    points, usual = 0, NURSED_RECOVERY_HOURS if nursed else RECOVERY_HOURS
    while points < deepest_wound:
        needed = RECOVERY_HOURS_FROM_ZERO if all_at_zero and not points else usual
        if hours < needed:
            return Rested(points, hours)
        points, hours = points + POINTS_PER_RECOVERY, hours - needed
    return Rested(points, 0)
