"""The page from which a table's data goes out and comes in."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from django.http import StreamingHttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access
from campaigns.forms.form import messages_of
from campaigns.integrations import discord
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, page, signed_in
from campaigns.pages.live import live_page
from campaigns.setup import configuration
from campaigns.transfer import characters
from campaigns.transfer.export import export
from campaigns.transfer.files import attachment
from campaigns.transfer.restore import import_campaign
from campaigns.web.slow_work import leave_to_child
from systems.resolver import CharacterSheet, Missing, registry


def uploaded(request: Request, limit: int) -> bytes:
    return request.FILES["file"].read(limit + 1) if "file" in request.FILES else b""  # type: ignore[union-attr]


def _errors(request: Request, errors: list[str]) -> Response:
    return render(request, "table/field.html#errors", {"errors": errors}, status=422)


@require_safe
@at_table
def data(request: Request, member: Member) -> Response:
    snapshot = snapshot_for(member)
    failure = snapshot.surroundings.posting_failure if member.is_gm else None
    kinds = [registry.kinds()[key] for key in registry.kinds_like(CharacterSheet, snapshot.campaign.systems)]
    context: dict[str, Any] = {
        "connected": failure is not None,
        "failure": discord.worded_failure(failure or ""),
        "blanks": [(kind.kind, registry.games()[registry.system_of(kind.kind)].name, kind.label) for kind in kinds],
    }
    return live_page(request, member, "table/data.html", Page("data"), snapshot, **context)


@require_safe
@at_table
def export_the_campaign(request: Request, member: Member) -> Any:
    """The API's file, with a page for a refusal."""
    access.require_gm(member.person)
    leave_to_child(request)
    headers = attachment(member.campaign.name, ".tablee.json")
    return StreamingHttpResponse(export(member), content_type="application/json", headers=headers)


@require_POST
@page
def import_a_campaign(request: Request) -> Response:
    if (user := signed_in(request)) is None:
        raise Missing
    configuration.require_runs_games(user)
    leave_to_child(request)
    upload: Any = request.FILES.get("file")
    try:
        gm = import_campaign(user, upload.file if upload else BytesIO())
    except BAD_INPUT as problem:
        return _errors(request, [problem.detail])  # which names the place
    return HttpResponseClientRedirect(gm.campaign.get_absolute_url())


@require_POST
@at_table
def import_a_character(request: Request, member: Member) -> Response:
    try:
        content = uploaded(request, characters.MAX_BYTES)
        piece = characters.import_character(member, content, lambda: leave_to_child(request))
    except BAD_INPUT as problem:
        return _errors(request, [problem.detail])
    return HttpResponseClientRedirect(reverse("sheet", args=[member.campaign_id, piece]))


@require_POST
@at_table
def set_discord(request: Request, member: Member) -> Response:
    try:
        if "stop" in request.POST:
            discord.disconnect(member)
        else:
            discord.connect(member, request.POST.get("url", ""))
    except BAD_INPUT as problem:
        return _errors(request, messages_of(problem))
    return HttpResponseClientRefresh()
