"""Hit points, and what a look tells of a unit or a hero who has lost some."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.siege.options import Options
from systems.siege.rules.book import ARMIES


class Strength(Word, code="siege.Strength"):
    WHOLE = "whole", pgettext_lazy("siege", "At full strength")
    WORN = "worn", pgettext_lazy("siege", "Worn"), "mixed"
    BATTERED = "battered", pgettext_lazy("siege", "Under half strength"), "bad"
    MAULED = "mauled", pgettext_lazy("siege", "Badly worn"), "bad"
    """In place of `BATTERED`, where the table's threshold is not a half."""
    DESTROYED = "destroyed", pgettext_lazy("siege", "Destroyed"), "awful"


class Health(Word, code="siege.Health"):
    WELL = "well", pgettext_lazy("siege", "Unhurt")
    HURT = "hurt", pgettext_lazy("siege", "Hurt"), "mixed"
    DOWN = "down", pgettext_lazy("siege", "Down"), "awful"


BATTERED_UNDER = ARMIES.figure(
    "battered", 50, _("A unit looks badly worn under, in per cent of its hit points"), ruling=True
)


def hit_points_left(hit_points: int, damage: int) -> int:
    """Never below 0, where a unit is destroyed and a hero is down."""
    return max(hit_points - damage, 0)


def strength_of(hit_points: int, max_hit_points: int, options: Options) -> Strength:
    """A unit's condition."""
    if not hit_points:
        return Strength.DESTROYED
    if 100 * hit_points < options[BATTERED_UNDER] * max_hit_points:
        return Strength.BATTERED if options[BATTERED_UNDER] == BATTERED_UNDER.default else Strength.MAULED
    return Strength.WORN if hit_points < max_hit_points else Strength.WHOLE


def health_of(hit_points: int, max_hit_points: int) -> Health:
    """A hero's condition."""
    if not hit_points:
        return Health.DOWN
    return Health.HURT if hit_points < max_hit_points else Health.WELL
