"""A regular unit."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Name, Option, Refused, Table, Text, View, Word, field
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.army import Army
from systems.siege.armies.design import PARTS, Design, Experience, Figures, Tag
from systems.siege.system import resolver

MOST_UNITS = 100
"""On one side."""
RANKS_NEEDED = {Experience.GREEN: 1, Experience.TRAINED: 2}


class Strength(Word, code="siege.Strength"):
    WHOLE = "whole", pgettext_lazy("siege", "At full strength")
    WORN = "worn", pgettext_lazy("siege", "Worn"), "mixed"
    BATTERED = "battered", pgettext_lazy("siege", "Under half strength"), "bad"
    DESTROYED = "destroyed", pgettext_lazy("siege", "Destroyed"), "awful"


class UnitValues(Figures):
    hit_points: int
    all_abilities: list[Ability]


@resolver.kind("unit", pgettext_lazy("siege", "Unit"))
class Unit(Design):
    """What was paid for or earned is no longer the players' to edit, as it was on the band."""

    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"), gm_only=True)
    experience: Experience = field(Experience.GREEN, pgettext_lazy("siege", "Experience"), gm_only=True)
    tags: list[Tag | Name] = field(list, pgettext_lazy("siege", "Tags"), gm_only=True)
    ranks: int = field(0, _("Ranks towards the next experience"), ge=0, le=2, gm_only=True)
    abilities: list[Ability] = field(list, _("Abilities of its own"), max_length=len(Ability), gm_only=True)
    damage: int = field(0, pgettext_lazy("siege", "Damage"), ge=0, le=999)
    rescued: bool = field(False, _("Has ridden to the rescue this game night"), gm_only=True)

    @property
    def hit_points(self) -> int:
        return max(self.max_hit_points - self.damage, 0)

    @property
    def under_half(self) -> bool:
        return 2 * self.hit_points < self.max_hit_points

    def suffer(self, damage: int) -> None:
        self.damage += min(damage, self.hit_points)

    def all_abilities(self, view: View[Any]) -> list[Ability]:
        """Its own, its tags' and its army's."""
        army = view.load(self.army) if self.army else None  # a unit knows its drill, whoever may read its army
        drilled = army.abilities[self.speciality] if isinstance(army, Army) and not army.head.deleted else []
        known = {*self.abilities, *drilled, *(PARTS[part].ability for part in self.parts)}
        return [ability for ability in Ability if ability in known]

    def require_ability(self, view: View[Any], ability: Ability) -> None:
        if ability not in self.all_abilities(view):
            message = gettext("{name} does not have the ability “{ability}”.")
            raise Refused(message.format(name=self.name, ability=ability.label), field="ability")

    def require_standing(self) -> None:
        if not self.hit_points:
            raise Refused(gettext("{name} has been destroyed.").format(name=self.name))

    def condition(self) -> Strength:
        if not self.hit_points:
            return Strength.DESTROYED
        return Strength.BATTERED if self.under_half else Strength.WORN if self.damage else Strength.WHOLE

    def derive(self, table: Table[Any]) -> UnitValues:
        return UnitValues(
            attack=self.attack,
            max_hit_points=self.max_hit_points,
            hit_points=self.hit_points,
            cost=self.price.total,
            all_abilities=self.all_abilities(table),
        )

    def page(self, view: View[Any]) -> dict[str, Any]:
        return super().page(view) | {
            "abilities": self.all_abilities(view),
            "ranks_needed": RANKS_NEEDED.get(self.experience),
        }


def units_named(view: View[Any], ids: list[str]) -> list[Unit]:
    """Those not deleted, readable or not. A siege and a battle have their own rule for what they show of a unit."""
    found = (view.load(each) for each in dict.fromkeys(ids))
    return [unit for unit in found if isinstance(unit, Unit) and not unit.head.deleted]


def abilities_among(view: View[Any], key: str | None, among: Collection[Ability]) -> list[Option]:
    """For a form: those of these abilities that the unit has."""
    unit = view.find(key, Unit)
    return [Option(each.value, each.label) for each in (unit.all_abilities(view) if unit else []) if each in among]


def side_units(label: Text, *, allied: bool) -> Any:
    """A param naming one side's units. Its form opens on those that the side has in sight."""

    def suggest(view: View[Any], draft: Draft) -> list[str]:
        return [
            unit.id for unit in view.all(Unit) if unit.allied == allied and unit.hit_points and not unit.head.hidden
        ]

    return field(list, label, refers_to=Unit, max_length=MOST_UNITS, suggest=suggest)
