"""The size of a battlefield, and its terrain."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.rules.battles.turns import Faction


class Ground(Word, code="siege.Ground"):
    FOREST = "forest", pgettext_lazy("siege", "Forest")
    HILL = "hill", pgettext_lazy("siege", "Hill")
    WATER = "water", pgettext_lazy("siege", "Water")
    WALL = "wall", pgettext_lazy("siege", "Fortification")
    GATE = "gate", pgettext_lazy("siege", "Gate")
    OTHER = "other", pgettext_lazy("siege", "Other terrain")


MINOR_SIDE, MAJOR_SIDE = 5, 8
"""In squares, the field that the text proposes for a minor battle and for a major one."""
MINOR_QUOTA, MAJOR_QUOTA = 4, 9
"""The features to place: the middle of the text's 3 to 5, and of its 8 to 10."""
LARGEST_MINOR_FIELD = 6 * 6


class TerrainEffects(NamedTuple):
    impassable: bool = False
    modifier: int = 0
    cover: int = 0
    hit_points: int | None = None


USUAL_TERRAIN = {
    Ground.FOREST: TerrainEffects(cover=2),
    Ground.HILL: TerrainEffects(modifier=2),
    Ground.WATER: TerrainEffects(impassable=True),
    Ground.WALL: TerrainEffects(impassable=True, hit_points=10),
    Ground.GATE: TerrainEffects(impassable=True, hit_points=5),
}
"""What the board places in one tap. The text gives terrain no figures, so these are only suggestions."""


def usual_quota(width: int, height: int) -> int:
    """How many features a field of this size takes."""
    return MINOR_QUOTA if width * height <= LARGEST_MINOR_FIELD else MAJOR_QUOTA


def side_placing(placed: int) -> Faction:
    """Who places the next feature. The sides take turns, players first."""
    return Faction.GM if placed % 2 else Faction.PLAYERS
