"""Undo appends an event that puts back each field, provided it still holds what the original left there."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import paths
from campaigns.engine.changes import HEAD_FIELDS
from campaigns.engine.ledger import commit
from campaigns.engine.settings import changes_to_undo, patch_settings, settings_of
from campaigns.engine.store import CampaignStore, locked, schema_of
from campaigns.log.change_wording import field_label
from campaigns.models import Event, Member
from campaigns.secrecy.events import see_event
from campaigns.table.editing import replace_data, require_editable_fields
from systems.resolver import Audience, Forbidden, Invalid, Message, Missing, Refused, Sheet, Table, Waiting, registry

UNDONE = Message("table.undone", _("{name} undoes an earlier entry."))


@transaction.atomic
def undo(member: Member, seq: int) -> Event:
    store, member = locked(member)
    event = _undoable(store, member, seq)
    table: Table[Any] = Table(store, member.person, registry.TABLE)
    table.secrecy.show_to(Audience.of(*event.audience))
    table.say(UNDONE(name=member.person))

    changes = [change for change in event.changes if not change.get("derived")]
    store.preload_for_action(change["piece"] for change in changes if change["piece"])
    restored = [
        _put_back(table, piece, list(group))
        for piece, group in groupby(changes, key=lambda change: change["piece"])
        if piece
    ]
    settings_changes = _put_back_settings(store, [change for change in changes if not change["piece"]])
    for sheet in restored:
        if not sheet.head.deleted and registry.system_of(sheet.kind) in store.systems():
            _check_still_fits(table, sheet)
    table.pending = next((each.id for each in restored if isinstance(each, Waiting) and not each.head.deleted), None)
    return commit(store, table, "table.undo", campaign_changes=settings_changes, undoes=seq, undoable=False)


def _undoable(store: CampaignStore, member: Member, seq: int) -> Event:
    events = {event.seq: event for event in store.campaign.events.filter(Q(seq=seq) | Q(undoes=seq))}
    event = events.get(seq)
    if event is None or see_event(event, member.person) is None:
        raise Missing
    if not (member.is_gm or (member.plays and event.by_hand and event.author == member.key)):
        raise Forbidden(gettext("You can only undo your own edits. Ask the GM."))
    if not event.undoable:
        raise Refused(gettext("This kind of entry cannot be undone."))
    if len(events) > 1:
        raise Refused(gettext("This has already been undone."))
    return event


def _put_back(table: Table[Any], piece: str, changes: list[dict[str, Any]]) -> Sheet:
    sheet = table.load(piece)
    if sheet is None:
        raise Refused(gettext("This belongs to a system that is switched off."))
    if changes[0]["schema"] != schema_of(type(sheet)):
        raise Refused(gettext("This entry is older than the present form of its sheet."))
    if not sheet.controlled_by(table.caller):
        raise Forbidden(gettext("You can only undo your own edits. Ask the GM."))

    data = sheet.model_dump(mode="json")
    for change in changes:
        path = change["field"]
        if (getattr(sheet.head, path) if path in HEAD_FIELDS else paths.read(data, path)) != change["after"]:
            raise Refused(_in_the_way(sheet, path))
    if changes[0]["field"] == "deleted" and changes[0]["before"] is None:  # the event made it
        table.remove(sheet)
        return sheet

    if not isinstance(sheet, Waiting):
        require_editable_fields(table, sheet, [change["field"] for change in changes])
    for change in changes:
        if change["field"] in HEAD_FIELDS:
            setattr(sheet.head, change["field"], change["before"])
        else:
            paths.write(data, change["field"], change["before"])
    try:
        return replace_data(table, sheet, data)
    except Invalid as problem:
        raise _would_be_invalid(sheet, problem) from None


def _in_the_way(sheet: Sheet, path: str) -> str:
    if sheet.rules_only:
        return gettext("{name}: play has moved on since. Undo the later entries first.").format(name=sheet.name)
    message = gettext("{name}: “{field}” has changed since. Undo the later entries first, or edit it by hand.")
    return message.format(name=sheet.name, field=field_label(type(sheet), path) or path)


def _would_be_invalid(sheet: Sheet, problem: Invalid) -> Refused:
    message = gettext("{name} would no longer be valid. {reason}")
    return Refused(message.format(name=sheet.name, reason=problem.detail))


def _check_still_fits(table: Table[Any], sheet: Sheet) -> None:
    if sheet.owner and sheet.owner not in [person.id for person in table.people()]:
        raise Refused(gettext("{name} would go back to someone who has left.").format(name=sheet.name))
    if sheet.single and len(table.all(type(sheet))) > 1:
        raise Refused(_in_the_way(sheet, "deleted"))
    if isinstance(sheet, Waiting) and not all(table.find(piece, Sheet) for piece in sheet.about):
        raise Refused(gettext("This roll needs someone who has been deleted. Undo that first."))
    try:
        with table.playing(registry.system_of(sheet.kind)):
            sheet.check_edit(table)
    except Invalid as problem:
        raise _would_be_invalid(sheet, problem) from None


def _put_back_settings(store: CampaignStore, changes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    if not changes:
        return []
    present, patch = settings_of(store.campaign), dict[str, Any]()
    for change in changes_to_undo(changes):
        if paths.read(present, change["field"]) != change["after"]:
            raise Refused(gettext("These settings have changed since."))
        paths.write(patch, change["field"], change["before"])
    try:
        return patch_settings(store, patch)
    except Invalid as problem:
        raise Refused(problem.detail) from None
