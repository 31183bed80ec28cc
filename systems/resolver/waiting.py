"""A roll that waits for a choice is a piece, and each choice is another action on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver.audience import GM, Audience, Person
from systems.resolver.fields import Model
from systems.resolver.lines import Line, Message
from systems.resolver.refusals import Forbidden, Refused
from systems.resolver.sheets import Sheet
from systems.resolver.table import Table
from systems.resolver.words import Text

NO_CHOICE_LEFT = Message("table.no_choice_left", _("Nothing can change this roll any more."))


@dataclass(frozen=True)
class Choice:
    """One way to answer a decision. Its label says what it would do."""

    label: Line
    action: str
    params: Mapping[str, Any] = field(default_factory=dict)
    dialog: bool = False
    """It opens the action's form, starting from these params, instead of acting at once."""


@dataclass(frozen=True)
class Decision:
    key: str
    """Tells it from the other decisions on the same piece."""
    by: Sheet | None
    """The piece whose player decides, or None for the GM. The GM can always answer in their place."""
    prompt: Line
    choices: Sequence[Choice]
    decline: Text = field(default_factory=lambda: _("Keep"))
    """The label of declining. With an empty one it is not offered, though `keep` still does it."""
    essential: bool = False
    """Never passed over by a later roll, the next turn, "keep all" or an NPC's habit of keeping."""
    unlikely: bool = False
    """The rules allow it, but hardly anyone would: the API waits for it, and the pages pass it over."""

    def open_to(self, person: Person) -> bool:
        return self.by.controlled_by(person) if self.by else person.is_gm


class Waiting(Sheet):
    """Subclass it, then end each rule that makes or changes one with `return roll.proceed(table)`."""

    rules_only = True

    about: list[str] = []
    """The pieces it needs. Deleting one cancels it."""
    declined: list[str] = []
    audience: list[str] = []
    insiders: list[str] = []

    def decisions(self, table: Table[Any]) -> Sequence[Decision]:
        """What could be decided now, in order. Must not change anything. One with no choices is ignored."""
        raise NotImplementedError

    def standing(self, table: Table[Any]) -> Model:
        """The result as it stands, with no consequence yet."""
        return Model()

    def settle(self, table: Table[Any]) -> Model:
        """Lands the consequences, and returns the result."""
        return self.standing(table)

    def decline(self, table: Table[Any], decision: Decision) -> None:
        """Takes the plainest answer. Override it where declining does something, or passes the turn."""
        self.declined.append(decision.key)

    def open_decisions(self, table: Table[Any]) -> list[Decision]:
        return [each for each in self.decisions(table) if each.choices and each.key not in self.declined]

    def offers(self, table: Table[Any]) -> list[Decision]:
        """Its open decisions or, if the last choice has vanished since (a point spent elsewhere), only keeping it."""
        roller = table.find(self.about[0], Sheet) if self.about else None
        return self.open_decisions(table) or [Decision("", roller, NO_CHOICE_LEFT(), [])]

    def require(self, table: Table[Any], key: str) -> Decision:
        """The open decision that an action answers, provided the caller may make it."""
        decision = next((each for each in self.open_decisions(table) if each.key == key), None)
        if decision is None:
            raise Refused(_("That choice is not open on this roll."))
        if not decision.open_to(table.caller):
            raise Forbidden(_("That choice is someone else's."))
        return decision

    def proceed(self, table: Table[Any]) -> Model:
        """Settles if nothing is left to decide; otherwise stays on the table, as the event's `pending`."""
        while decisions := self.open_decisions(table):
            if passed := next(filter(table.declines, decisions), None):
                self.decline(table, passed)
                continue
            if not self.id:
                self.about = self.about or list(table.named)
                self.audience = self.audience or table.audience.stored()
                self.insiders = table.insiders.stored()
                table.add(self)
            table.pending = self.id
            return self.standing(table)
        table.remove(self)
        return self.settle(table)

    def known_to(self) -> Audience:
        return Audience.of(*self.audience)

    def readers(self) -> Audience:
        return GM
