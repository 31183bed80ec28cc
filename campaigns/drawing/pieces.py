"""A campaign's pieces at one moment, in memory."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.engine.store import CampaignStore, record_of
from campaigns.models import Piece, frequent
from campaigns.table.encounters.sheet import Encounter
from systems.resolver import Audience, CharacterSheet, Sheet, name_order, registry
from systems.resolver.pieces.sheets import is_leading
from systems.resolver.pieces.store import Record
from systems.resolver.play.scene import is_archived


@dataclass(frozen=True)
class Listing:
    """What decides whether a piece is listed for someone, and where."""

    id: str
    age: int
    name: str
    owner: str | None
    hidden: bool
    has_card: bool
    is_character: bool
    offered: bool
    known_to: Audience
    kind: str
    archived: bool
    dead: bool
    leading: bool
    holds: tuple[str, ...]
    """Of an encounter: its foes."""


@dataclass(frozen=True)
class _Row:
    age: int
    record: Record

    @cached_property
    def order(self) -> tuple[str, int]:
        return name_order(self.record.head.name), self.age

    @cached_property
    def sheet(self) -> Sheet:
        return self.record.sheet()

    @cached_property
    def listing(self) -> Listing:
        sheet = self.sheet
        return Listing(
            id=sheet.id,
            age=self.age,
            name=sheet.name,
            owner=sheet.owner,
            hidden=sheet.head.hidden,
            has_card=sheet.has_card,
            is_character=isinstance(sheet, CharacterSheet),
            offered=isinstance(sheet, CharacterSheet) and sheet.offered,
            known_to=sheet.known_to(),
            kind=sheet.kind,
            archived=is_archived(sheet),
            dead=isinstance(sheet, CharacterSheet) and sheet.is_dead(),
            leading=is_leading(sheet),
            holds=tuple(sheet.pieces) if isinstance(sheet, Encounter) else (),
        )


class Pieces:
    """Never changed: an event makes another. A piece that it left alone is the same `Record` in both."""

    def __init__(self, settings: CampaignStore, rows: Mapping[str, _Row | None]) -> None:
        """`settings` is asked only for the campaign's systems and house rules."""
        self._campaign, self._settings, self._rows = settings.campaign.id, settings, dict(rows)
        in_play = (row for row in rows.values() if row and not row.record.head.deleted)
        self._in_play = sorted(in_play, key=lambda row: row.age)
        self._of_kinds: dict[tuple[tuple[str, ...], bool], tuple[Record, ...]] = {}

    @classmethod
    def read(cls, settings: CampaignStore) -> Pieces:
        return cls(settings, _rows(Piece.objects.filter(campaign=settings.campaign.id, deleted=False), settings))

    def with_changed(self, ids: Collection[str]) -> Pieces:
        """Those that have just been deleted are let go, or every roll that ever waited would stay."""
        if not ids:
            return self
        kept = {key: row for key, row in self._rows.copy().items() if key not in ids}
        fresh = (piece for piece in frequent.pieces(self._campaign, ids=ids) if not piece.deleted)
        return Pieces(self._settings, kept | _rows(fresh, self._settings))

    def record(self, piece: str) -> Record | None:
        """A deleted one is fetched when it is first asked for."""
        if piece not in self._rows:
            deleted = Piece.objects.filter(campaign=self._campaign, key=piece, deleted=True)
            self._rows[piece] = _rows(deleted, self._settings).get(piece)
        row = self._rows[piece]
        return row.record if row else None

    def sheet(self, piece: str) -> Sheet:
        """The same object for every reader, so nothing may change it."""
        row = self._rows[piece]
        assert row
        return row.sheet

    def records(self, kinds: tuple[str, ...], owned: bool) -> tuple[Record, ...]:
        if (kinds, owned) not in self._of_kinds:
            of_kinds = (row.record for row in self._in_play if row.record.kind.kind in kinds)
            self._of_kinds[kinds, owned] = tuple(record for record in of_kinds if record.head.owner or not owned)
        return self._of_kinds[kinds, owned]

    @cached_property
    def listed(self) -> tuple[Listing, ...]:
        """What people make and name, by name, ignoring case and accents; namesakes oldest first."""
        named = (row for row in self._in_play if not (row.record.kind.single or row.record.kind.rules_only))
        return tuple(row.listing for row in sorted(named, key=lambda row: row.order))

    @cached_property
    def laid_out(self) -> tuple[Listing, ...]:
        """Those of them that the table's page may show, which spares it going through a whole notebook."""
        return tuple(each for each in self.listed if each.has_card or each.kind == Encounter.kind)


def _rows(pieces: Iterable[Piece], settings: CampaignStore) -> dict[str, _Row | None]:
    """The pieces of a system that is switched off are kept out of sight."""
    systems = settings.systems()
    in_use = (piece for piece in pieces if piece.kind in registry.kinds() and registry.system_of(piece.kind) in systems)
    return {piece.key: _Row(piece.pk, record_of(piece, settings)) for piece in in_use}
