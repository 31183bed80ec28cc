"""Writes characters, or none for a template, in the form that is read back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal

from django.http import HttpResponse
from django.utils.translation import get_language

from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.secrecy.pieces import SeenPiece, see_pieces
from campaigns.table.one_line import lists
from campaigns.transfer.files import attachment
from campaigns.transfer.spreadsheets import delimited, workbooks
from campaigns.transfer.spreadsheets.columns import NAME, Column, Columns
from systems.resolver import Model
from systems.resolver.values.validation import validate

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}
QUICK_CHARACTERS = 20


class Wanted(Model):
    kind: str
    format: Literal["xlsx", "csv"] = "xlsx"
    who: Literal["party", "all", "nobody"] = "party"


def download(member: Member, query: Mapping[str, Any], before_slow_work: Callable[[], None]) -> HttpResponse:
    """It holds only what the member may read."""
    wanted = validate(Wanted, {key: query[key] for key in Wanted.model_fields if key in query})
    store = CampaignStore(member.campaign)
    columns = Columns(store, member.person, wanted.kind)
    if wanted.who != "nobody" and member.campaign.pieces.filter(kind=wanted.kind).count() > QUICK_CHARACTERS:
        before_slow_work()
    known = [] if wanted.who == "nobody" else see_pieces(store, member.person, columns.model)
    chosen = [
        each for each in known if each.kind == wanted.kind and each.readable and (wanted.who == "all" or _plays(each))
    ]
    rows: list[list[str | float]] = [[column.header for column in columns.written]]
    rows += [[_cell(column, each) for column in columns.written] for each in chosen]
    if wanted.format == "csv":
        content = delimited.written(rows, ";" if get_language().startswith("fr") else ",")
    else:
        hints, numeric = [each.hint for each in columns.written], [each.slot.is_number for each in columns.written]
        content = workbooks.written(rows, hints, numeric)
    headers = attachment(f"{member.campaign.name} {columns.model.label}", f".{wanted.format}")
    return HttpResponse(content, CONTENT_TYPES[wanted.format], headers=headers)


def _plays(character: SeenPiece) -> bool:
    return bool(character.owner or character.data.get("offered")) and not character.data.get("archived")


def _cell(column: Column, character: SeenPiece) -> str | float:
    value: Any = {"name": character.name} if column.path == NAME else character.data
    for key in column.path:
        value = value.get(key) if isinstance(value, dict) else None
    if value is None:
        return ""
    if column.slot.is_number and not (column.slot.is_die or column.slot.shape.many):
        number: float = value
        return number
    return lists.write(column.slot, value).strip()
