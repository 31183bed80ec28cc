"""One request to act, and what all of its events share: the caller, the dice, and what must first be confirmed."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import StringConstraints

from campaigns.engine.ledger import commit
from campaigns.engine.store import CampaignStore
from campaigns.engine.undeclared_rolls import note_settled
from campaigns.keys import digest
from campaigns.log.wording import as_text
from campaigns.models import Event
from systems.resolver import Model, Person, Table, Waiting, registry
from systems.resolver.play.dice import Dice
from systems.resolver.values.refusals import Unconfirmed

LONGEST_PURPOSE = 200
Purpose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_PURPOSE)]


@dataclass(frozen=True)
class Request:
    action: str
    params: Mapping[str, Any] = field(default_factory=dict)
    dice: Sequence[int] | None = None
    keep: bool = False
    secret: bool = False
    expect: Mapping[str, Any] = field(default_factory=dict)
    versions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By piece, the versions that it may be at."""
    from_page: bool = False
    """On the pages, NPCs keep their rolls unless the GM holds them."""
    purpose: str = ""
    modifiers: Sequence[str] = ()
    """The ids of the optional ones that are ticked."""
    ask: bool = False
    """Ask the caller before ending someone else's choice, and those who roll real dice for theirs."""
    confirmed: Collection[str] | None = ()
    """The keys of the questions to which the caller has said yes. None stands for any."""
    sides: Sequence[int] | None = None
    """The dice that a page showed for `dice`."""


@dataclass
class Acting:
    store: CampaignStore
    caller: Person
    request: Request
    dice: Dice
    earlier_dice: Dice
    """For what has to be settled before the action, and what settles after it."""
    questions: dict[str, str] = field(default_factory=dict)
    freed: set[str] = field(default_factory=set)
    """The characters on whom a roll has stopped waiting."""
    _followed: Table[Any] | None = None

    def table(
        self, system: str, dice: Dice | None = None, *, keep: bool = False, by: Person | None = None
    ) -> Table[Any]:
        from_page = self.request.from_page
        npcs_keep = from_page and not self.store.campaign.hold_npc_rolls
        return Table(self.store, by or self.caller, system, dice, keep=keep, npcs_keep=npcs_keep, from_page=from_page)

    def commit(
        self, table: Table[Any], action: str, params: Model, result: Model | None, *, by_hand: bool = False
    ) -> Event:
        self.follow_own_rules(table, action, result)
        self.note_warnings(table)
        for sheet in table.sheets.values():
            self.freed.update(sheet.about if isinstance(sheet, Waiting) and sheet.head.deleted else ())
        return commit(self.store, table, action, params=params, result=result, by_hand=by_hand)

    def follow_own_rules(self, table: Table[Any], action: str, result: Model | None) -> None:
        """Fires the triggers that the event has set off, and adds why each rule applied or not. Once is enough."""
        if table is not self._followed:
            self._followed = table
            note_settled(self.store, table, action, result)
            self.store.own_rules().fire(table)
            table.lines += table.reasons.values()

    def note_warnings(self, table: Table[Any]) -> None:
        for line in table.warnings:
            if self.caller in line.audience:
                self.questions[digest(json.dumps([line.code, line.values]))[:16]] = as_text(line)

    def require_confirmation(self) -> None:
        confirmed = self.request.confirmed
        if self.request.ask and confirmed is not None and self.questions.keys() - set(confirmed):
            raise Unconfirmed(self.questions)

    def waiting(self, systems: Sequence[str]) -> list[str]:
        """The ids of these systems' waiting rolls, oldest first, with the pieces that they need loaded."""
        records = self.store.records(registry.kinds_like(Waiting, systems))
        self.store.preload(piece for record in records for piece in record.data["about"])
        return [record.head.id for record in records]

    def open(self, roll: str, by: Person | None = None) -> tuple[Table[Any], Waiting]:
        """A waiting roll, on a table of its own system."""
        record = self.store.record(roll)
        assert record
        table = self.table(registry.system_of(record.kind.kind), self.earlier_dice, by=by)
        return table, table.get(roll, Waiting)
