"""The two harm tracks, injuries and traumas, which work alike: five levels, the mildest with no box."""

from collections.abc import Collection
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from systems.chill.system import Options
from systems.resolver import Word


class Injury(Word, code="chill.Injury"):
    SUPERFICIAL = "superficial", _("Superficial injury"), "mixed"
    MINOR = "minor", _("Minor injury"), "mixed"
    SERIOUS = "serious", _("Serious injury"), "bad"
    MAJOR = "major", _("Major injury"), "bad"
    CRITICAL = "critical", _("Critical injury"), "awful"
    LETHAL = "lethal", _("Lethal injury"), "awful"


class Trauma(Word, code="chill.Trauma"):
    SHAKEN = "shaken", _("Shaken"), "mixed"
    MINOR = "minor", _("Minor trauma"), "mixed"
    SERIOUS = "serious", _("Serious trauma"), "bad"
    MAJOR = "major", _("Major trauma"), "bad"
    TRAUMATISED = "traumatised", _("Traumatised"), "awful"


Level = TypeVar("Level", Injury, Trauma)

# By rank. A lethal injury costs no points: it costs a life.
_POINTS = (5, 10, 20, 30, 50, 0)


def points(level: Injury | Trauma) -> int:
    """The stamina or willpower that it takes, which is also its box's penalty."""
    return _POINTS[level.rank]


def has_box(level: Injury | Trauma) -> bool:
    return level.rank > 0


def boxes(scale: type[Level]) -> list[Level]:
    return [level for level in scale if has_box(level)]


def penalty(ticked: Collection[Injury] | Collection[Trauma], options: Options) -> int:
    penalties = [points(level) for level in ticked]
    return sum(penalties) if options.penalties_stack else max(penalties, default=0)


def next_free(level: Level, ticked: Collection[Level]) -> Level | None:
    """The first free box from this level up."""
    return next((box for box in list(type(level))[level.rank :] if box not in ticked), None)


def landing(level: Level, ticked: Collection[Level], options: Options) -> Level:
    """The level that harm really takes, given the boxes already ticked."""
    if not options.ticked_box_escalates:
        return level
    return next_free(level, ticked) or list(type(level))[-1]


def in_order(boxes: Collection[Level]) -> list[Level]:
    if not all(map(has_box, boxes)):
        raise ValueError(_("The mildest level has no box to tick."))
    return sorted(set(boxes), key=lambda box: box.rank)
