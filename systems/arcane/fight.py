"""A fight's tracker: the order, whose turn it is, and what each fighter has left to spend."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.system import Options, resolver
from systems.resolver import (
    Message,
    Model,
    Table,
    Turn,
    TurnOrder,
    TurnResult,
    View,
)

WHOLE = 2
"""Actions and reactions are counted in halves."""


class Budget(Model):
    round: int = 0
    """The round of the turn that it was renewed for, and 0 once that turn is over."""
    action: int = 0
    reaction: int = WHOLE
    kept_up: list[str] = []
    """The spells already paid for in that turn."""


class Fighter(Turn):
    action: int | None
    reaction: int | None
    """In halves. None when they are not counted, or not the viewer's to read."""
    spells_due: list[str]


class Order(Model):
    current: str | None
    next: str | None
    counting: bool
    turns: list[Fighter]


@resolver.kind("fight", pgettext_lazy("arcane", "Fight"))
class Fight(TurnOrder[Character]):
    public = ("step", "suspended", "current", "next", "counting", "turns")
    round_message = Message("arcane.round", pgettext_lazy("arcane", "Round {round}."))

    suspended: bool = False
    budgets: dict[str, Budget] = {}
    targets: dict[str, str] = {}
    """Whom each fighter last attacked, to be offered first."""

    def can_act(self, fighter: Character) -> bool:
        return not fighter.dead

    def call_turn(self, table: Table[Options]) -> TurnResult:
        if current := self.current(table):
            self.charge(table, current)
        return super().call_turn(table)

    def move_on(self, table: Table[Options]) -> TurnResult:
        """Calls whoever is next, in a new round if nobody is."""
        if self.current(table) is None:
            self.position = 0
            self.next_round(table)
        return self.call_turn(table)

    def budget(self, view: View[Options], character: Character) -> Budget:
        """Renewed when the turn reaches its fighter, which a death or a deletion can also bring about."""
        stored = self.budgets.get(character.id, Budget())
        if stored.round != self.round and (character.head.hidden or self.current(view) is character):
            return Budget(round=self.round, action=WHOLE)
        return stored

    def charge(self, table: Table[Options], character: Character) -> Budget:
        """The same budget, to be changed in place."""
        self.budgets[character.id] = self.budget(table, character)
        return self.budgets[character.id]

    def counts(self, options: Options) -> bool:
        return options.action_economy and not self.suspended

    def derive(self, table: Table[Options]) -> Order:
        turns = [self._seen(table, fighter, turn) for fighter, turn in self.turns(table)]
        current = next((turn.id for turn in turns if turn.acting), None)
        waiting = [turn for turn in turns if not (turn.out or turn.acting)]
        following = min(waiting, key=lambda turn: turn.acted, default=None)
        return Order(
            current=current, next=following.id if following else None, counting=self.counts(table.options), turns=turns
        )

    def _seen(self, table: Table[Options], fighter: Character, turn: Turn) -> Fighter:
        budget = self.budget(table, fighter)
        shown = self.counts(table.options) and table.caller in fighter.readers() and not fighter.dead
        return Fighter(
            **dict(turn),
            action=budget.action if shown else None,
            reaction=budget.reaction if shown else None,
            spells_due=[spell.name for spell in fighter.spells if shown and spell.name not in budget.kept_up],
        )

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.arcane.layout import fight_layout  # which reads this class

        return fight_layout(view)


def counted(view: View[Options], character: str | None) -> Fight | None:
    """The fight in which this character's actions are being counted, if there is one."""
    fight = view.one(Fight)
    return fight if fight and character in fight.order and fight.counts(view.options) else None


@contextmanager
def passing_turn(table: Table[Options]) -> Iterator[None]:
    """Around whatever may take the turn from its fighter, so that the next one is called."""
    fight = table.one(Fight)
    before = fight.current(table) if fight else None
    yield
    if fight and before:
        if before.dead:
            fight.called = None
        if fight.current(table) is not before:
            fight.move_on(table)
