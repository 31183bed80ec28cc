"""The five kinds of fortress: their features, what their people eat, and how much food they store."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Word
from systems.siege.options import Options
from systems.siege.rules.book import FORTS


class Fortress(Word, code="siege.Fortress"):
    TOWER = "tower", pgettext_lazy("siege", "Tower")
    MANOR = "manor", pgettext_lazy("siege", "Fortified manor")
    SMALL_CASTLE = "small_castle", pgettext_lazy("siege", "Small castle")
    CASTLE = "castle", pgettext_lazy("siege", "Castle")
    IMPROVED_CASTLE = "improved_castle", pgettext_lazy("siege", "Improved castle")


class Size(NamedTuple):
    features: int
    appetite: int
    """The supplies that its own people eat each day."""


MOST_FEATURES = 20
FORTRESSES = FORTS.figure(
    "kinds",
    {
        Fortress.TOWER: Size(features=1, appetite=5),
        Fortress.MANOR: Size(features=2, appetite=10),
        Fortress.SMALL_CASTLE: Size(features=3, appetite=15),
        Fortress.CASTLE: Size(features=4, appetite=20),
        Fortress.IMPROVED_CASTLE: Size(features=5, appetite=25),
    },
    pgettext_lazy("siege", "Fortress"),
    parts={
        "features": Part(pgettext_lazy("siege", "Features"), 0, MOST_FEATURES),
        "appetite": Part(pgettext_lazy("siege", "Supplies a day"), 1, 500),
    },
)

# In days of food for its own people. The text counts in months, which we take as 30 days.
STARTING_DAYS = FORTS.figure("starting_days", 30, _("Days of food that a fortress starts with"), 0, 999)
STORAGE_DAYS = FORTS.figure("storage_days", 60, _("Days of food that a fortress can store"), 0, 999)
GRANARY_STORAGE_DAYS = FORTS.figure("granary_days", 90, _("Days of food that it can store with a granary"), 0, 999)


def food_for(fortress: Fortress, days: int, options: Options) -> int:
    """The supplies that feed its own people for this long."""
    return days * options[FORTRESSES][fortress].appetite


def storage_days(options: Options, *, granary: bool) -> int:
    """The most days of food that it stores."""
    return options[GRANARY_STORAGE_DAYS if granary else STORAGE_DAYS]


def capacity_of(fortress: Fortress, options: Options, *, granary: bool) -> int:
    """The most supplies that it stores. Units and refugees do not raise it."""
    return food_for(fortress, storage_days(options, granary=granary), options)


def fortress_stock(fortress: Fortress, extra_days: int, options: Options, *, granary: bool) -> int:
    """The supplies that it starts with, given the days that its features add or take away."""
    stock = food_for(fortress, max(options[STARTING_DAYS] + extra_days, 0), options)
    return min(stock, capacity_of(fortress, options, granary=granary))


def restocked(stock: float, change: float, capacity: float) -> float:
    """The stores after a gain or a loss. What does not fit is lost, but a stock that was already too large stays."""
    return max(min(stock + change, max(capacity, stock)), 0.0)
