"""Writes what happened at a table: the changed pieces, one event, and the NOTIFY that rings the streams."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.engine.changes import piece_changes
from campaigns.engine.settings import patch_settings
from campaigns.engine.store import CampaignStore
from campaigns.models import Event
from campaigns.pictures import uses
from campaigns.table.showing import SHOW
from systems.resolver import Audience, Model, Refused, Table, Waiting
from systems.resolver.pieces.store import Record
from systems.resolver.values.validation import brought_within_bounds, validate

CHANNEL = "tablee"
PRESENCE = "presence"
"""The news that someone has come, gone, or asked for a seat."""
MAX_PIECES = 5000


def commit(
    store: CampaignStore,
    table: Table[Any],
    action: str,
    *,
    params: Model | None = None,
    result: Model | None = None,
    campaign_changes: Sequence[dict[str, Any]] = (),
    by_hand: bool = False,
    undoes: int | None = None,
    undoable: bool = True,
) -> Event:
    """Call with the campaign's lock held."""
    _drop_orphaned_waits(table)
    # Where the caller gave any new picture's id. An undo or a duplicate only repeats what was there.
    typed_under = "" if action == SHOW else "data." if by_hand and not undoes and action != "table.duplicate" else None
    changes = [*_save_options(store, table, campaign_changes), *_save_pieces(store, table, typed_under)]
    if by_hand:
        table.secrecy.treat_as_edit(Audience.of(*reach_of([], changes)))
    named = table.secrecy.named
    shown = table.secrecy.disclose(params, result, [sheet for sheet in map(table.load, named) if sheet])

    campaign = store.campaign
    campaign.seq += 1
    campaign.languages = sorted({*campaign.languages, get_language() or settings.LANGUAGE_CODE})
    campaign.save(update_fields=["seq", "languages"])
    pending = table.find(table.pending, Waiting)
    notes: dict[str, Any] = {"purpose": table.purpose, "follows": table.follows, "overtaken": table.overtaken}
    notes["modifiers"] = list(table.ticked)
    event = Event.objects.create(
        campaign=campaign,
        seq=campaign.seq,
        action=action,
        author=table.caller.id,
        author_name=table.caller.name,
        params=shown.params | {key: note for key, note in notes.items() if note},
        result=shown.result,
        dice=[die._asdict() | {"audience": audience.stored()} for die, audience in table.thrown],
        lines=[{"code": line.code, "values": line.values, "audience": line.audience.stored()} for line in table.lines],
        changes=changes,
        pending=pending.id if pending else "",
        undoes=undoes,
        undoable=undoable,
        by_hand=by_hand and not table.effects_done,  # what a trigger did is not for a player to undo
        audience=shown.audience.stored(),
        reach=reach_of(shown.audience.stored(), changes),
        pieces=sorted({*named, *(change["piece"] for change in changes if change["piece"])}),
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


def _save_options(store: CampaignStore, table: Table[Any], so_far: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """One change for each setting, even if the event has set it twice."""
    if not table.new_options:
        return list(so_far)
    options = {system: each.model_dump(mode="json") for system, each in table.new_options.items()}
    changes = {each["field"]: each for each in so_far}
    for each in patch_settings(store, {"options": options}):
        changes[each["field"]] = each | {"before": changes.get(each["field"], each)["before"]}
    return [each for each in changes.values() if each["before"] != each["after"]]


def _save_pieces(store: CampaignStore, table: Table[Any], typed_under: str | None) -> list[dict[str, Any]]:
    changes, records, edits = [], [], []
    # To refuse an action once its dice have fallen would let only some rolls stand.
    must_stand = table.thrown or any(isinstance(table.load(piece), Waiting) for piece in table.secrecy.named)
    for sheet in table.sheets.values():
        stored, record = store.record(sheet.id), Record.of(sheet)
        if stored == record or (stored is None and sheet.head.deleted):
            continue
        if must_stand and (data := brought_within_bounds(record.kind, record.data)) != record.data:
            record = replace(record, data=data)
            sheet = record.sheet()
        before = stored.sheet() if stored else None
        if found := piece_changes(before, sheet, table):
            validate(type(sheet), record.data)  # rules assign freely, so this is where bounds are held
            changes += found
            records.append(record)
            edits.append(uses.Edit(before, sheet))
    _check_room(store, [record for record in records if store.record(record.head.id) is None])
    if typed_under is not None:
        uses.check_new(store, store.campaign.id, table.caller, edits, under=typed_under)
    store.save(records)
    uses.note(store.campaign.id, edits)
    return changes


def _check_room(store: CampaignStore, new: list[Record]) -> None:
    """What only rules make is not held to it, so that a full table can still roll, and a roll needs no count."""
    made = sum(not record.kind.rules_only for record in new)
    if made and store.campaign.pieces.filter(deleted=False).count() + made > MAX_PIECES:
        raise Refused(_("A campaign holds at most {limit} pieces. Delete some first.").format(limit=MAX_PIECES))
