"""The five kinds of fortress: their features, what their people eat, and how much food they store."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Word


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


FORTRESSES = {
    Fortress.TOWER: Size(features=1, appetite=5),
    Fortress.MANOR: Size(features=2, appetite=10),
    Fortress.SMALL_CASTLE: Size(features=3, appetite=15),
    Fortress.CASTLE: Size(features=4, appetite=20),
    Fortress.IMPROVED_CASTLE: Size(features=5, appetite=25),
}

# In days of food for its own people. The text counts in months, which we take as 30 days.
STARTING_DAYS = 30
STORAGE_DAYS = 60
GRANARY_STORAGE_DAYS = 90


def food_for(fortress: Fortress, days: int) -> int:
    """The supplies that feed its own people for this long."""
    return days * FORTRESSES[fortress].appetite


def storage_days(*, granary: bool) -> int:
    """The most days of food that it stores."""
    return GRANARY_STORAGE_DAYS if granary else STORAGE_DAYS


def capacity_of(fortress: Fortress, *, granary: bool) -> int:
    """The most supplies that it stores. Units and refugees do not raise it."""
    return food_for(fortress, storage_days(granary=granary))


def fortress_stock(fortress: Fortress, extra_days: int, *, granary: bool) -> int:
    """The supplies that it starts with, given the days that its features add or take away."""
    return min(food_for(fortress, max(STARTING_DAYS + extra_days, 0)), capacity_of(fortress, granary=granary))


def restocked(stock: float, change: float, capacity: float) -> float:
    """The stores after a gain or a loss. What does not fit is lost, but a stock that was already too large stays."""
    return max(min(stock + change, max(capacity, stock)), 0.0)
