"""A side's secret plan of deployment."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Audience, Id, Model, Sheet, View, field
from systems.siege.battles.battle import Battle
from systems.siege.battles.squares import Square
from systems.siege.battles.troops import Faction
from systems.siege.system import Options, resolver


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
        return self.side.audience

    def readers(self) -> Audience:
        return self.side.audience


def plans_for(view: View[Options], battle: Battle) -> list[Plan]:
    """Both, from a rule; the viewer's own, from a page."""
    return [plan for plan in view.all(Plan) if plan.battle == battle.id]
