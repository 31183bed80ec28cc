"""What injuries and traumas have in common: a track of levels, each with a loss of points, and a box to tick."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute
from systems.resolver import BookFigure, Word

Level = TypeVar("Level", bound=Word)


class Harm(NamedTuple):
    """What one level of a track does."""

    loss: int
    """The stamina or willpower that it takes, once."""
    penalty: int | None
    """What it takes off target numbers, for as long as its box is ticked. The mildest level has no box."""


HARM_COLUMNS = {"loss": _("points lost"), "penalty": _("penalty")}


@dataclass(frozen=True)
class Track(Generic[Level]):
    levels: type[Level]
    """Mildest first."""
    harms: BookFigure[Mapping[Level, Harm]]
    penalises: Collection[Attribute]
    """The attributes that its penalties apply to, along with their skills and specialisations."""

    @property
    def boxes(self) -> list[Level]:
        """The levels that have a box."""
        return list(self.levels)[1:]

    def harm(self, level: Level, options: Options) -> Harm:
        return options[self.harms].get(level, Harm(0, 0))

    def penalty(self, ticked: Iterable[Level], options: Options) -> int:
        """That of the worst ticked box or, by house rule, of all of them together."""
        penalties = [self.harm(level, options).penalty or 0 for level in ticked]
        return sum(penalties) if options.penalties_stack else max(penalties, default=0)

    def first_free(self, start: Level, ticked: Collection[Level]) -> Level | None:
        """The first level that is not ticked, from `start` up."""
        return next((level for level in self.levels if level.rank >= start.rank and level not in ticked), None)

    def level_taken(self, dealt: Level, ticked: Collection[Level], options: Options) -> Level:
        """Harm whose box is already ticked moves up to the next free one, or to the last. A house rule stops that."""
        if not options.ticked_box_escalates:
            return dealt
        return self.first_free(dealt, ticked) or list(self.levels)[-1]

    def with_ticked(self, level: Level, ticked: Collection[Level]) -> list[Level]:
        """The ticked boxes, mildest first, once this level is taken."""
        return [box for box in self.boxes if box is level or box in ticked]


def points_left(rating: int, lost: int) -> int:
    """Current stamina or willpower, which is never below 0."""
    return max(0, rating - lost)
