"""The live pages of a campaign: the table (for the GM, the dashboard), a sheet and the shared screen."""

from __future__ import annotations

from django.contrib import messages
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.drawing.pages import Page
from campaigns.drawing.reads import ShowingStore
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine.store import CampaignStore
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table, in_drawer
from campaigns.pages.live import live_page
from campaigns.secrecy.pieces import see_piece, see_pieces
from campaigns.table.editing import creatable_kinds
from campaigns.table.own_rules.kinds import OwnRule
from campaigns.table.ready_mades import ready_mades
from systems.resolver import CharacterSheet, Missing, Model, View, registry


@require_safe
@at_table
def table(request: Request, member: Member) -> Response:
    return live_page(request, member, "table/shell.html", Page("table"))


@require_safe
@at_table
def sheet(request: Request, member: Member, piece: str) -> Response:
    """The id of a single kind leads to its piece."""
    snapshot = snapshot_for(member)
    kind = registry.kinds().get(piece)
    if kind and kind.single and (one := see_pieces(ShowingStore(snapshot), member.person, kind)):
        return redirect("sheet", member.campaign_id, one[0].id)
    try:
        seen = see_piece(ShowingStore(snapshot), piece, member.person)
    except Missing:
        if request.htmx:
            raise
        messages.info(request, _("That sheet is not on the table."))
        return redirect(member.campaign)
    if issubclass(seen.model, OwnRule):
        return redirect("house_rules", member.campaign_id)
    page = Page("sheet", piece, editing="edit" in request.GET)
    return live_page(request, member, "table/shell.html", page, snapshot, title=seen.name)


@require_safe
@at_table
def screen(request: Request, member: Member) -> Response:
    """For a TV at the table."""
    return live_page(request, member, "table/screen.html", Page("screen"))


@require_safe
@at_table
def gallery(request: Request, member: Member) -> Response:
    """The ways to add someone: a blank sheet, a ready-made character, a stock foe."""
    store = CampaignStore(member.campaign)
    view: View[Model] = View(store, member.person, registry.TABLE)
    stock, kinds = ready_mades(view).values(), creatable_kinds(view, {})
    shelves = [
        {
            "game": registry.games().get(system),
            "kinds": [registry.kinds()[kind.value] for kind in kinds if registry.system_of(kind.value) == system],
            "characters": [each for each in stock if registry.system_of(each.id) == system and not each.foe],
            "foes": [each for each in stock if registry.system_of(each.id) == system and each.foe],
        }
        for system in [*store.systems()[1:], registry.TABLE]
    ]
    context = {
        "member": member,
        "title": _("Add to the table"),
        "shelves": shelves,
        "characters": store.kinds(CharacterSheet),
    }
    return in_drawer(request, "table/gallery.html", context)
