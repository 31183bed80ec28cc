"""How someone is told that the table waits for them."""

from __future__ import annotations

from django.contrib import messages
from django.http import JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.drawing.awaited import at_seat
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.forms.form import messages_of
from campaigns.integrations import discord, mentions
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table
from campaigns.pages.live import live_page


@require_safe
@at_table
def awaited(request: Request, member: Member) -> Response:
    """For a hidden tab, which holds no stream."""
    return JsonResponse({"keys": at_seat(member), "seq": member.campaign.seq})


@require_safe
@at_table
def alerts(request: Request, member: Member) -> Response:
    snapshot = snapshot_for(member)
    return live_page(
        request,
        member,
        "table/alerts.html",
        Page("alerts"),
        snapshot,
        discord_id=mentions.id_of(member),
        minutes=mentions.MINUTES,
        posting=snapshot.surroundings.posting_failure not in (None, *discord.STOPS),
    )


@require_POST
@at_table
def link_discord(request: Request, member: Member) -> Response:
    try:
        if "unlink" in request.POST:
            mentions.unlink(member)
            messages.success(request, _("You will no longer be mentioned."))
        else:
            mentions.link(member, request.POST.get("id", ""))
            messages.success(request, _("Your Discord id is saved."))
    except BAD_INPUT as problem:
        return render(request, "table/field.html#errors", {"errors": messages_of(problem)}, status=422)
    return HttpResponseClientRefresh()
