"""An army, its bands and its units. They share a module because each names the other."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import field_validator

from systems.resolver import (
    PLAYERS,
    Audience,
    Figure,
    Gauged,
    Id,
    Invalid,
    Name,
    Refused,
    Sum,
    Table,
    View,
    Word,
    field,
)
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.harm import Strength, hit_points_left, strength_of
from systems.siege.rules.armies.recruiting import price_of
from systems.siege.rules.armies.training import MOST_RANKS, RANKS_TO_BECOME
from systems.siege.rules.armies.units import (
    MOST_TAGS,
    TAG_LIMITS,
    Experience,
    Speciality,
    Tag,
    abilities_of,
    attack_of,
    hit_points_of,
    parts_of,
)
from systems.siege.rules.battles.attacks import is_shot
from systems.siege.sheets.armies.rows import ArmyValues, DesignValues, Training, UnitValues
from systems.siege.sheets.armies.tags import tag_error
from systems.siege.system import resolver

MOST_POINTS = 999
MOST_UNITS = 100
"""On one side."""


class Allegiance(Gauged):
    """A piece that is the GM's, or that all the players command together."""

    has_card = False

    allied: bool = field(False, _("On the players' side"), gm_only=True)

    def controllers(self) -> Audience:
        return super().controllers() | PLAYERS if self.allied else super().controllers()

    def readers(self) -> Audience:
        return self.known_to() if self.allied else super().readers()


@resolver.kind("army", pgettext_lazy("siege", "Army"))
class Army(Allegiance):
    chest: int = field(0, pgettext_lazy("siege", "War chest"), ge=0, le=MOST_POINTS, gm_only=True)
    abilities: Training = field(Training, pgettext_lazy("siege", "Abilities"), gm_only=True)
    lessons: list[Speciality] = field(list, _("Abilities earned in battle, still to choose"), gm_only=True)

    def units(self, view: View[Any]) -> list[Unit]:
        return [unit for unit in view.all(Unit) if unit.army == self.id]

    def derive(self, table: Table[Any]) -> ArmyValues:
        return ArmyValues(units=[unit.id for unit in self.units(table) if table.caller in unit.known_to()])


class Design(Allegiance):
    """The choices that make a band or a unit."""

    army: Id | None = field(None, pgettext_lazy("siege", "Army"), refers_to=Army, gm_only=True)
    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"))
    experience: Experience = field(Experience.GREEN, pgettext_lazy("siege", "Experience"))
    tags: list[Tag | Name] = field(list, pgettext_lazy("siege", "Tags"))

    @field_validator("tags")
    @classmethod
    def _within_limits(cls, tags: list[str]) -> list[str]:
        if error := tag_error(tags, MOST_TAGS):
            raise ValueError(error)
        return tags

    def follow_edit(self, before: Self) -> None:
        """The table's limit holds only when the design changes, so that lowering it leaves older units as they are."""
        redesigned = self.experience is not before.experience or not set(self.tags) <= set(before.tags)
        if redesigned and (error := tag_error(self.tags, self.tag_limit)):
            raise Invalid(error, field="tags")

    def named_figures(self) -> Sequence[Figure]:
        """1 for each choice that it is made of, and 0 for the others."""
        parts = self.parts
        return [Figure(each.value, each.label, int(each in parts)) for each in (*Speciality, *Experience, *Tag)]

    @property
    def tag_limit(self) -> int:
        options: Options = self.house_rules
        return options[TAG_LIMITS][self.experience]

    @property
    def parts(self) -> list[Word]:
        return parts_of(self.speciality, self.experience, self.tags)

    @property
    def own_tags(self) -> list[str]:
        """Those of the table's invention, which only describe."""
        return [tag for tag in self.tags if tag not in list(Tag)]

    @property
    def attack(self) -> int:
        return attack_of(self.parts, self.house_rules)

    @property
    def max_hit_points(self) -> int:
        return hit_points_of(self.parts, self.house_rules)

    @property
    def price(self) -> Sum:
        return price_of(self.parts, self.house_rules)


@resolver.kind("band", pgettext_lazy("siege", "Band"))
class Band(Design):
    """A unit that is still being designed, and has not been paid for."""

    def derive(self, table: Table[Any]) -> DesignValues:
        return DesignValues(attack=self.attack, max_hit_points=self.max_hit_points, cost=self.price.total)


@resolver.kind("unit", pgettext_lazy("siege", "Unit"))
class Unit(Design):
    """What was paid for or earned is no longer the players' to edit, as it was on the band."""

    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"), gm_only=True)
    experience: Experience = field(Experience.GREEN, pgettext_lazy("siege", "Experience"), gm_only=True)
    tags: list[Tag | Name] = field(list, pgettext_lazy("siege", "Tags"), gm_only=True)
    ranks: int = field(0, _("Ranks towards the next experience"), ge=0, le=MOST_RANKS, gm_only=True)
    abilities: list[Ability] = field(list, _("Abilities of its own"), max_length=len(Ability), gm_only=True)
    damage: int = field(0, pgettext_lazy("siege", "Damage"), ge=0, le=999)
    rescued: bool = field(False, _("Has ridden to the rescue this game night"), gm_only=True)

    def follow_edit(self, before: Self) -> None:
        super().follow_edit(before)
        most = max(self.house_rules[RANKS_TO_BECOME].values())
        if self.ranks > max(most, before.ranks):
            raise Invalid(gettext("The most allowed is {limit}.").format(limit=most), field="ranks")

    @property
    def hit_points(self) -> int:
        return hit_points_left(self.max_hit_points, self.damage)

    def shoots(self, ability: Ability | None) -> bool:
        """Whether its attack with this ability, or its plain one, is a shot."""
        return is_shot(ability, ranged=Tag.RANGED in self.tags)

    def suffer(self, damage: int) -> None:
        self.damage += min(damage, self.hit_points)

    def all_abilities(self, view: View[Any]) -> list[Ability]:
        """Its own, its tags' and its army's."""
        army = view.load(self.army) if self.army else None  # a unit has its training, whoever may read its army
        unlocked = army.abilities[self.speciality] if isinstance(army, Army) and not army.head.deleted else []
        return abilities_of(self.parts, [*self.abilities, *unlocked], self.house_rules)

    def require_ability(self, view: View[Any], ability: Ability) -> None:
        if ability not in self.all_abilities(view):
            message = gettext("{name} cannot use “{ability}”, which has not been unlocked.")
            raise Refused(message.format(name=self.name, ability=ability.label), field="ability")

    def require_able(self) -> None:
        if not self.hit_points:
            raise Refused(gettext("{name} can do no more: the unit has been destroyed.").format(name=self.name))

    def condition(self) -> Strength:
        return strength_of(self.hit_points, self.max_hit_points, self.house_rules)

    def derive(self, table: Table[Any]) -> UnitValues:
        return UnitValues(
            attack=self.attack,
            max_hit_points=self.max_hit_points,
            hit_points=self.hit_points,
            cost=self.price.total,
            all_abilities=self.all_abilities(table),
        )


def load_units(view: View[Any], ids: list[str]) -> list[Unit]:
    """Those not deleted, readable or not. A siege and a battle have their own rule for what they show of a unit."""
    found = (view.load(each) for each in dict.fromkeys(ids))
    return [unit for unit in found if isinstance(unit, Unit) and not unit.head.deleted]
