"""The siege, as a kind of piece."""

from collections.abc import Sequence
from typing import Any, Self

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Figure, Invalid, Table
from systems.siege.rules.sieges.state import Side, Target
from systems.siege.sheets.sieges.derived import SiegeValues, siege_values
from systems.siege.sheets.sieges.sides import hand_over_units
from systems.siege.sheets.sieges.stored import StoredSiege
from systems.siege.system import resolver


@resolver.kind("siege", pgettext_lazy("siege", "Siege"))
class Siege(StoredSiege):
    def check_edit(self, table: Table[Any]) -> None:
        if set(self.besiegers.units) & set(self.defenders.units):
            raise Invalid(gettext("A unit cannot be on both sides."), field="defenders.units")

    def spread_edit(self, table: Table[Any], before: Self) -> None:
        regrouped = any(self.camp(side).units != before.camp(side).units for side in Side)
        if regrouped or self.players_side is not before.players_side:
            hand_over_units(table, self)

    def named_figures(self) -> Sequence[Figure]:
        """Without these, a formula would find the `overflow` of the same name first."""
        return [
            Figure("walls", Target.WALLS.label, self.walls),
            Figure("town", Target.TOWN.label, self.town),
        ]

    def warnings(self) -> list[str]:
        found = []
        if self.defenders.supplies > self.capacity:
            found.append(gettext("This fortress can only store {most} supplies.").format(most=self.capacity))
        if len(self.features) > self.usual_features:
            found.append(gettext("It has more features than a fortress of its kind usually does."))
        return found

    def derive(self, table: Table[Any]) -> SiegeValues:
        return siege_values(table, self)
