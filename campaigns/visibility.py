"""Who sees what. Pages, API and streams show pieces and events only through this module.

A piece says who sees each of its fields. An event's audiences were fixed when it was written.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from campaigns import paths
from systems.resolver import CharacterSheet, Missing, Person, Sheet, Table, View, Word, fold, registry
from systems.resolver.pieces.store import Store

if TYPE_CHECKING:
    from campaigns.models import Event

WITHHELD = "table.change"
"""The action of an event of which the reader gets only some changes."""


class SeenPiece:
    """A piece as one person may see it. Templates get this, and never the stored sheet."""

    def __init__(self, sheet: Sheet, table: Table[Any]) -> None:
        self._whole, self._table = sheet, table
        self.id, self.kind, self.label, self.name = sheet.id, sheet.kind, sheet.label, sheet.name
        self.owner, self.hidden, self.version = sheet.owner, sheet.head.hidden, sheet.head.version
        self.system = registry.system_of(sheet.kind)
        self.model = type(sheet)
        self.is_character = isinstance(sheet, CharacterSheet)
        self.has_card = sheet.has_card and not (sheet.single or sheet.rules_only)
        self.readable = table.caller in sheet.readers()
        self.controlled = sheet.controlled_by(table.caller)
        self.editable = self.controlled and not sheet.rules_only
        self.condition: Word | None = sheet.condition()

    def shows(self, path: str) -> bool:
        return self._table.caller in self._whole.shown_to(path)

    @cached_property
    def data(self) -> dict[str, Any]:
        return paths.filtered(self._whole.model_dump(mode="json"), self.shows)

    @property
    def values(self) -> dict[str, Any]:
        """All that a hand edit can change."""
        return {"name": self.name, "owner": self.owner, "hidden": self.hidden} | self.data

    @cached_property
    def derived(self) -> dict[str, Any]:
        with self._table.playing(self.system) as table:
            derived = paths.filtered(self._whole.derive(table).model_dump(mode="json"), self.shows)
        return derived | ({"condition": self.condition.value} if self.condition else {})

    @cached_property
    def sheet(self) -> Sheet | None:
        """Rebuilt from what is shown, with defaults for the rest, so its methods cannot give anything away."""
        if not self.readable:
            return None
        sheet = self.model.model_validate(self.data)
        sheet._head = replace(self._whole.head)
        return sheet

    @cached_property
    def warnings(self) -> list[str]:
        return self.sheet.warnings() if self.sheet else []

    @cached_property
    def page(self) -> dict[str, Any]:
        view: View[Any] = View(self._table.store, self._table.caller, self.system)
        return registry.resolvers()[self.system].page_of(self.sheet, view) if self.sheet else {}


def see_piece(store: Store, piece: str, reader: Person) -> SeenPiece:
    table: Table[Any] = Table(store, reader, registry.TABLE)
    sheet = table.find(piece, Sheet)
    if sheet is None or reader not in sheet.known_to():
        raise Missing
    return SeenPiece(sheet, table)


def see_pieces(store: Store, reader: Person, kind: type[Sheet] = Sheet) -> list[SeenPiece]:
    """By name, ignoring case and accents; namesakes oldest first."""
    table: Table[Any] = Table(store, reader, registry.TABLE)
    known = [SeenPiece(sheet, table) for sheet in table.all(kind) if reader in sheet.known_to()]
    return sorted(known, key=lambda piece: fold(piece.name))


@dataclass(frozen=True)
class SeenEvent:
    seq: int
    at: datetime
    changes: list[dict[str, Any]]
    action: str = WITHHELD
    author: str | None = None
    author_name: str = ""
    params: dict[str, Any] = field(default_factory=dict)
    result: dict[str, Any] = field(default_factory=dict)
    dice: list[dict[str, Any]] = field(default_factory=list)
    lines: list[dict[str, Any]] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    pending: str | None = None
    undoes: int | None = None
    secret: bool = False
    by_hand: bool = False
    undoable: bool = False

    @property
    def withheld(self) -> bool:
        return self.action == WITHHELD

    def concerns(self, piece: str) -> bool:
        return piece in self.pieces or any(change["piece"] == piece for change in self.changes)


def see_event(event: Event, reader: Person) -> SeenEvent | None:
    keys = set(reader.keys)

    def for_reader(items: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        return [item for item in items if not keys.isdisjoint(item["audience"])]

    def part(values: dict[str, Any]) -> dict[str, Any]:
        shown: dict[str, Any] = values["all" if for_reader([values]) else "public"]
        return shown

    changes = for_reader(event.changes)
    # A change of visible condition stands in for the stored fields behind it, for those who cannot see them.
    explained = {change["piece"] for change in changes if not change.get("derived")}
    changes = [change for change in changes if not (change.get("derived") and change["piece"] in explained)]
    # An event of which a reader would get no line and no die, such as an NPC's bookkeeping, is not for them.
    untold = event.lines and not for_reader([*event.lines, *event.dice]) and not reader.is_gm
    if keys.isdisjoint(event.audience) or (untold and event.author != reader.id):
        return SeenEvent(event.seq, event.at, changes) if changes else None
    return SeenEvent(
        seq=event.seq,
        at=event.at,
        changes=changes,
        action=event.action,
        author=event.author,
        author_name=event.author_name,
        params=part(event.params),
        result=part(event.result),
        dice=for_reader(event.dice),
        lines=for_reader(event.lines),
        pieces=event.params["pieces"],
        pending=event.pending or None,
        undoes=event.undoes,
        secret="spectator" not in event.audience,
        by_hand=event.by_hand,
        undoable=event.undoable and (reader.is_gm or (event.by_hand and event.author == reader.id)),
    )


def event_as_stored_for(event: dict[str, Any], reader: Person) -> dict[str, Any]:
    """For an export: an event in its stored form, audiences and all, less the parts that this reader does not get."""
    keys, shown = set(reader.keys), dict(event)
    for part in ("dice", "lines", "changes"):
        shown[part] = [item for item in event[part] if not keys.isdisjoint(item["audience"])]
    for part in ("params", "result"):
        if keys.isdisjoint(event[part]["audience"]):
            shown[part] = event[part] | {"all": event[part]["public"]}
    return shown | {"undoable": event["undoable"] and shown["changes"] == event["changes"]}
