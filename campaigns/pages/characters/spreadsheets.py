"""The page that makes characters from a spreadsheet."""

from __future__ import annotations

from typing import Any

from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table
from campaigns.pages.data import uploaded
from campaigns.pages.live import live_page
from campaigns.table.one_line import lists
from campaigns.transfer.spreadsheets import exporting, importing
from campaigns.transfer.spreadsheets.cells import MAX_BYTES, Row
from campaigns.transfer.spreadsheets.columns import OWNER, Columns
from campaigns.transfer.spreadsheets.layout import WhichTab
from campaigns.transfer.spreadsheets.reading import Reading, Source
from campaigns.web.slow_work import leave_long_upload_to_child, leave_to_child
from systems.resolver import registry
from systems.resolver.values.refusals import MAX_FAULTS

ROWS_SHOWN = 30


@require_safe
@at_table
def spreadsheet(request: Request, member: Member, kind: str) -> Response:
    columns = Columns(CampaignStore(member.campaign), member.person, kind)
    game = registry.games()[registry.system_of(kind)]
    context: dict[str, Any] = {"kind": kind, "game": game, "label": columns.model.label, "columns": columns.written}
    return live_page(request, member, "table/spreadsheets/page.html", Page("data"), snapshot_for(member), **context)


@require_safe
@at_table
def download(request: Request, member: Member) -> Response:
    return exporting.download(member, request.GET, lambda: leave_to_child(request))


@require_POST
@at_table
def send(request: Request, member: Member) -> Response:
    """The file comes again with each preview, so the server keeps nothing."""
    importing.require_may_import(member)
    leave_long_upload_to_child(request)
    sent = request.POST
    content = uploaded(request, MAX_BYTES) if "file" in request.FILES else sent.get("cells", "").encode("utf-8-sig")
    matches = [each for each in sent.getlist("match") if each]
    upload = importing.Upload(sent.get("kind", ""), content, matches, sent.get("tab", ""), "hidden" in sent)
    context: dict[str, Any] = {"file": request.FILES.get("file"), "tab": upload.tab}
    try:
        if "make" in sent:
            try:
                importing.make(member, upload, request.headers.get("Idempotency-Key"), lambda: leave_to_child(request))
                return HttpResponseClientRedirect(member.campaign.get_absolute_url())
            except BAD_INPUT as problem:
                context["errors"] = [problem.detail]
        if "file" in request.FILES or sent.get("cells", "").strip():
            context |= _shown(importing.preview(member, upload, lambda: leave_to_child(request)))
    except BAD_INPUT as problem:
        context |= {"errors": [problem.detail], "tabs": problem.names if isinstance(problem, WhichTab) else []}
    return render(request, "table/spreadsheets/preview.html", context, status=422 if "make" in sent else 200)


def _shown(found: Reading) -> dict[str, Any]:
    kept, faulty = [each for each in found.sources if each.column], {row for row, _place in found.faults}
    rows = sorted(sorted(found.layout.rows, key=lambda row: row.number not in faulty)[:ROWS_SHOWN])
    errors = [text for texts in found.errors.values() for text in texts]
    return ({"errors": errors[:MAX_FAULTS]} if errors else {}) | {
        "count": len(found.layout.rows),
        "titles": [" ".join(row.cells.values()) for row in found.layout.titles],
        "to_match": [each for each in found.sources if each.chosen],
        "fields": found.columns.all,
        "kept": kept,
        "rows": [(row.number, [_cell(found, row, each) for each in kept]) for row in rows],
    }


def _cell(found: Reading, row: Row, source: Source) -> tuple[str, bool]:
    """As it was understood, and whether it is at fault."""
    value, column = found.values.get(row.number, {}), source.column
    if (row.number, source.place) in found.faults:
        return row.cells.get(source.place, ""), True
    if column is None or value.get(column) is None or column.path == OWNER:
        return row.cells.get(source.place, ""), False
    return lists.write(column.slot, value[column]), False
