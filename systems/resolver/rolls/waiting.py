"""A roll that waits for a choice is a piece, and each choice is another action on it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import takewhile
from typing import Any, ClassVar, Self

from django.utils.translation import gettext_lazy as _

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.decisions import Decision
from systems.resolver.play.lines import Line, Message
from systems.resolver.play.table import Table
from systems.resolver.values.audience import GM, Audience
from systems.resolver.values.fields import Model
from systems.resolver.values.refusals import Forbidden, Refused
from systems.resolver.values.words import Text

NO_CHOICE_LEFT = Message("table.no_choice_left", _("Nothing can change this roll any more."), place="quiet")
LEFT_TO_SETTLE = Message("table.left_to_settle", _("{name}: nothing can change this roll any more."), place="quiet")


class Waiting(Sheet):
    """Subclass it, then end each rule that makes or changes one with `return roll.proceed(table)`."""

    rules_only = True
    stands_alone: ClassVar[bool] = False
    """It is no part of the roll that brought it about, like a new round: undoing either one leaves the other."""
    cancel_label: ClassVar[Text] = _("Cancel the roll")
    """On the GM's button that drops it. Empty for no button, where declining does the same."""
    second_thoughts: ClassVar[bool] = False
    """An NPC's choices that were passed over stay on the roll's log entry, for the GM, until play moves on."""
    precedence: ClassVar[int] = 0
    """Of rolls on one character, the highest lands first, then the oldest: a blow's wound before the next blow."""

    has_forecast: ClassVar[bool] = True
    """Turn it off where the other side may still answer, or a forecast would give them away. Its prompts then tell."""

    about: list[str] = []
    """The pieces it needs. Deleting one cancels it."""
    declined: list[str] = []
    audience: list[str] = []
    insiders: list[str] = []

    def decisions(self, table: Table[Any]) -> Sequence[Decision]:
        """What could be decided now, in order. Must not change anything. One with no choices is ignored."""
        raise NotImplementedError

    def waits_on(self, table: Table[Any]) -> Collection[str]:
        """The characters whom it may change. It is settled before anything else acts on them, and lands in its turn."""
        return ()

    def needs_weapon(self, bearer: str, name: str) -> bool:
        """Whether it will look for this weapon on this character's sheet. If so, the weapon cannot change hands yet."""
        return False

    def standing(self, table: Table[Any]) -> Model:
        """The result as it stands, with no consequence yet."""
        return Model()

    def settle(self, table: Table[Any]) -> Model:
        """Lands the consequences, and returns the result."""
        return self.standing(table)

    def decline(self, table: Table[Any], decision: Decision) -> None:
        """Takes the plainest answer. Override it where declining does something, or passes the turn."""
        self.declined.append(decision.key)

    def lands_apart(self, table: Table[Any]) -> bool:
        """Whether an NPC has passed up a choice that the GM may still take, with an action that `reopens` the roll."""
        return False

    def open_decisions(self, table: Table[Any]) -> list[Decision]:
        return [each for each in self.decisions(table) if each.choices and each.key not in self.declined]

    def one_by_one(self, table: Table[Any], wanted: Callable[[Decision], bool]) -> Iterator[Decision]:
        """Each wanted decision in turn, for the caller to decline, until none is open."""
        while decisions := list(filter(wanted, self.open_decisions(table))):
            yield from list(takewhile(lambda each: each.parallel, decisions)) or decisions[:1]

    def ahead(self, table: Table[Any]) -> list[Waiting]:
        """The earlier rolls that must land first. A more secret one does not count, or the wait would give it away."""
        if not (characters := set(self.waits_on(table))):
            return []
        audience = self.known_to() if self.audience else table.secrecy.audience
        queue = sorted([*table.all(Waiting), self], key=lambda roll: -roll.precedence)
        earlier = takewhile(lambda roll: roll.id != self.id, queue)
        known = (roll for roll in earlier if (audience & roll.known_to()).stored() == audience.stored())
        return [roll for roll in known if characters.intersection(roll.waits_on(table))]

    def offers(self, table: Table[Any]) -> list[Decision]:
        """Its open decisions, once it is its turn to land. If it has none, which an undo can cause, only keeping it."""
        if self.ahead(table):
            return []
        return self.open_decisions(table) or [Decision("", self._first_named(table), self.no_choice_left(table), [])]

    def no_choice_left(self, table: Table[Any]) -> Line:
        roller = self._first_named(table)
        return LEFT_TO_SETTLE(name=roller) if roller else NO_CHOICE_LEFT()

    def _first_named(self, table: Table[Any]) -> Sheet | None:
        return table.find(self.about[0], Sheet) if self.about else None

    def require(self, table: Table[Any], key: str) -> Decision:
        """The open decision that an action answers, provided the caller may make it."""
        decision = next((each for each in self.open_decisions(table) if each.key == key), None)
        if decision is None:
            raise Refused(_("That choice is not open on this roll."))
        if not decision.open_to(table.caller):
            raise Forbidden(_("That choice is someone else's."))
        return decision

    def proceed(self, table: Table[Any]) -> Model:
        """Settles if nothing is left to decide and nothing is ahead of it. Otherwise it is the event's `pending`."""
        if self.ahead(table):
            self.wait(table)
            return self.standing(table)
        decisions = self.open_decisions(table)
        if any(map(table.declines, decisions)):
            for passed in self.one_by_one(table, table.declines):
                self.decline(table, passed)
            decisions = self.open_decisions(table)
        if decisions:
            self.wait(table)
            return self.standing(table)
        if table.may_pause and self.lands_apart(table):
            table.paused = True
            self.wait(table)
            return self.standing(table)
        table.remove(self)
        return self.settle(table)

    def wait(self, table: Table[Any]) -> None:
        """Leaves it on the table, as the event's `pending`, with no decision passed over.

        A new roll is about the pieces that the action names, and as secret as the event, unless it says otherwise.
        """
        if not self.id:
            self.about = self.about or list(table.secrecy.named)
            self.audience = self.audience or table.secrecy.audience.stored()
            self.insiders = table.secrecy.result_audience.stored()
            table.add(self)
        table.pending = self.id

    def show_to(self, audience: Audience, *, results_to: Audience | None = None) -> Self:
        """Says who knows of it. If it is added with `table.add`, `results_to` says who sees its results whole."""
        self.audience = audience.stored()
        if results_to is not None:
            self.insiders = results_to.stored()
        return self

    def known_to(self) -> Audience:
        return Audience.of(*self.audience)

    def readers(self) -> Audience:
        return GM
