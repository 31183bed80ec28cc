"""Plot points: how many a character holds, and what they buy."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.rules.book import PLOT_POINTS, book
from systems.cortex.rules.dice import StepDie
from systems.resolver import HouseRules, Word

MAX_PLOT_POINTS = 12
"""The most that a sheet stores, or an action takes."""

STARTING_PLOT_POINTS = PLOT_POINTS.figure("start", 6, _("Plot points on a new sheet"), 0, MAX_PLOT_POINTS)
MOST_IN_HAND = PLOT_POINTS.figure("most", MAX_PLOT_POINTS, _("Most plot points in hand"), 0, MAX_PLOT_POINTS)

DIE_STEPS_PER_POINT = PLOT_POINTS.figure("die_steps", 1, _("Steps of plot die that a point buys"), 1, 3)
"""Before a roll, and against damage the official way: by the book, 1 point buys a d2, 2 a d4, and so on."""
TOTAL_PER_POINT = PLOT_POINTS.figure("total", 1, _("What a plot point adds after a roll"), 1, 10)
DAMAGE_PER_POINT = PLOT_POINTS.figure("damage", 1, _("Damage that a plot point cancels, the house way"), 1, 10)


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


STORY_EDIT_COSTS = PLOT_POINTS.figure(
    "story",
    {Scale.MINOR: 4, Scale.SIGNIFICANT: 7, Scale.MAJOR: 11},
    _("Fewest plot points to change the story"),
    2,
    MAX_PLOT_POINTS,
)
"""Any fewer buy an inconsequential change."""


@book.check
def _story_costs_rise(options: HouseRules) -> None:
    costs = list(options[STORY_EDIT_COSTS].values())
    if costs != sorted(set(costs)):
        raise ValueError(gettext("A greater change to the story must cost more plot points than a lesser one."))


def story_costs(options: HouseRules) -> dict[Scale, Cost]:
    """The range of points that buys each scale of change."""
    least = [1, *options[STORY_EDIT_COSTS].values()]
    most = [*(each - 1 for each in least[1:]), None]
    return dict(zip(Scale, map(Cost, least, most), strict=True))


def points_gained(held: int, given: int, options: HouseRules) -> int:
    """How many of the points given a character can take: those past the limit are lost."""
    return max(0, min(given, options[MOST_IN_HAND] - held))


def plot_die(points: int, options: HouseRules) -> StepDie:
    """The die that points buy: an extra one before a roll, or one whose roll cancels damage."""
    return StepDie(options[DIE_STEPS_PER_POINT] * points)


def bonus_from(points: int, options: HouseRules) -> int:
    """What points add to a total that is already rolled."""
    return options[TOTAL_PER_POINT] * points


def points_for(bonus: int, options: HouseRules) -> int:
    """The points that it takes to add this much to a total."""
    return ceil(bonus / options[TOTAL_PER_POINT])


def damage_cancelled(points: int, options: HouseRules) -> int:
    """What points cancel, the house way."""
    return options[DAMAGE_PER_POINT] * points


def points_to_cancel(damage: int, options: HouseRules) -> int:
    """The points that cancel all of this damage, the house way."""
    return ceil(damage / options[DAMAGE_PER_POINT])


def allowed_ways(house_rule: Reduction) -> list[Reduction]:
    """The ways against damage among which a player may choose."""
    return [Reduction.HOUSE, Reduction.OFFICIAL] if house_rule is Reduction.EITHER else [house_rule]


def scale_of(points: int, options: HouseRules) -> Scale:
    """The change to the story that these points pay for."""
    return next(scale for scale, cost in story_costs(options).items() if cost.most is None or points <= cost.most)
