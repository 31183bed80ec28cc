"""A side's secret plan of deployment."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Id, Model, Sheet, View, field
from systems.siege.options import Options
from systems.siege.rules.battles.squares import Square
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.battles.sides import audience_of
from systems.siege.sheets.battles.stored import StoredBattle
from systems.siege.system import resolver


class Spot(Model):
    unit: Id
    square: Square


@resolver.kind("plan", pgettext_lazy("siege", "Plan of deployment"))
class Plan(Sheet):
    """Only its side knows of it. The GM can write in the players' plan, but not read it."""

    rules_only = True

    battle: str = ""
    side: Faction = Faction.GM
    spots: list[Spot] = field(list)

    def known_to(self) -> Audience:
        return audience_of(self.side)

    def readers(self) -> Audience:
        return audience_of(self.side)


def plans_for(view: View[Options], battle: StoredBattle) -> list[Plan]:
    """An action gets both sides' plans, and a page only the viewer's."""
    return [plan for plan in view.all(Plan) if plan.battle == battle.id]
