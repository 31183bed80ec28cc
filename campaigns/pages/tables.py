"""The live pages of a campaign: the table (for the GM, the dashboard) and a sheet."""

from __future__ import annotations

from typing import Any

from django.contrib import messages
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.engine import offers
from campaigns.engine.store import CampaignStore
from campaigns.integrations import discord
from campaigns.live.subscription import online
from campaigns.log import reading
from campaigns.models import Member, Webhook
from campaigns.pages.base import Request, Response, at_table, in_drawer
from campaigns.pages.entries import entries
from campaigns.secrecy.pieces import see_piece, see_pieces
from campaigns.table.editing import creatable_kinds
from campaigns.table.stock import ready_mades
from systems.resolver import Missing, Model, Tracker, View, Waiting, fold, registry

RECENT = 30


def live_page(
    request: Request,
    member: Member,
    template: str,
    store: CampaignStore | None = None,
    status: int = 200,
    **context: Any,
) -> Response:
    """A page in the table's shell. The campaign's `seq` was read first, so the page misses nothing that follows it."""
    store, reader = store or CampaignStore(member.campaign), member.person
    pieces = see_pieces(store, reader)
    recent = reading.read(member.campaign_id, reader, newest_first=True, limit=RECENT)
    in_play = [piece for piece in pieces if not issubclass(piece.model, Waiting)]
    shell = {
        "member": member,
        "campaign": member.campaign,
        "store": store,
        "pieces": in_play,
        "mine": [piece for piece in in_play if piece.is_character and piece.owner == member.key],
        "systems": [_system(system, in_play) for system in store.systems()[1:]],
        "names": {person.id: person.name for person in store.people()},
        "waits": offers.waits(store, reader),
        "recent": entries(store, member, recent.events, recent=True),
        "older": recent.events[-1].seq if recent.more else None,
    }
    return render(request, template, shell | context, status=status)


def _system(system: str, pieces: list[Any]) -> dict[str, Any]:
    """For a system's own templates: `system.tokens` is its single piece of that kind, `system.all.unit` a list."""
    resolver, own = registry.games()[system], [piece for piece in pieces if piece.system == system]
    by_kind = {key.partition(".")[2]: [piece for piece in own if piece.kind == key] for key in resolver.kinds}
    singles = {piece.kind.partition(".")[2]: piece for piece in own if piece.model.single}
    fight = next((piece for piece in own if resolver.fight_actions and issubclass(piece.model, Tracker)), None)
    return {"fight": fight, **singles, "id": system, "name": resolver.name, "all": by_kind}


def card_groups(store: CampaignStore, member: Member) -> dict[str, Any]:
    cards = [piece for piece in see_pieces(store, member.person) if piece.has_card]
    characters = [piece for piece in cards if piece.is_character]
    return {
        "party": [piece for piece in characters if piece.owner],
        "free": [piece for piece in characters if not piece.owner and piece.data.get("offered")],
        "npcs": [piece for piece in characters if not piece.owner and not piece.data.get("offered")],
        "things": [piece for piece in cards if not piece.is_character],
    }


@require_safe
@at_table
def table(request: Request, member: Member) -> Response:
    store = CampaignStore(member.campaign)
    present = online(member.campaign_id) | {member.key}
    people = sorted(store.people(), key=lambda person: fold(person.name))
    webhook = Webhook.objects.filter(campaign=member.campaign).first() if member.is_gm else None
    context: dict[str, Any] = {"people": people, "online": present, "discord_failure": discord.failure_of(webhook)}
    return live_page(request, member, "table/table.html", store, **context, **card_groups(store, member))


@require_safe
@at_table
def sheet(request: Request, member: Member, piece: str) -> Response:
    store = CampaignStore(member.campaign)
    try:
        seen = see_piece(store, piece, member.person)
    except Missing:
        if request.htmx:
            raise
        messages.info(request, _("That sheet is not on the table."))
        return redirect(member.campaign)
    return live_page(
        request, member, "table/sheet.html", store, piece=seen, editing="edit" in request.GET and seen.editable
    )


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
    context = {"member": member, "title": _("Add to the table"), "shelves": shelves}
    return in_drawer(request, "table/gallery.html", context)
