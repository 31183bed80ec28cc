"""What a unit is made of: a speciality, an experience and tags, each with its cost and its effect.

The options borrow its words, so it knows them only as `HouseRules`.
"""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import BookFigure, HouseRules, Word, fold
from systems.resolver import Part as Column
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.book import ARMIES


class Speciality(Word, code="siege.Speciality"):
    INFANTRY = "infantry", pgettext_lazy("siege", "Infantry")
    CAVALRY = "cavalry", pgettext_lazy("siege", "Cavalry")
    ENGINEERS = "engineers", pgettext_lazy("siege", "Engineers")
    NAVY = "navy", pgettext_lazy("siege", "Navy")


class Experience(Word, code="siege.Experience"):
    GREEN = "green", pgettext_lazy("siege", "Green")
    TRAINED = "trained", pgettext_lazy("siege", "Trained")
    VETERAN = "veteran", pgettext_lazy("siege", "Veteran")


class Tag(Word, code="siege.Tag"):
    HEAVY = "heavy", pgettext_lazy("siege", "Heavy")
    LIGHT = "light", pgettext_lazy("siege", "Light")
    RANGED = "ranged", pgettext_lazy("siege", "Ranged")
    GOOD_EQUIPMENT = "good_equipment", pgettext_lazy("siege", "Good equipment")
    IMPROVED_EQUIPMENT = "improved_equipment", pgettext_lazy("siege", "Improved equipment")
    GALLEY = "galley", pgettext_lazy("siege", "Galley")


class Part(NamedTuple):
    """What one choice costs in adventure points, and what it adds to the unit."""

    cost: int = 0
    attack: int = 0
    hit_points: int = 0
    ability: Ability | None = None


_COLUMNS = {
    "cost": pgettext_lazy("siege", "Cost"),
    "attack": pgettext_lazy("siege", "Attack"),
    "hit_points": pgettext_lazy("siege", "Hit points"),
}
SPECIALITIES = ARMIES.figure(
    "specialities",
    {
        Speciality.INFANTRY: Part(cost=0),
        Speciality.CAVALRY: Part(cost=2),
        Speciality.ENGINEERS: Part(cost=4),
        Speciality.NAVY: Part(cost=5),
    },
    pgettext_lazy("siege", "Speciality"),
    0,
    99,
    parts=_COLUMNS,
)
EXPERIENCES = ARMIES.figure(
    "experiences",
    {
        Experience.GREEN: Part(cost=0, attack=1, hit_points=2),
        Experience.TRAINED: Part(cost=2, attack=2, hit_points=4),
        Experience.VETERAN: Part(cost=5, attack=4, hit_points=10),
    },
    pgettext_lazy("siege", "Experience"),
    0,
    99,
    parts={**_COLUMNS, "hit_points": Column(_COLUMNS["hit_points"], least=1)},
)
TAGS = ARMIES.figure(
    "tags",
    {
        Tag.HEAVY: Part(attack=2),
        Tag.LIGHT: Part(ability=Ability.SKIRMISH),
        Tag.RANGED: Part(ability=Ability.COVERING_FIRE),
        Tag.GOOD_EQUIPMENT: Part(cost=2, attack=1, hit_points=2),
        Tag.IMPROVED_EQUIPMENT: Part(cost=3, attack=2, hit_points=5),
        Tag.GALLEY: Part(ability=Ability.RAMMING),
    },
    pgettext_lazy("siege", "Tags"),
    0,
    99,
    parts=_COLUMNS,
)
_TABLES: dict[type[Word], BookFigure[Any]] = {Speciality: SPECIALITIES, Experience: EXPERIENCES, Tag: TAGS}

MOST_TAGS = 20
"""The text sets veterans no limit, so this one is only the sheet's."""
TAG_LIMITS = ARMIES.figure(
    "tag_limits",
    {Experience.GREEN: 1, Experience.TRAINED: 3, Experience.VETERAN: MOST_TAGS},
    _("Tags at most"),
    0,
    MOST_TAGS,
)


class TagFault(Enum):
    REPEATED = auto()
    TOO_MANY = auto()
    BOTH_EQUIPMENTS = auto()


def tag_fault(tags: Sequence[str], limit: int) -> TagFault | None:
    """Why a unit cannot have these tags. Those that the table invents count towards the limit."""
    if len({fold(tag) for tag in tags}) < len(tags):
        return TagFault.REPEATED
    if len(tags) > limit:
        return TagFault.TOO_MANY
    if Tag.GOOD_EQUIPMENT in tags and Tag.IMPROVED_EQUIPMENT in tags:
        return TagFault.BOTH_EQUIPMENTS
    return None


def parts_of(speciality: Speciality, experience: Experience, tags: Collection[str]) -> list[Word]:
    """The choices that have a row in the book. A tag that the table invents has none."""
    return [speciality, experience, *(tag for tag in Tag if tag in tags)]


def part_of(choice: Word, options: HouseRules) -> Part:
    """The row of a speciality, an experience or a tag."""
    part: Part = options[_TABLES[type(choice)]][choice]
    return part


def attack_of(parts: Iterable[Word], options: HouseRules) -> int:
    """The damage that a unit of these parts deals."""
    return sum(part_of(part, options).attack for part in parts)


def hit_points_of(parts: Iterable[Word], options: HouseRules) -> int:
    """The hit points of an unhurt unit of these parts."""
    return sum(part_of(part, options).hit_points for part in parts)


def abilities_of(parts: Iterable[Word], learnt: Iterable[Ability], options: HouseRules) -> list[Ability]:
    """Those that a unit has learnt and those that its tags give, in the text's order."""
    known = {*learnt, *(part_of(part, options).ability for part in parts)}
    return [ability for ability in Ability if ability in known]
