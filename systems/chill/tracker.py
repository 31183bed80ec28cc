"""A fight's tracker: the round, its order, and whose turn it is."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.sheet_parts import RoundState
from systems.chill.system import Options, resolver
from systems.resolver import Model, Refused, Sheet, Table, Turn, TurnOrder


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
    """In the GM's order, which breaks the last ties."""

    def can_act(self, fighter: Character) -> bool:
        return not (fighter.down or fighter.round.frozen)

    def dismiss(self, table: Table[Options], character: Sheet) -> None:
        super().dismiss(table, character)
        self.fighters.remove(character.id)

    def close(self, table: Table[Options]) -> None:
        for fighter in self.lined_up(table):
            fighter.round = RoundState()
        super().close(table)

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


def require_able(table: Table[Options], character: Character) -> None:
    """Holds players to the state of their character. The GM has the last word."""
    if table.caller.is_gm:
        return
    if character.down:
        raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
    if character.round.frozen and Fight.of(table, character):
        raise Refused(gettext("{name} cannot act this round.").format(name=character.name))
