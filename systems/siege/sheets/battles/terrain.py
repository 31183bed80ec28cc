"""The terrain features of a battle."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, ShortText, Word, field
from systems.siege.rules.battles.squares import LONGEST_SIDE, Square
from systems.siege.rules.battles.terrain import Ground


class TerrainChoices(Model):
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


class Terrain(TerrainChoices):
    sapped: bool = field(False, pgettext_lazy("siege", "Undermined"), more=True)
