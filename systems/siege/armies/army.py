"""An army: its war chest, and the abilities that it has unlocked for each speciality."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    PLAYERS,
    Audience,
    Model,
    Moment,
    Sheet,
    Table,
    View,
    field,
)
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.system import Options, resolver

MOST_POINTS = 999


class Allegiance(Sheet):
    """A piece that is the GM's, or that all the players command together."""

    allied: bool = field(False, _("On the players' side"), gm_only=True)

    def keepers(self) -> Audience:
        return super().keepers() | PLAYERS if self.allied else super().keepers()

    def readers(self) -> Audience:
        return self.known_to() if self.allied else super().readers()


class Training(Model):
    infantry: list[Ability] = field(list, Speciality.INFANTRY.label, max_length=len(Ability))
    cavalry: list[Ability] = field(list, Speciality.CAVALRY.label, max_length=len(Ability))
    engineers: list[Ability] = field(list, Speciality.ENGINEERS.label, max_length=len(Ability))
    navy: list[Ability] = field(list, Speciality.NAVY.label, max_length=len(Ability))

    def __getitem__(self, speciality: Speciality) -> list[Ability]:
        unlocked: list[Ability] = getattr(self, speciality)
        return unlocked


class ArmyValues(Model):
    units: list[str]


@resolver.kind("army", pgettext_lazy("siege", "Army"))
class Army(Allegiance):
    chest: int = field(0, pgettext_lazy("siege", "War chest"), ge=0, le=MOST_POINTS, gm_only=True)
    abilities: Training = field(Training, pgettext_lazy("siege", "Abilities"), gm_only=True)
    lessons: list[Speciality] = field(list, _("Abilities earned in battle, still to choose"), gm_only=True)

    def derive(self, table: Table[Any]) -> ArmyValues:
        return ArmyValues(units=[unit.id for unit in self.page(table)["units"] if table.caller in unit.known_to()])

    def page(self, view: View[Any]) -> dict[str, Any]:
        from systems.siege.armies.unit import Unit  # which names its army

        return {
            "units": [unit for unit in view.all(Unit) if unit.army == self.id],
            "training": [
                {"speciality": each, "abilities": self.abilities[each], "lessons": self.lessons.count(each)}
                for each in Speciality
            ],
        }


@resolver.on(Moment.SETUP)
def found_the_players_army(table: Table[Options]) -> None:
    if not any(army.allied for army in table.all(Army)):
        table.add(Army(allied=True), gettext("The heroes' army"))
