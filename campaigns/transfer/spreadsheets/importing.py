"""Makes a character of each row, all in one event, or none."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.engine import access, receipts
from campaigns.engine.ledger import commit
from campaigns.engine.store import CampaignStore, locked
from campaigns.models import Member
from campaigns.table.editing import CreateParams, Made, create
from campaigns.transfer.spreadsheets import layout, reading, workbooks
from campaigns.transfer.spreadsheets.cells import MAX_BYTES, too_heavy
from campaigns.transfer.spreadsheets.columns import NAME, OWNER, Column, Columns
from campaigns.transfer.spreadsheets.reading import Reading
from systems.resolver import Forbidden, Invalid, Refused, Role, Table, registry
from systems.resolver.values.refusals import MAX_FAULTS, Problem
from systems.resolver.values.validation import check_storable, validate

ACTION = "table.import_characters"
QUICK_ROWS = 20


@dataclass(frozen=True)
class Upload:
    kind: str
    content: bytes
    matches: Sequence[str] = ()
    tab: str = ""
    hidden: bool = False


def require_may_import(member: Member) -> None:
    access.require_role(member.person, registry.actions()["table.create"])


def preview(member: Member, upload: Upload, before_slow_work: Callable[[], None]) -> Reading:
    """With every fault that making them would meet. Nothing is saved."""
    found = _read(member, upload, before_slow_work)
    _place(Table(CampaignStore(member.campaign), member.person, registry.TABLE), found, upload)
    return found


def make(member: Member, upload: Upload, key: str | None, before_slow_work: Callable[[], None]) -> list[str]:
    """Returns their ids, in the order of the rows. `key` is the request's idempotency key."""
    found = _read(member, upload, before_slow_work)
    sent = [ACTION, sha256(upload.content).hexdigest(), upload.kind, list(upload.matches), upload.tab, upload.hidden]
    made: list[str] = receipts.once(member, key, sent, lambda: _save(member, found, upload))
    return made


def _read(member: Member, upload: Upload, before_slow_work: Callable[[], None]) -> Reading:
    require_may_import(member)
    if upload.hidden:
        access.require_gm(member.person)
    if len(upload.content) > MAX_BYTES:
        raise too_heavy()
    check_storable([*upload.matches, upload.tab])
    store = CampaignStore(member.campaign)
    columns = Columns(store, member.person, upload.kind)
    if workbooks.is_one(upload.content):
        before_slow_work()
    found = layout.find(upload.content, columns, upload.tab)
    if len(found.rows) > QUICK_ROWS:
        before_slow_work()
    people = [each for each in store.people() if each.role is not Role.SPECTATOR]
    return reading.read(found, columns, upload.matches, people)


@transaction.atomic
def _save(member: Member, found: Reading, upload: Upload) -> list[str]:
    store, member = locked(member)
    require_may_import(member)
    table: Table[Any] = Table(store, member.person, registry.TABLE)
    made = _place(table, found, upload)
    if errors := found.errors:
        listed = dict(islice(errors.items(), MAX_FAULTS))
        problem = Invalid(" ".join([texts[0] for texts in listed.values()] + ["…"] * (len(errors) > MAX_FAULTS)))
        problem.errors = listed
        raise problem
    commit(store, table, ACTION, result=Made(pieces=made), by_hand=True)
    return made


def _place(table: Table[Any], found: Reading, upload: Upload) -> list[str]:
    """Each is made as by hand, so a player's are their own, and hold only what a player may set."""
    made = []
    for row, values in found.values.items():
        try:
            made += create(table, validate(CreateParams, _params(upload, values))).pieces
        except (Forbidden, Invalid, Refused) as problem:
            _blame(found, row, problem)
    return made


def _params(upload: Upload, values: Mapping[Column, Any]) -> dict[str, Any]:
    params: dict[str, Any] = {"kind": upload.kind, "name": "?", "hidden": upload.hidden, "data": {}}
    for column, value in values.items():
        holder = params if column.path in (NAME, OWNER) else params["data"]
        for key in column.path[:-1]:
            holder = holder.setdefault(key, {})
        holder[column.path[-1]] = value
    return params


def _blame(found: Reading, row: int, problem: Problem) -> None:
    for path, texts in (problem.errors or {"": [problem.detail]}).items():
        path = path.removeprefix("data.").removeprefix("data.")
        column, why = found.columns.at(path), texts[0]
        place = path.removeprefix(f"{column.key}.").partition(".")[0] if column else ""
        if column and place.isdigit():
            why = _("entry {number}: {why}").format(number=int(place) + 1, why=why)
        source = found.source_of(column)
        found.blame(row, source, f"{column.header} · {why}" if column and not source else why)
