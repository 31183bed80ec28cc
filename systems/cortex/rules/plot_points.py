"""Plot points: how many a character holds, and what they buy."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.dice import StepDie
from systems.resolver import Word

STARTING_PLOT_POINTS = 6
MAX_PLOT_POINTS = 12

DIE_STEPS_PER_POINT = 1
"""Before a roll, and against damage the official way: 1 point buys a d2, 2 a d4, and so on."""
TOTAL_PER_POINT = 1
"""After a roll."""
DAMAGE_PER_POINT = 1
"""Against damage, the house way."""


class Reduction(Word, code="cortex.Reduction"):
    """The ways to spend points against damage."""

    EITHER = "either", pgettext_lazy("cortex", "The player's choice")
    HOUSE = "house", pgettext_lazy("cortex", "House way")
    OFFICIAL = "official", pgettext_lazy("cortex", "Official way")


class Scale(Word, code="cortex.Scale"):
    """How much a story edit changes."""

    INCONSEQUENTIAL = "inconsequential", pgettext_lazy("cortex", "inconsequential change")
    MINOR = "minor", pgettext_lazy("cortex", "minor change")
    SIGNIFICANT = "significant", pgettext_lazy("cortex", "significant change")
    MAJOR = "major", pgettext_lazy("cortex", "major change")


class Cost(NamedTuple):
    least: int
    most: int | None


STORY_EDIT_COSTS = {
    Scale.INCONSEQUENTIAL: Cost(least=1, most=3),
    Scale.MINOR: Cost(least=4, most=6),
    Scale.SIGNIFICANT: Cost(least=7, most=10),
    Scale.MAJOR: Cost(least=11, most=None),
}


def points_gained(held: int, given: int) -> int:
    """How many of the points given a character can take: those past the limit are lost."""
    return min(given, MAX_PLOT_POINTS - held)


def plot_die(points: int) -> StepDie:
    """The die that points buy: an extra one before a roll, or one whose roll cancels damage."""
    return StepDie(DIE_STEPS_PER_POINT * points)


def bonus_from(points: int) -> int:
    """What points add to a total that is already rolled."""
    return TOTAL_PER_POINT * points


def points_for(bonus: int) -> int:
    """The points that it takes to add this much to a total."""
    return ceil(bonus / TOTAL_PER_POINT)


def damage_cancelled(points: int) -> int:
    """What points cancel, the house way."""
    return DAMAGE_PER_POINT * points


def points_to_cancel(damage: int) -> int:
    """The points that cancel all of this damage, the house way."""
    return ceil(damage / DAMAGE_PER_POINT)


def allowed_ways(house_rule: Reduction) -> list[Reduction]:
    """The ways against damage among which a player may choose."""
    return [Reduction.HOUSE, Reduction.OFFICIAL] if house_rule is Reduction.EITHER else [house_rule]


def scale_of(points: int) -> Scale:
    """The change to the story that these points pay for."""
    return next(scale for scale, cost in STORY_EDIT_COSTS.items() if cost.most is None or points <= cost.most)
