"""Damage comes off Endurance, then off the attributes, which then give fewer dice."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Sum
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.book import HARM
from systems.skull_and_bones.rules.traits import Attribute, MoralTrait

ENDURANCE_REGAINED_PER_HOUR = HARM.figure("endurance", 1, _("Endurance regained for each hour of rest"), 0, 20)
STAND_IN_MARGIN = HARM.figure(
    "stand_in", 1, _("Fewest dice that a wounded attribute loses, despite its virtue or vice"), 0, 20
)
"""A virtue or a vice that stands in for a wounded attribute counts for at most its full rating less this."""


class Losses(NamedTuple):
    """Where the points of one wound go."""

    endurance: int
    attributes: int
    beyond: int
    """What is left once all four attributes are at 0."""


def losses_of(damage: int, *, endurance_left: int, attributes_left: int) -> Losses:
    """Endurance takes the first points, and the attributes as many of the others as they can."""
    absorbed = min(damage, endurance_left)
    taken = min(damage - absorbed, attributes_left)
    return Losses(absorbed, taken, damage - absorbed - taken)


def attribute_dice(
    attribute: Attribute, options: Options, *, rating: int, left: int, stand_ins: Iterable[MoralTrait]
) -> Sum:
    """What is left of an attribute or, if that is more, what its virtue or its vice counts for."""
    best = Sum.of(left, attribute)
    for trait in stand_ins:
        if (dice := min(trait.rating, rating - options[STAND_IN_MARGIN])) > best.total:
            best = Sum.of(dice, trait.name)
    return best


def endurance_damage_after_rest(damage: int, hours: int, options: Options) -> int:
    """The points of Endurance that are still lost."""
    return max(0, damage - hours * options[ENDURANCE_REGAINED_PER_HOUR])
