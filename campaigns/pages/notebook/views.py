"""The notebook's contents, a page's preview while it is written, and a page for paper."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.drawing import pages
from campaigns.drawing.notebook import Writing, view_of
from campaigns.drawing.reads import ShowingStore
from campaigns.drawing.snapshots import snapshot_for
from campaigns.keys import digest
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pages.live import live_page
from campaigns.secrecy.pieces import SeenPiece, see_piece
from campaigns.table.notebook.pages import LONGEST_PAGE, Page
from campaigns.table.notebook.searching import search
from systems.resolver import EVERYONE, Missing, Person, Role, fold, name_order

MOST_FOUND, MOST_UNFOLDED = 50, 60


@require_safe
@at_table
def notebook(request: Request, member: Member) -> Response:
    snapshot, wanted = snapshot_for(member), request.GET.get("search", "").strip()[:100]
    view = view_of(snapshot, member.person)
    sheets = reverse("sheet", args=[member.campaign_id, "-"]).removesuffix("-/")
    context: dict[str, Any] = {"search": wanted, "sheets": sheets, "new_page": _new_page(member, "")}
    if wanted:
        found = search(view, wanted, MOST_FOUND + 1)
        context |= {"found": found[:MOST_FOUND], "more": len(found) > MOST_FOUND}
    else:
        known = view.known(Page)
        context |= {"folders": list(_folders(member, known, sheets)), "unfolded": len(known) <= MOST_UNFOLDED}
    return live_page(request, member, "table/notebook/notebook.html", pages.Page("notebook"), snapshot, **context)


def _new_page(member: Member, folder: str) -> dict[str, Any]:
    """It starts private."""
    if member.is_gm:
        return {"kind": Page.kind, "hidden": True, "data": {"folder": folder}}
    return {"kind": Page.kind, "data": {"folder": folder, "shown_to": [member.key]}}


def _folders(member: Member, known: list[Page], sheets: str) -> Iterator[dict[str, Any]]:
    """Hundreds of pages would be slow to list in a template."""
    marks = {True: _("shown to all"), False: _("shown to some")}

    def mark(page: Page) -> str:
        readers = page.known_to()
        return (
            marks[readers == EVERYONE] if member.person in page.controllers() and readers != page.controllers() else ""
        )

    known.sort(key=lambda page: (bool(page.folder), name_order(page.folder or ""), name_order(page.name)))
    for key, group in groupby(known, key=lambda page: fold(page.folder or "")):
        inside = list(group)
        rows = ((sheets, page.id, page.name, mark(page)) for page in inside)
        yield {
            "key": digest(key)[:12],
            "name": inside[0].folder,
            "count": len(inside),
            "items": format_html_join("", '<li><a href="{}{}/"><bdi>{}</bdi></a> <small>{}</small></li>', rows),
            "new_page": _new_page(member, inside[0].folder or ""),
        }


def _page(store: ShowingStore, member: Member, piece: str) -> SeenPiece:
    seen = see_piece(store, piece, member.person)
    if seen.model is not Page:
        raise Missing
    return seen


@require_POST
@at_table
def preview(request: Request, member: Member, page: str) -> Response:
    store, field = ShowingStore(snapshot_for(member, look_around=False)), request.POST.get("shown", "")
    seen, text = _page(store, member, page), request.POST.get(f"p.{field}", "")[:LONGEST_PAGE]
    return Response(Writing(store, member.person, page, text).html(text, secret=seen.hidden or field != "text"))


@require_safe
@at_table
def on_paper(request: Request, member: Member, page: str) -> Response:
    """Never with its secrets, and with names as a player would read them: it is for handing over."""
    store = ShowingStore(snapshot_for(member, look_around=False))
    seen = _page(store, member, page)
    reader = Person("", "", Role.SPECTATOR) if member.is_gm else member.person
    text = Writing(store, reader, page, seen.data["text"], live=False).html(seen.data["text"])
    context = {"member": member, "campaign": member.campaign, "piece": seen, "text": text}
    return render(request, "table/notebook/print.html", context)
