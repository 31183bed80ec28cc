"""A live page: drawn whole, then brought up to date by its stream, or when it asks."""

from __future__ import annotations

from typing import Any

from django.http import JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from campaigns.drawing import pages
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import Snapshot, snapshot_for
from campaigns.live.page_streams import PageStream
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from systems.resolver import registry


def live_page(
    request: Request,
    member: Member,
    template: str,
    page: Page,
    snapshot: Snapshot | None = None,
    **context: Any,
) -> Response:
    """A view that reads the campaign itself takes the `snapshot` first, so that the page misses nothing after it."""
    snapshot = snapshot or snapshot_for(member)
    drawing = pages.remember(member, pages.draw(snapshot, member, page))
    frame = {
        "member": member,
        "campaign": snapshot.campaign,
        "systems": [registry.games()[system] for system in snapshot.campaign.systems if system in registry.games()],
        "page": page,
        "drawing": drawing,
        "parts": {name: mark_safe(part.html) for name, part in drawing.parts.items()},
    }
    return render(request, template, frame | context)


@require_safe
@at_table
def updates(request: Request, member: Member) -> Any:
    """For a page whose stream is down, or is held by another tab."""
    return JsonResponse(pages.update_for(member, request.GET), json_dumps_params={"ensure_ascii": False})


@require_safe
@at_table
def stream(request: Request, member: Member) -> Response:
    return PageStream(
        campaign=member.campaign_id,
        member=member.pk,
        user=member.user_id,
        language=get_language(),
        zone=timezone.get_current_timezone_name(),
        query=Page.given(request.GET).query,
        shown=request.GET.get("drawn", "")[:64],
    ).response()
