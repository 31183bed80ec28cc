"""Fights that are played in turns, and how `table/turn_order.html` and `table/whose_turn.html` are told of them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver.fights.tracker import Tracker
from systems.resolver.pieces.sheets import CharacterSheet, Sheet, is_leading
from systems.resolver.play.lines import Message
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.values.fields import Model, field
from systems.resolver.values.refusals import Forbidden

C = TypeVar("C", bound=CharacterSheet)

TURN = Message("table.turn", _("It is {name}'s turn."), place="quiet")


class Turn(Model):
    """A fighter's place in the order, as one viewer may see it."""

    id: str
    name: str
    mine: bool
    acting: bool
    on_deck: bool
    """They act next, in this round."""
    acted: bool
    out: bool
    leading: bool = False
    """They are a leading figure."""


class TurnResult(Model):
    round: int = field(public=True)
    current: str | None = field(public=True)


class TurnTracker(Tracker):
    """Its `derive` gives `turns`, a list of `Turn`."""

    gives_turns = True

    step: int = 0
    """Counts every passing of the turn, so that a page can say which one it saw."""

    def on_turn(self, table: Table[Any]) -> Sequence[Sheet]:
        """Those whose turn it is. Override it where there is a shorter way than `derive`."""
        turns = getattr(self.derive(table), "turns", ())
        return table.find_all([turn.id for turn in turns if turn.acting], Sheet)

    def callers_turn(self, table: Table[Any]) -> str | None:
        """The turn of a fighter whom nobody plays is the GM's."""
        owners = (table.caller.id, None) if table.caller.is_gm else (table.caller.id,)
        own = [fighter.id for fighter in self.on_turn(table) if fighter.owner in owners]
        return f"{self.round} {own[-1]}" if own else None

    def announce(self, table: Table[Any], fighter: Sheet) -> None:
        table.say(TURN(name=fighter))

    def ending_turn(self, table: Table[Any], acting: Sequence[C]) -> list[C]:
        """Those whose turn the caller may end. The GM may pass it even when it is nobody's."""
        done = [fighter for fighter in acting if fighter.controlled_by(table.caller)]
        if not (done or table.caller.is_gm):
            raise Forbidden(gettext("It is not your turn."))
        return done


class TurnOrder(TurnTracker, Generic[C]):
    """One fighter after another, down a list."""

    order: list[str] = []
    position: int = 0
    called: str | None = None
    """Whose turn was last announced. It stays theirs until it is passed, even if what they do on it fells them."""

    def can_act(self, fighter: C) -> bool:
        raise NotImplementedError

    def fighter_ids(self) -> Collection[str]:
        return self.order

    def lined_up(self, view: View[Any], ids: Sequence[str] | None = None) -> list[C]:
        """With no check of who is looking, since the turn must fall on the same fighter for all."""
        sheets: list[Any] = [view.load(each) for each in (self.order if ids is None else ids)]
        return [sheet for sheet in sheets if sheet and not sheet.head.deleted]

    def sits_out(self, fighter: C) -> bool:
        """The hidden do too, since a turn would give them away."""
        return fighter.head.hidden or not self.can_act(fighter)

    def current(self, view: View[Any]) -> C | None:
        to_come = self.lined_up(view, self.order[self.position :])
        return next((each for each in to_come if not self.sits_out(each) or self._holds_turn(each)), None)

    def on_turn(self, table: Table[Any]) -> Sequence[Sheet]:
        return [current] if (current := self.current(table)) else []

    def _holds_turn(self, fighter: C) -> bool:
        return fighter.id == self.called and not fighter.head.hidden

    def call_turn(self, table: Table[Any]) -> TurnResult:
        self.step += 1
        if current := self.current(table):
            self.position, self.called = self.order.index(current.id), current.id
            self.announce(table, current)
        return TurnResult(round=self.round, current=current.id if current else None)

    def move_on(self, table: Table[Any]) -> TurnResult:
        """Calls whoever is next, in a new round if nobody is."""
        if self.current(table) is None:
            self.position = 0
            self.next_round(table)
        return self.call_turn(table)

    def end_turn(self, table: Table[Any]) -> C | None:
        """Moves past whoever was acting, and returns them."""
        current = self.current(table)
        self.ending_turn(table, [current] if current else [])
        self.position = self.order.index(current.id) + 1 if current else len(self.order)
        self.called = None
        return current

    def cut_in(self, table: Table[Any], fighter: C) -> TurnResult:
        """Gives a fighter the turn, just ahead of whoever had it."""
        self._take_out(fighter)
        self.order.insert(self.position, fighter.id)
        return self.call_turn(table)

    def dismiss(self, table: Table[Any], character: Sheet) -> None:
        super().dismiss(table, character)
        self._take_out(character)

    def _take_out(self, fighter: Sheet) -> None:
        self.position -= fighter.id in self.order[: self.position]
        self.order = [each for each in self.order if each != fighter.id]

    def turns(self, table: Table[Any]) -> list[tuple[C, Turn]]:
        """The fighters whom the viewer knows of, each with their place."""
        current = self.current(table)
        done = self.order[: self.order.index(current.id)] if current else self.order
        to_come = self.lined_up(table, self.order[len(done) + 1 :])
        on_deck = next((fighter for fighter in to_come if not self.sits_out(fighter)), None)
        return [
            (
                fighter,
                Turn(
                    id=fighter.id,
                    name=fighter.name,
                    mine=fighter.owner == table.caller.id,
                    acting=fighter is current,
                    on_deck=fighter is on_deck,
                    acted=fighter.id in done,
                    out=self.sits_out(fighter),
                    leading=is_leading(fighter),
                ),
            )
            for fighter in self.lined_up(table)
            if table.caller in fighter.known_to()
        ]


class Order(Model):
    current: str | None
    turns: list[Turn]


class SimpleFight(TurnOrder[C]):
    """A turn order that needs nothing added: the living act, and everyone sees whose turn it is."""

    public = ("step", "current", "turns")

    def can_act(self, fighter: C) -> bool:
        return not fighter.is_dead()

    def derive(self, table: Table[Any]) -> Order:
        turns = [turn for _fighter, turn in self.turns(table)]
        return Order(current=next((turn.id for turn in turns if turn.acting), None), turns=turns)
