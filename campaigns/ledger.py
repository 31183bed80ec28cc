"""Writes what happened at a table: the changed pieces, one event, and the NOTIFY that rings the streams."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.utils.translation import gettext as _
from pydantic import BaseModel

from campaigns.changes import piece_changes
from campaigns.models import Event
from campaigns.store import CampaignStore
from systems.resolver import EVERYONE, GM, Audience, Model, Refused, Table, Waiting
from systems.resolver.fields import shapes
from systems.resolver.store import Record
from systems.resolver.validation import validate

CHANNEL = "tablee"
MAX_PIECES = 5000


def commit(
    store: CampaignStore,
    table: Table[Any],
    action: str,
    *,
    params: Model | None = None,
    params_audience: Audience = EVERYONE,
    result: Model | None = None,
    campaign_changes: Sequence[dict[str, Any]] = (),
    by_hand: bool = False,
    undoes: int | None = None,
    undoable: bool = True,
) -> Event:
    """Call with the campaign's lock held."""
    _drop_orphaned_waits(table)
    changes = [*campaign_changes, *_save_pieces(store, table)]
    author = Audience.of(table.caller.id)
    if by_hand:  # an edit is nothing but its changes, and what was sent may hold more than they show
        reach = Audience.of(*reach_of([], changes))
        table.audience, params_audience, table.insiders = table.audience & reach | GM | author, GM, GM | author
    veiled = _veiled(table) if table.sealed is None else None
    about = [] if veiled is None else [piece for piece in table.named if piece not in veiled]
    if table.sealed is not None:
        params_audience, table.insiders = table.sealed, table.sealed | author

    campaign = store.campaign
    campaign.seq += 1
    campaign.save(update_fields=["seq"])
    pending = table.find(table.pending, Waiting)
    event = Event.objects.create(
        campaign=campaign,
        seq=campaign.seq,
        action=action,
        author=table.caller.id,
        author_name=table.caller.name,
        params=_parts(params, params_audience | author, veiled) | {"pieces": about},
        result=_parts(result, table.insiders, veiled),
        dice=[die._asdict() | {"audience": audience.stored()} for die, audience in table.thrown],
        lines=[{"code": line.code, "values": line.values, "audience": line.audience.stored()} for line in table.lines],
        changes=changes,
        pending=pending.id if pending else "",
        undoes=undoes,
        undoable=undoable,
        by_hand=by_hand,
        audience=table.audience.stored(),
        reach=reach_of(table.audience.stored(), changes),
        pieces=sorted({*table.named, *(change["piece"] for change in changes if change["piece"])}),
    )
    ring(campaign.id, str(campaign.seq))
    return event


def reach_of(audience: list[str], changes: Sequence[dict[str, Any]]) -> list[str]:
    """Everyone who gets anything of an event: its audience, and those who only see some of its changes."""
    return Audience.of(*audience, *(key for change in changes for key in change["audience"])).stored()


def ring(campaign: str, news: str) -> None:
    """PostgreSQL delivers it when the transaction commits, and not at all if that fails."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{campaign} {news}"])


def _drop_orphaned_waits(table: Table[Any]) -> None:
    if gone := {sheet.id for sheet in table.sheets.values() if sheet.head.deleted and not isinstance(sheet, Waiting)}:
        for waiting in table.all(Waiting):
            if gone.intersection(waiting.about):
                table.remove(waiting)


def _save_pieces(store: CampaignStore, table: Table[Any]) -> list[dict[str, Any]]:
    changes, records = [], []
    for sheet in table.sheets.values():
        stored, record = store.record(sheet.id), Record.of(sheet)
        if stored == record or (stored is None and sheet.head.deleted):
            continue
        if found := piece_changes(stored.sheet() if stored else None, sheet):
            validate(type(sheet), record.data)  # rules assign freely, so this is where bounds are held
            changes += found
            records.append(record)
    _check_room(store, [record for record in records if store.record(record.head.id) is None])
    store.save(records)
    return changes


def _check_room(store: CampaignStore, new: list[Record]) -> None:
    """What only rules make is not held to it, so that a full table can still roll, and a roll needs no count."""
    made = sum(not record.kind.rules_only for record in new)
    if made and store.campaign.pieces.filter(deleted=False).count() + made > MAX_PIECES:
        raise Refused(_("A campaign holds at most {limit} pieces. Delete some first.").format(limit=MAX_PIECES))


def _parts(values: Model | None, audience: Audience, veiled: set[str] | None) -> dict[str, Any]:
    """With no `veiled`, it is sealed: nothing is public."""
    values = values or Model()
    public = {} if veiled is None else _public(values, veiled)
    return {"all": values.model_dump(mode="json"), "public": public, "audience": audience.stored()}


def _public(values: BaseModel, veiled: set[str]) -> dict[str, Any]:
    declared = shapes(type(values))
    shown = values.model_dump(mode="json", include={name for name, shape in declared.items() if shape.about.public})
    for name, value in shown.items():
        if declared[name].about.refers_to and isinstance(value, list | dict):
            # Of a mapping by piece, only who is in it is public, not what is said of each.
            shown[name] = [piece for piece in value if piece not in veiled]
    inner = {name: getattr(values, name) for name in declared if name not in shown}
    return shown | {name: _public(value, veiled) for name, value in inner.items() if isinstance(value, BaseModel)}


def _veiled(table: Table[Any]) -> set[str]:
    """The named pieces of which only part of the event's audience knows."""
    sheets = (sheet for sheet in map(table.load, table.named) if sheet)
    others = Audience(table.audience.keys - {table.caller.id})
    return {sheet.id for sheet in sheets if sheet.known_to() & others != others}
