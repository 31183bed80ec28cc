"""What a unit is made of: a speciality, an experience and tags, each with its cost and its effect."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Word, fold
from systems.siege.rules.armies.abilities import Ability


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


PARTS: dict[str, Part] = {
    Speciality.INFANTRY: Part(cost=0),
    Speciality.CAVALRY: Part(cost=2),
    Speciality.ENGINEERS: Part(cost=4),
    Speciality.NAVY: Part(cost=5),
    Experience.GREEN: Part(cost=0, attack=1, hit_points=2),
    Experience.TRAINED: Part(cost=2, attack=2, hit_points=4),
    Experience.VETERAN: Part(cost=5, attack=4, hit_points=10),
    Tag.HEAVY: Part(attack=2),
    Tag.LIGHT: Part(ability=Ability.SKIRMISH),
    Tag.RANGED: Part(ability=Ability.COVERING_FIRE),
    Tag.GOOD_EQUIPMENT: Part(cost=2, attack=1, hit_points=2),
    Tag.IMPROVED_EQUIPMENT: Part(cost=3, attack=2, hit_points=5),
    Tag.GALLEY: Part(ability=Ability.RAMMING),
}

MOST_TAGS = 20
"""The text sets veterans no limit, so this one is only the sheet's."""
TAG_LIMITS = {Experience.GREEN: 1, Experience.TRAINED: 3, Experience.VETERAN: MOST_TAGS}


class TagFault(Enum):
    REPEATED = auto()
    TOO_MANY = auto()
    BOTH_EQUIPMENTS = auto()


def tag_fault(tags: Sequence[str], experience: Experience) -> TagFault | None:
    """Why a unit cannot have these tags. Those that the table invents count towards the limit."""
    if len({fold(tag) for tag in tags}) < len(tags):
        return TagFault.REPEATED
    if len(tags) > TAG_LIMITS[experience]:
        return TagFault.TOO_MANY
    if Tag.GOOD_EQUIPMENT in tags and Tag.IMPROVED_EQUIPMENT in tags:
        return TagFault.BOTH_EQUIPMENTS
    return None


def parts_of(speciality: Speciality, experience: Experience, tags: Collection[str]) -> list[Word]:
    """The choices that have a row in `PARTS`. A tag that the table invents has none."""
    return [speciality, experience, *(tag for tag in Tag if tag in tags)]


def attack_of(parts: Iterable[Word]) -> int:
    """The damage that a unit of these parts deals."""
    return sum(PARTS[part].attack for part in parts)


def hit_points_of(parts: Iterable[Word]) -> int:
    """The hit points of an unhurt unit of these parts."""
    return sum(PARTS[part].hit_points for part in parts)


def abilities_of(parts: Iterable[Word], learnt: Iterable[Ability]) -> list[Ability]:
    """Those that a unit has learnt and those that its tags give, in the text's order."""
    known = {*learnt, *(PARTS[part].ability for part in parts)}
    return [ability for ability in Ability if ability in known]
