"""Starting, joining, leaving and ending a fight, and passing the turn. The game has no initiative."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import convert_action
from systems.arcane.actions.action_system.upkeep import pay_upkeep
from systems.arcane.actions.characters import require_able
from systems.arcane.actions.combat.turn_order import passing_turn_if_lost
from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Budget, Fight
from systems.arcane.system import resolver
from systems.resolver import Id, Model, OrderActions, Table, TurnResult, fighters_field, piece


class StartFightParams(Model):
    fighters: list[Id] = fighters_field(Character)
    first: Id | None = piece(Character, _("Who strikes first"), None, none=_("As listed"))


@resolver.fight
class Fights(OrderActions[Fight, Character]):
    def chosen(self, table: Table[Options], params: StartFightParams) -> Iterable[str]:
        """The dead are left out, and refused the first strike."""
        if params.first:
            require_able(table.get(params.first, Character))
        listed = filter(None, [params.first, *super().chosen(table, params)])
        return [each for each in listed if not table.get(each, Character).dead]

    def start(self, table: Table[Options], fighters: list[Character], params: StartFightParams) -> TurnResult:
        """Line fighters up in the order given, with `first` ahead. Each starts with a whole reaction."""
        order = [each.id for each in fighters]
        budgets = {each: Budget.on_entering(table.options) for each in order}
        fight = table.add(Fight(round=1, order=order, budgets=budgets))
        fight.tell_triggers(table)
        return fight.call_turn(table)

    def join(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Add a fighter, last in the order."""
        require_able(character)
        super().join(table, fight, character, params)
        fight.budgets.setdefault(character.id, Budget.on_entering(table.options))

    def leave(self, table: Table[Options], fight: Fight, character: Character, params: Any) -> None:
        """Take out a fighter who flees, yields or falls."""
        with passing_turn_if_lost(table):
            super().leave(table, fight, character, params)

    def next_turn(self, table: Table[Options], fight: Fight) -> TurnResult:
        """Pass the turn: the GM may, and so may the player whose turn it is. An unspent action becomes reactions."""
        if current := fight.current(table):
            fight.ending_turn(table, [current])
            _use_up_action(table, fight, current)
        return super().next_turn(table, fight)


def _use_up_action(table: Table[Options], fight: Fight, character: Character) -> None:
    """At the end of a turn, the action that is left pays for spells, and the rest becomes reactions."""
    budget = fight.stored_budget(table, character)
    if fight.counts_actions(table.options):
        pay_upkeep(table, character, budget)
        if budget.action:
            convert_action(table, character, budget)
    budget.action = budget.round = 0
