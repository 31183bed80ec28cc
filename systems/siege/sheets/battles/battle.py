"""The battle, as a kind of piece."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Invalid, Table
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.derived import BattleValues, battle_values
from systems.siege.sheets.battles.stored import Phase, StoredBattle
from systems.siege.sheets.battles.turns import awaits
from systems.siege.system import resolver


@resolver.kind("battle", pgettext_lazy("siege", "Battle"))
class Battle(StoredBattle):
    gives_turns = True

    def check_edit(self, table: Table[Any]) -> None:
        taken = [troop.square for troop in self.troops] + [each for part in self.terrain for each in part.squares]
        if not all(self.has_square(square) for square in taken if square):
            raise Invalid(gettext("That would leave a unit or some terrain outside the field."))

    def callers_turn(self, table: Table[Any]) -> str | None:
        if self.phase is Phase.OVER or not awaits(Battlefield(table, self), table.caller):
            return None
        return f"{self.phase.value} {len(self.terrain) if self.phase is Phase.TERRAIN else self.step}"

    def derive(self, table: Table[Any]) -> BattleValues:
        return battle_values(table, self)
