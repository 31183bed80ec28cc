"""Asking for one's seat back, waiting for the GM, and the GM's answer."""

from __future__ import annotations

from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns.keys import new_secret
from campaigns.models import ClaimState, Member
from campaigns.pages.base import Request, Response, at_table, done, page, signed_in
from campaigns.pages.people import CLAIM_COOKIE, claim_of, sit_down
from campaigns.setup import claims, membership
from campaigns.web.resending import id_of_sending
from campaigns.web.throttling import guessing_limited
from systems.resolver import Refused


@require_http_methods(["GET", "POST"])
@page
def claim(request: Request, invite: str) -> Response:
    """A POST names a seat, or with none gives up. The secret is in a cookie, so this address is worth no seat."""
    with guessing_limited(request):
        campaign = membership.invited_to(invite)
    user, earlier = signed_in(request), claim_of(request, campaign)
    if user and campaign.members.seated().filter(user=user).exists():
        return redirect(campaign)
    if request.method == "GET":
        if earlier is None:
            return redirect("join", invite)
        return render(request, "accounts/claim.html", {"campaign": campaign, "claim": earlier})
    response, made = redirect("claim", invite), None
    path = reverse("join", args=[invite])
    if seat := request.POST.get("seat"):
        secret = id_of_sending(request, seat) or new_secret()
        made = claims.make(invite, seat, secret)
        response.set_cookie(
            CLAIM_COOKIE, secret, claims.KEPT_FOR, path=path, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    else:
        response.delete_cookie(CLAIM_COOKIE, path=path)
    if earlier and earlier != made:
        claims.withdraw(earlier)
    return response


@require_POST
@page
def collect(request: Request, invite: str) -> Response:
    """What the waiting page asks, every two seconds."""
    try:
        found = claims.collect(request.COOKIES.get(CLAIM_COOKIE, ""), signed_in(request))
    except Refused:  # this browser has since logged in to another seat, to which the page leads
        found = None
    if found and found.standing == ClaimState.WAITING:
        return Response(status=204)
    if found is None or found.standing != ClaimState.SEATED:
        return HttpResponseClientRefresh()
    response = HttpResponseClientRedirect(sit_down(request, found.member)["Location"])
    response.delete_cookie(CLAIM_COOKIE, path=reverse("join", args=[invite]))  # or it would undo a logging out
    return response


@require_POST
@at_table
def answer(request: Request, member: Member, claim: str, let_in: bool) -> Response:
    claims.answer(member, claim, let_in=let_in)
    return done(member.campaign.seq)
