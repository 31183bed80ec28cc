"""Undo appends an event that puts back each field, provided it still holds what the original left there."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import paths
from campaigns.engine.changes import HEAD_FIELDS
from campaigns.engine.ledger import commit
from campaigns.engine.settings import changes_to_undo, follow_options, options_followed, patch_settings, settings_of
from campaigns.engine.store import CampaignStore, locked, schema_of
from campaigns.engine.whole_rolls import entries_of_roll, makes_its_piece
from campaigns.log import reading
from campaigns.log.change_wording import field_label
from campaigns.models import Event, Member
from campaigns.secrecy.events import SeenEvent, see_event, told_to
from campaigns.table.editing import replace_data, require_editable_fields
from campaigns.table.notebook.pages import Page
from campaigns.table.real_dice import HOLD
from systems.resolver import (
    Audience,
    Forbidden,
    Invalid,
    Line,
    Message,
    Missing,
    Model,
    Refused,
    Sheet,
    Table,
    Waiting,
    registry,
)
from systems.resolver.pieces.gauges import PREFIX
from systems.resolver.pieces.sheets import takes_gauges

UNDONE = Message("table.undone", _("{name} undoes an earlier entry."))
MOVE_UNDONE = Message("table.move_undone", _("{name} takes back a move: {move}."))
ROLL_UNDONE = Message("table.roll_undone", _("{name} takes back a roll: {roll}."))
NOT_YOURS = _("You can only undo your own edits, and your latest move if it threw no die. Ask the GM.")


class WholeUndo(Model):
    whole: bool = True
    entries: list[int]


@transaction.atomic
def undo(member: Member, seq: int, *, whole: bool = False) -> Event:
    """With `whole`, it takes back every entry of the roll that this one belongs to."""
    store, member = locked(member)
    event = _undoable(store, member, seq)
    events = entries_of_roll(store, event) if whole and member.is_gm else [event]
    table: Table[Any] = Table(store, member.person, registry.TABLE)
    table.secrecy.show_to(Audience.of(*event.audience))
    _announce(table, events, as_a_roll=whole and any(each.dice for each in events))

    changes = [change for each in reversed(events) for change in each.changes if not change.get("derived")]
    store.preload_for_action(change["piece"] for change in changes if change["piece"])
    restored = {
        piece: put_back(table, piece, list(group), by_hand=each.by_hand and not _followed(table, each, piece))
        for each in reversed(events)
        for piece, group in groupby((c for c in each.changes if not c.get("derived")), key=lambda c: c["piece"])
        if piece
    }.values()
    settings_changes = _put_back_settings(store, table, [change for change in changes if not change["piece"]])
    for sheet in restored:
        if not sheet.head.deleted and registry.system_of(sheet.kind) in store.systems():
            # A check may tidy the sheet, as after any edit. A move must be put back exactly.
            _check_still_fits(table, sheet if event.by_hand else sheet.model_copy(deep=True))
    table.pending = next((each.id for each in restored if isinstance(each, Waiting) and not each.head.deleted), None)
    params = WholeUndo(entries=[each.seq for each in events]) if whole else None
    return commit(
        store, table, "table.undo", params=params, campaign_changes=settings_changes, undoes=seq, undoable=False
    )


def _followed(table: Table[Any], event: Event, piece: str) -> bool:
    """Whether it is a page whose links only followed a new name, which whoever gave that name may take back."""
    return event.action == "table.edit" and piece not in event.params["pieces"] and isinstance(table.load(piece), Page)


def _announce(table: Table[Any], events: Sequence[Event], *, as_a_roll: bool) -> None:
    """An edit is told by its changes. A roll that a rule called for, and that was only kept, has no action to name."""
    first = next((each for each in events if each.action != HOLD), events[0])
    nameless = first.by_hand or first.action not in registry.actions() or first.action.endswith(".keep")
    if nameless or set(told_to(first)) != set(first.audience):  # or it would tell what the entry did not
        table.say(UNDONE(name=table.caller))
        return
    named = (sheet for sheet in map(table.load, first.params["pieces"]) if sheet and not sheet.rules_only)
    message, what = (ROLL_UNDONE, "roll") if as_a_roll else (MOVE_UNDONE, "move")
    line = message(name=table.caller, **{what: [sheet for sheet in named if not sheet.head.hidden]})
    table.say(Line(line.code, line.values | {what: [{"action": first.action}, *line.values[what]]}))


def _undoable(store: CampaignStore, member: Member, seq: int) -> Event:
    events = {event.seq: event for event in store.campaign.events.filter(Q(seq=seq) | Event.undoing(seq))}
    event = events.get(seq)
    seen = event and see_event(event, member.person)
    if event is None or not seen:
        raise Missing
    if not (member.is_gm or (member.plays and event.author == member.key and (event.by_hand or seen.own_move))):
        raise Forbidden(NOT_YOURS)
    if not event.undoable:
        raise Refused(gettext("This kind of entry cannot be undone."))
    if len(events) > 1:
        raise Refused(gettext("This has already been undone."))
    if seen.own_move and not _is_still_the_latest(store, member, seen):
        raise Forbidden(gettext("Play has moved on since. Ask the GM."))
    return event


def _is_still_the_latest(store: CampaignStore, member: Member, move: SeenEvent) -> bool:
    later = reading.read(store.campaign.id, member.person, after=move.seq)
    undone = reading.undone_among(store.campaign.id, later.events)
    return not later.more and is_latest_move(member, move, later.events, undone)


def is_latest_move(member: Member, move: SeenEvent, later: Iterable[SeenEvent], undone: Collection[int]) -> bool:
    """Whether its player has made no other since, and nobody has played on what it changed."""
    moves = (each for each in later if each.seq not in undone and not (each.undoes or each.by_hand))
    pieces = {*move.pieces, *(change["piece"] for change in move.changes)}
    return not any(
        (each.author == member.key and (each.dice or each.changes)) or any(map(each.concerns, pieces)) for each in moves
    )


def put_back(table: Table[Any], piece: str, changes: list[dict[str, Any]], *, by_hand: bool) -> Sheet:
    """A move is put back whatever it changed, since the rules made the change. An edit is as if made again."""
    sheet = table.load(piece)
    if sheet is None:
        raise Refused(gettext("This belongs to a system that is switched off."))
    if changes[0]["schema"] != schema_of(type(sheet)):
        raise Refused(gettext("This entry is older than the present form of its sheet."))
    if by_hand and not sheet.controlled_by(table.caller):
        raise Forbidden(NOT_YOURS)

    data = sheet.model_dump(mode="json")
    for change in changes:
        path = change["field"]
        now = getattr(sheet.head, path) if path in HEAD_FIELDS else paths.read(data, path)
        if (None if now is paths.ABSENT and _is_a_gauge(sheet, path) else now) != change["after"]:
            if isinstance(sheet, Page) and not sheet.controlled_by(table.caller):
                return sheet  # a refusal would tell of a page, or a secret, that is not theirs
            raise Refused(_in_the_way(sheet, path))
    if makes_its_piece(changes[0]):
        table.remove(sheet)
        return sheet

    if by_hand and not isinstance(sheet, Waiting):
        require_editable_fields(table, sheet, [change["field"] for change in changes])
    for change in changes:
        if change["field"] in HEAD_FIELDS:
            setattr(sheet.head, change["field"], change["before"])
        elif change["before"] is None and _is_a_gauge(sheet, change["field"]):  # it had never moved
            data["gauges"].pop(change["field"].removeprefix(PREFIX), None)
        else:
            paths.write(data, change["field"], change["before"])
    try:
        return replace_data(table, sheet, data)
    except Invalid as problem:
        raise _would_be_invalid(sheet, problem) from None


def _is_a_gauge(sheet: Sheet, path: str) -> bool:
    return takes_gauges(type(sheet)) and path.startswith(PREFIX)


def _in_the_way(sheet: Sheet, path: str) -> str:
    if sheet.rules_only or not (label := field_label(type(sheet), path)):
        return gettext("{name}: play has moved on since. Undo the later entries first.").format(name=sheet.name)
    message = gettext("{name}: “{field}” has changed since. Undo the later entries first, or edit it by hand.")
    return message.format(name=sheet.name, field=label)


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


def _put_back_settings(store: CampaignStore, table: Table[Any], changes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    if not changes:
        return []
    present, patch = settings_of(store.campaign), dict[str, Any]()
    for change in changes_to_undo(changes):
        if paths.read(present, change["field"]) != change["after"]:
            raise Refused(gettext("These settings have changed since."))
        paths.write(patch, change["field"], change["before"])
    try:
        before, undone = options_followed(store), patch_settings(store, patch)
        follow_options(table, before)
    except Invalid as problem:
        raise Refused(problem.detail) from None
    return undone
