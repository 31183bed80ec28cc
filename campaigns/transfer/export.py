"""Writes a campaign out as its GM may see it: with no sealed choice, others' whisper, invite, token or webhook."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast

from campaigns import paths
from campaigns.engine import access
from campaigns.engine.settings import settings_of
from campaigns.engine.store import locked, record_of, schema_of
from campaigns.log.stars import Stars
from campaigns.models import Event, Member, Piece
from campaigns.secrecy.events import event_as_stored_for
from campaigns.transfer import pictures
from campaigns.transfer.formats import FORMAT, VERSION, WITHOUT_PICTURES, StoredEvent
from campaigns.transfer.option_schemas import schemas_entry
from systems.resolver import Audience, Person, registry

BATCH = 250
PIECE_FIELDS = ("campaign_id", "key", "kind", "name", "owner", "hidden", "deleted", "version", "schema")


def export(member: Member) -> Iterator[str]:
    """The pieces are fetched under the lock. Events never change, so those up to that moment are read at leisure."""
    with transaction.atomic():
        store, member = locked(member)
        access.require_gm(member.person)
        campaign, gm = store.campaign, member.person
        # As text, which is quick to fetch and small to hold.
        rows = list(campaign.pieces.order_by("pk").values_list(Cast("data", TextField()), *PIECE_FIELDS))
        stars = sorted(Stars.read(campaign).seen_by(gm))
    keys = pictures.to_export(campaign, gm)
    version = VERSION if keys else WITHOUT_PICTURES
    head: dict[str, Any] = {"format": FORMAT, "version": version, "settings": settings_of(campaign)}
    head |= schemas_entry(head["settings"]["options"]) | ({"stars": stars} if stars else {})
    lists = {"pieces": _pieces(rows, gm), "events": _events(campaign.id, campaign.seq, gm)}
    return _lines(head, lists | ({"pictures": _pictures(campaign.id, keys)} if keys else {}))


def _lines(head: dict[str, Any], lists: dict[str, Iterator[list[Any]]]) -> Iterator[str]:
    """One JSON document, with a piece, an event or a picture to a line."""

    def rows(batches: Iterator[list[Any]]) -> Iterator[str]:
        for number, batch in enumerate(filter(None, batches)):
            yield (",\n" if number else "\n") + ",\n".join(json.dumps(item, ensure_ascii=False) for item in batch)

    yield json.dumps(head, ensure_ascii=False).removesuffix("}")
    for name, batches in lists.items():
        yield f',\n"{name}": ['
        yield from rows(batches)
        yield "\n]"
    yield "}\n"


def _pictures(campaign: str, keys: list[str]) -> Iterator[list[dict[str, Any]]]:
    for key in keys:
        if content := pictures.large_of(campaign, key):
            yield [pictures.written(key, content).model_dump()]


def _pieces(rows: list[Any], gm: Person) -> Iterator[list[dict[str, Any]]]:
    for start in range(0, len(rows), BATCH):
        batch = (
            Piece(data=json.loads(data), **dict(zip(PIECE_FIELDS, values, strict=True)))
            for data, *values in rows[start : start + BATCH]
        )
        yield [piece for row in batch if (piece := _piece(row, gm))]


def _piece(row: Piece, gm: Person) -> dict[str, Any] | None:
    data, schema = row.data, row.schema
    if row.kind in registry.kinds():
        sheet = record_of(row).sheet()
        if gm not in sheet.readers() or gm not in sheet.known_to():
            return None
        data = paths.filtered(sheet.model_dump(mode="json"), lambda path: gm in sheet.shown_to(path))
        schema = schema_of(type(sheet))
    elif _was_sealed(row, gm):
        return None
    head = {"id": row.key, "kind": row.kind, "name": row.name, "hidden": row.hidden, "deleted": row.deleted}
    return head | {"version": row.version, "data_version": schema, "data": data}


def _was_sealed(row: Piece, gm: Person) -> bool:
    """A kind that is no longer installed cannot say who reads it, but the log says who saw the piece change."""
    logged = Event.objects.filter(campaign=row.campaign_id, pieces__contains=[row.key])
    changes = (change for changes in logged.values_list("changes", flat=True) for change in changes)
    return any(change["piece"] == row.key and gm not in Audience.of(*change["audience"]) for change in changes)


def _events(campaign: str, last: int, gm: Person) -> Iterator[list[dict[str, Any]]]:
    events, after = Event.objects.filter(campaign=campaign, seq__lte=last).order_by("seq"), 0
    while rows := list(events.filter(seq__gt=after).values(*StoredEvent.model_fields)[:BATCH]):
        after = rows[-1]["seq"]
        yield [event | {"at": row["at"].isoformat()} for row in rows if (event := event_as_stored_for(row, gm))]
