"""An army: its war chest, and the abilities that it has unlocked for each speciality."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import PLAYERS, Audience, Model, Moment, Sheet, Table, View, field
from systems.siege.armies.abilities import FITTING, Ability, Speciality, still_needed
from systems.siege.system import Options, resolver

if TYPE_CHECKING:
    from systems.siege.armies.unit import Unit

MOST_POINTS = 999


class Allegiance(Sheet):
    """A piece that is the GM's, or that all the players command together."""

    has_card = False

    allied: bool = field(False, _("On the players' side"), gm_only=True)

    def controllers(self) -> Audience:
        return super().controllers() | PLAYERS if self.allied else super().controllers()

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
        return ArmyValues(units=[unit.id for unit in self.units(table) if table.caller in unit.known_to()])

    def units(self, view: View[Any]) -> list[Unit]:
        from systems.siege.armies.unit import Unit  # which names its army

        return [unit for unit in view.all(Unit) if unit.army == self.id]

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {"units": self.units(view), "training": [self._training(view.options, each) for each in Speciality]}

    def _training(self, options: Options, speciality: Speciality) -> dict[str, Any]:
        known = self.abilities[speciality]
        fitting = (each for each in FITTING[speciality] if each not in known)
        return {
            "speciality": speciality,
            "abilities": known,
            "lessons": self.lessons.count(speciality),
            "fitting": [(each, still_needed(options.prerequisites, each, known)) for each in fitting],
        }


@resolver.on(Moment.SETUP)
def found_the_players_army(table: Table[Options]) -> None:
    if not any(army.allied for army in table.all(Army)):
        table.add(Army(allied=True), gettext("The heroes' army"))
