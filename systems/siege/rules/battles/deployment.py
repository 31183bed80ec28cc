"""Deployment: one unit to a square, and no two enemies next to each other."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.siege.options import Options
from systems.siege.rules.battles.squares import coordinates, distance
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.book import BATTLES

CLASH_DISTANCE = BATTLES.figure("clash_distance", 1, _("Deployment: enemies clash within this many squares"), 0, 5)

COIN = 2
TOSS_LOSERS = {1: Faction.PLAYERS, 2: Faction.GM}
"""By the coin's face: whose unit must give way, when neither side will."""


def too_close(square: str, enemy_square: str, options: Options) -> bool:
    """Whether two enemy units are too close to start the battle there."""
    return distance(square, enemy_square) <= options[CLASH_DISTANCE]


def line_up_square(side: Faction, squares: Iterable[str], width: int) -> str | None:
    """Where a unit with no planned square goes: nearest the middle of its side's edge, the bottom for the players."""

    def remoteness(square: str) -> tuple[int, float]:
        x, y = coordinates(square)
        return -y if side is Faction.PLAYERS else y, abs(x - (width - 1) / 2)

    return min(squares, key=remoteness, default=None)
