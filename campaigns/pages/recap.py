"""Starring a card, and writing the “Previously…” page."""

from __future__ import annotations

from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.api.base import seq_given
from campaigns.drawing.log.recap import write_recap
from campaigns.drawing.log.starring import set_star
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table, done, once


@require_POST
@at_table
def star(request: Request, member: Member, seq: int) -> Response:
    set_star(member, seq, starred="off" not in request.GET)
    return done(member.campaign.seq)


@require_POST
@at_table
def write(request: Request, member: Member) -> Response:
    return HttpResponseClientRedirect(once(request, member, lambda: editor_of_recap(member, request.POST.get("recap"))))


def editor_of_recap(member: Member, night: str | None) -> str:
    """Writes it, and gives the address at which it is edited."""
    page = write_recap(member, seq_given(night, "night"))
    return f"{reverse('sheet', args=[member.campaign_id, page])}?edit"
