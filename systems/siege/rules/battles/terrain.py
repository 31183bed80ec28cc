"""The size of a battlefield, and its terrain."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Word
from systems.siege.options import Options
from systems.siege.rules.battles.squares import LONGEST_SIDE, SHORTEST_SIDE
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.book import BATTLES


class Ground(Word, code="siege.Ground"):
    FOREST = "forest", pgettext_lazy("siege", "Forest")
    HILL = "hill", pgettext_lazy("siege", "Hill")
    WATER = "water", pgettext_lazy("siege", "Water")
    WALL = "wall", pgettext_lazy("siege", "Fortification")
    GATE = "gate", pgettext_lazy("siege", "Gate")
    OTHER = "other", pgettext_lazy("siege", "Other terrain")


MOST_TERRAIN = 50

MINOR_SIDE = BATTLES.figure("minor_side", 5, _("Side of a small field, in squares"), SHORTEST_SIDE, LONGEST_SIDE)
MAJOR_SIDE = BATTLES.figure("major_side", 8, _("Side of a large field, in squares"), SHORTEST_SIDE, LONGEST_SIDE)
LARGEST_MINOR_FIELD = BATTLES.figure(
    "largest_minor_field", 6 * 6, _("Squares in a small field, at most"), 0, LONGEST_SIDE**2, ruling=True
)

# The middle of the text's 3 to 5, and of its 8 to 10.
MINOR_QUOTA = BATTLES.figure("minor_quota", 4, _("Terrain features on a small field"), 0, MOST_TERRAIN, ruling=True)
MAJOR_QUOTA = BATTLES.figure("major_quota", 9, _("Terrain features on a large field"), 0, MOST_TERRAIN, ruling=True)


class TerrainEffects(NamedTuple):
    impassable: bool = False
    modifier: int = 0
    cover: int = 0
    hit_points: int | None = None


USUAL_TERRAIN = BATTLES.figure(
    "terrain",
    {
        Ground.FOREST: TerrainEffects(cover=2),
        Ground.HILL: TerrainEffects(modifier=2),
        Ground.WATER: TerrainEffects(impassable=True),
        Ground.WALL: TerrainEffects(impassable=True, hit_points=10),
        Ground.GATE: TerrainEffects(impassable=True, hit_points=5),
    },
    _("Usual terrain"),
    parts={
        "impassable": pgettext_lazy("siege", "Impassable"),
        "modifier": Part(pgettext_lazy("siege", "Modifier"), -10, 10),
        "cover": Part(pgettext_lazy("siege", "cover"), 0, 10),
        "hit_points": Part(pgettext_lazy("siege", "Hit points"), 1, 999),
    },
    ruling=True,
)
"""What the board places in one tap. The text gives terrain no figures, so these are only suggestions."""


def usual_quota(width: int, height: int, options: Options) -> int:
    """How many features a field of this size takes."""
    return options[MINOR_QUOTA if width * height <= options[LARGEST_MINOR_FIELD] else MAJOR_QUOTA]


def side_placing(placed: int) -> Faction:
    """Who places the next feature. The sides take turns, players first."""
    return Faction.GM if placed % 2 else Faction.PLAYERS
