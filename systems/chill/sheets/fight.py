"""A fight: the round, its order, and whose turn it is."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.combat.initiative import Initiative, turn_order
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Model, Table, Turn, TurnOrder


class Fighter(Turn):
    delayed: bool
    may_react: bool
    """Of the viewer's own fighters only."""


class Order(Model):
    current: str | None
    turns: list[Fighter]


@resolver.kind("fight", _("Fight"))
class Fight(TurnOrder[Character]):
    public = ("step", "current", "turns")

    fighters: list[str] = []
    """In the GM's order, which breaks the last ties. The inherited `order` is that of the current round."""

    def can_act(self, fighter: Character) -> bool:
        return not (fighter.health.down or fighter.round.frozen)

    def next_round(self, table: Table[Options]) -> None:
        """Works out initiative afresh. It then holds for the whole round, whatever stamina is lost."""
        initiatives = {
            fighter.id: Initiative(fighter.current_stamina, fighter.attributes.reflexes)
            for fighter in self.lined_up(table, self.fighters)
        }
        self.order, self.position = turn_order(initiatives), 0
        super().next_round(table)

    def derive(self, table: Table[Options]) -> Order:
        turns = [
            Fighter(
                **dict(turn, acted=turn.acted and not fighter.round.delayed),
                delayed=fighter.round.delayed and self.can_act(fighter),
                may_react=turn.mine and not (turn.out or fighter.round.reacted),
            )
            for fighter, turn in self.turns(table)
        ]
        return Order(current=next((turn.id for turn in turns if turn.acting), None), turns=turns)
