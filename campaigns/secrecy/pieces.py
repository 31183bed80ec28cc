"""Pieces as one person may see them. A piece says who sees each of its fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from campaigns import paths
from systems.resolver import CharacterSheet, Missing, Person, Sheet, Table, View, Word, name_order, registry
from systems.resolver.pieces.sheets import can_lead, is_leading, takes_gauges
from systems.resolver.pieces.store import Store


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
        self.can_lead, self.leading = can_lead(sheet), is_leading(sheet)

    def shows(self, path: str) -> bool:
        return self._table.caller in self._whole.shown_to(path)

    @cached_property
    def data(self) -> dict[str, Any]:
        data = paths.filtered(self._whole.model_dump(mode="json"), self.shows)
        if takes_gauges(self.model) and data.get("gauges"):
            stored = data["gauges"]
            data["gauges"] = {each.id: each.value for each in self.gauges if stored.get(each.id) is not None}
        return data

    @cached_property
    def gauges(self) -> list[Any]:
        return list(self._table.store.own_rules().readings(self._table, self._whole))

    @property
    def values(self) -> dict[str, Any]:
        """All that a hand edit can change."""
        return {"name": self.name, "owner": self.owner, "hidden": self.hidden} | self.data

    @cached_property
    def derived(self) -> dict[str, Any]:
        with self._table.playing(self.system) as table:
            derived = paths.filtered(self._whole.derive(table).model_dump(mode="json"), self.shows)
        if takes_gauges(self.model) and self.shows("gauges"):
            derived.setdefault("gauges", {each.id: each.value for each in self.gauges})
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
        faults = self.derived["faults"] if getattr(self._whole, "tells_faults", False) else []
        return [*self.sheet.warnings(), *faults] if self.sheet else []

    @cached_property
    def page(self) -> Mapping[str, Any]:
        view: View[Any] = View(self._table.store, self._table.caller, self.system)
        return registry.resolvers()[self.system].page_of(self.sheet, view) if self.sheet else {}


P = TypeVar("P", bound=SeenPiece)


def see_piece(store: Store, piece: str, reader: Person) -> SeenPiece:
    return see_piece_as(SeenPiece, store, piece, reader)


def see_piece_as(kind: type[P], store: Store, piece: str, reader: Person) -> P:
    table: Table[Any] = Table(store, reader, registry.TABLE)
    sheet = table.find(piece, Sheet)
    if sheet is None or reader not in sheet.known_to():
        raise Missing
    return kind(sheet, table)


def see_pieces(store: Store, reader: Person, kind: type[Sheet] = Sheet) -> list[SeenPiece]:
    """By name, ignoring case and accents; namesakes oldest first."""
    table: Table[Any] = Table(store, reader, registry.TABLE)
    known = [SeenPiece(sheet, table) for sheet in table.all(kind) if reader in sheet.known_to()]
    return sorted(known, key=lambda piece: name_order(piece.name))
