"""What a new Docteur spends, and what a raise costs. The book gives neither, so both are our rulings.

Each budget is what the best endowed of our ready-made Docteurs has.
"""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.skull_and_bones.rules.book import MAKING
from systems.skull_and_bones.rules.traits import HIGHEST_MORAL_RATING


class BySort(NamedTuple):
    attributes: int
    virtues: int
    vices: int
    talents: int


SORTS = {
    "attributes": pgettext_lazy("skull_and_bones", "Attributes"),
    "virtues": pgettext_lazy("skull_and_bones", "Virtues"),
    "vices": pgettext_lazy("skull_and_bones", "Vices"),
    "talents": pgettext_lazy("skull_and_bones", "Talents"),
}
BUDGETS = MAKING.figure(
    "budgets",
    BySort(attributes=9, virtues=8, vices=6, talents=6),
    _("Points for a new Docteur"),
    parts=SORTS,
    help=_("What the ratings of each sort add up to. Endurance counts as a talent."),
    ruling=True,
)
PRICES = MAKING.figure(
    "prices",
    BySort(attributes=5, virtues=3, vices=3, talents=2),
    _("Price of a raise, for each point of the new rating"),
    parts=SORTS,
    help=_("In experience. At 5, going from 2 to 3 costs 15."),
    ruling=True,
)
MOST_USUAL_MORAL_RATING = MAKING.figure(
    "most_moral_rating", 3, _("Highest usual rating of a virtue or a vice"), 1, HIGHEST_MORAL_RATING
)

_TURNS = (0, 1, 2, 3, 0, 1, 2, 0, 1, 2, 3, 3)


def shared_out(points: int, most: int) -> list[int]:
    """Four ratings for a ready answer, the strongest first. 8 points give 3, 2, 2 and 1."""
    ratings = [0, 0, 0, 0]
    for place in _TURNS * most:
        if sum(ratings) < points and ratings[place] < most:
            ratings[place] += 1
    return ratings
