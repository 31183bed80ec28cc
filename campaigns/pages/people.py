"""Inviting, joining, and managing who sits at the table."""

from __future__ import annotations

from typing import Any

import segno
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Form
from campaigns.models import Campaign, Claim, Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, done, in_drawer, page, signed_in
from campaigns.pages.edits import field_errors
from campaigns.pages.live import live_page
from campaigns.setup import claims, membership
from campaigns.web import viewing_as
from campaigns.web.addresses import is_local_only, shareable
from campaigns.web.resending import id_of_sending
from campaigns.web.throttling import guessing_limited
from systems.resolver import Role, View, name_order, registry

BACKEND = "django.contrib.auth.backends.ModelBackend"
CLAIM_COOKIE = "claim"


def link_context(request: Request, path: str) -> dict[str, Any]:
    url = shareable(request, path)
    code = segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", title=gettext("QR code"), svgclass="qr")
    unreachable = is_local_only(request) and not (settings.TABLEE_URL or settings.TABLEE_ROOM_URL)
    return {"url": url, "qr": mark_safe(code), "unreachable": unreachable}


@require_safe
@at_table
def people(request: Request, member: Member) -> Response:
    snapshot = snapshot_for(member)
    context: dict[str, Any] = {
        "seats": sorted(snapshot.members, key=lambda seat: name_order(seat.name)),
        "online": snapshot.surroundings.online | {member.key},
        "roles": list(Role),
    }
    return live_page(request, member, "table/people.html", Page("people"), snapshot, **context)


@require_http_methods(["GET", "POST"])
@at_table
def invite(request: Request, member: Member) -> Response:
    access.require_gm(member.person)
    campaign = membership.renew_invite(member) if request.method == "POST" else member.campaign
    context = link_context(request, reverse("join", args=[campaign.invite]))
    return in_drawer(request, "table/invite.html", {"title": _("Invite players"), "renewable": True, **context})


@require_POST
@at_table
def view_as(request: Request, member: Member) -> Response:
    """With no `seat`, the GM's own view is back. It holds for this browser, until it is closed."""
    access.require_gm(member.person)
    response, path = redirect(member.campaign), member.campaign.get_absolute_url()
    if member.campaign.members.seated().filter(key=(seat := request.POST.get("seat", "").replace("\x00", ""))).exists():
        response.set_cookie(viewing_as.COOKIE, seat, path=path, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(viewing_as.COOKIE, path=path)
    return response


@require_POST
@at_table
def personal_link(request: Request, member: Member, seat: str) -> Response:
    context = link_context(request, reverse("reclaim", args=[membership.issue_personal_link(member, seat)]))
    return in_drawer(request, "table/invite.html", {"title": _("Personal link"), **context})


@require_POST
@at_table
def edit_member(request: Request, member: Member, seat: str) -> Response:
    form = Form(membership.MemberPatch, View[Any](CampaignStore(member.campaign), member.person, registry.TABLE), {})
    form.read(request.POST)
    try:
        return done(membership.update(member, seat, form.values).campaign.seq, saved="")
    except BAD_INPUT as problem:
        form.blame(problem)
    return field_errors(request, form)


@require_POST
@at_table
def remove_member(request: Request, member: Member, seat: str) -> Response:
    membership.remove(member, seat)
    return HttpResponseClientRedirect(reverse("home")) if seat == member.key else done(member.campaign.seq + 1)


class JoinForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=100, widget=forms.TextInput({"autofocus": True}))
    spectator = forms.BooleanField(label=_("I only want to watch"), required=False)


@csrf_exempt
@require_http_methods(["GET", "POST"])
@page
def join(request: Request, invite: str) -> Response:
    """Sitting down renews the CSRF token, so it is checked only to take a seat: a resent form has the old one."""
    user = signed_in(request)
    with guessing_limited(request):
        campaign = membership.invited_to(invite)
    if user and campaign.members.seated().filter(user=user).exists():
        return redirect(campaign)
    if (claim := claim_of(request, campaign)) and claim.may_seat:
        return redirect("claim", invite)
    return _take_a_seat(request, campaign)


def claim_of(request: Request, campaign: Campaign) -> Claim | None:
    """The one that this browser has made."""
    claim = claims.find(secret, signed_in(request)) if (secret := request.COOKIES.get(CLAIM_COOKIE)) else None
    return claim if claim and claim.member.campaign_id == campaign.id else None


@csrf_protect
def _take_a_seat(request: Request, campaign: Campaign) -> Response:
    user = signed_in(request)
    form = JoinForm(request.POST or None, initial={"name": user.username if user and not user.is_guest else ""})
    context = {"campaign": campaign, "form": form}
    if not form.is_valid():
        return render(request, "accounts/join.html", context | {"seats": claims.claimable(campaign)})
    joining, key = membership.Joining(**form.cleaned_data), id_of_sending(request, form.cleaned_data)
    namesake = None if "someone_else" in request.POST else membership.namesake(campaign, joining.name, key)
    if namesake and namesake.user != user:
        return render(request, "accounts/join.html", context | {"namesake": namesake})
    member = membership.join(campaign.invite, joining, user, key)
    if member.name != joining.name:
        taken = gettext("Someone here is already called {name}, so you are {numbered}. Change it under Menu → People.")
        messages.info(request, taken.format(name=joining.name, numbered=member.name))
    return sit_down(request, member)


@require_http_methods(["GET", "POST"])
@page
def reclaim(request: Request, secret: str) -> Response:
    """It takes a POST, so that a chat app's preview of the link does not use it up."""
    with guessing_limited(request):
        seat = membership.seat_for_link(secret)
    if request.method == "GET":
        return render(request, "accounts/reclaim.html", {"seat": seat})
    return sit_down(request, membership.reclaim(secret, signed_in(request)))


def sit_down(request: Request, member: Member) -> Response:
    if signed_in(request) is None:
        login(request, member.user, BACKEND)
    return redirect(member.campaign)
