"""The features of a battlefield."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, ShortText, Word, field
from systems.siege.battles.squares import LONGEST_SIDE, Square


class Ground(Word, code="siege.Ground"):
    FOREST = "forest", pgettext_lazy("siege", "Forest")
    HILL = "hill", pgettext_lazy("siege", "Hill")
    WATER = "water", pgettext_lazy("siege", "Water")
    WALL = "wall", pgettext_lazy("siege", "Fortification")
    GATE = "gate", pgettext_lazy("siege", "Gate")
    OTHER = "other", pgettext_lazy("siege", "Other terrain")


class Landmark(Model):
    """What is chosen when a feature is placed."""

    kind: Ground = field(Ground.FOREST, pgettext_lazy("siege", "Terrain"), public=True)
    name: ShortText = field("", _("Name, if you like"), public=True)
    squares: list[Square] = field(list, max_length=LONGEST_SIDE**2, public=True)
    impassable: bool = field(False, pgettext_lazy("siege", "Impassable"))
    modifier: int = field(0, _("Modifier to the rolls of a unit standing there"), ge=-10, le=10, more=True)
    cover: int = field(0, _("Cover: taken off attack rolls against that unit"), ge=0, le=10, more=True)
    hit_points: int | None = field(None, _("Hit points, if it can be destroyed"), ge=1, le=999, more=True)

    @property
    def title(self) -> str:
        return self.name or str(self.kind.label)

    @property
    def mention(self) -> Word | str:
        """For the log, which words a kind in its reader's language."""
        return self.name or self.kind


class Terrain(Landmark):
    sapped: bool = field(False, pgettext_lazy("siege", "Undermined"), more=True)


USUAL_TERRAIN = (
    Landmark(kind=Ground.FOREST, cover=2),
    Landmark(kind=Ground.HILL, modifier=2),
    Landmark(kind=Ground.WATER, impassable=True),
    Landmark(kind=Ground.WALL, impassable=True, hit_points=10),
    Landmark(kind=Ground.GATE, impassable=True, hit_points=5),
)
"""What the board places in one tap. The text gives terrain no figures, so these are only suggestions."""
