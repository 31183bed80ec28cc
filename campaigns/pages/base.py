"""What the views of a campaign share: finding the caller's seat, and answering a refusal."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django import http
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh, reswap, trigger_client_event
from django_htmx.middleware import HtmxDetails
from pydantic import BaseModel

from campaigns.drawing.pages import update_for
from campaigns.engine import receipts
from campaigns.forms.form import messages_of
from campaigns.models import Campaign, Member, User, frequent
from campaigns.web.sessions import renew
from campaigns.web.viewing_as import seat_to_show
from systems.resolver import Invalid, Missing, Refused
from systems.resolver.stock import played_in
from systems.resolver.values.refusals import Problem, TooLarge
from systems.resolver.values.validation import check_storable, check_types

P = ParamSpec("P")
Response: TypeAlias = http.HttpResponse
SAT_HERE = "sat_here"
LONGEST_ECHO = 1000


class Request(http.HttpRequest):
    htmx: HtmxDetails


def signed_in(request: Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def page(view: Callable[Concatenate[Request, P], Response]) -> Callable[..., Response]:
    """Shows times in the reader's zone, and turns a refusal into a notice or a page."""

    @wraps(view)
    def wrapper(request: Request, *args: P.args, **kwargs: P.kwargs) -> Response:
        with timezone.override(_readers_zone(request)):
            try:
                response = view(request, *args, **kwargs)
            except Problem as problem:
                response = _refusal(request, problem)
        add_never_cache_headers(response)
        if request.method == "GET" and not request.htmx and response.get("Content-Type", "").startswith("text/html"):
            renew(request.session)
        return response

    return wrapper


def at_table(view: Callable[..., Response]) -> Callable[..., Response]:
    """For a view of one campaign, which is handed the caller's seat in place of the campaign's id."""

    @wraps(view)
    def wrapper(request: Request, /, campaign: str, **kwargs: Any) -> Response:
        user = signed_in(request)
        if user is None:
            return HttpResponseClientRefresh() if request.htmx else redirect_to_login(request.get_full_path())
        member = next(iter(frequent.seats(campaign, user=user.pk)), None)
        if member is None:
            return _without_a_seat(request, campaign)
        member = seat_to_show(request, member)
        with played_in(member.campaign.languages):
            response = view(request, member, **kwargs)
        if request.method == "GET" and not request.htmx:
            path = member.campaign.get_absolute_url()
            response.set_signed_cookie(
                SAT_HERE, "1", salt=campaign, path=path, max_age=timedelta(days=90), httponly=True, samesite="Lax"
            )
        return _with_update(request, member, response)

    return page(wrapper)


def _with_update(request: Request, member: Member, response: Response) -> Response:
    """A page that has no stream of its own says what it shows, and gets the result of its tap with the answer."""
    if response.status_code == 204 and (shown := request.headers.get("Tablee-Page")):
        response.content = json.dumps(update_for(member, http.QueryDict(shown)), ensure_ascii=False)
        response.status_code, response["Content-Type"], response["Tablee-Update"] = 200, "application/json", "1"
    return response


def _without_a_seat(request: Request, campaign: str) -> Response:
    """Only a browser that sat at a campaign learns that it is gone. To others, it is like any that is not theirs."""
    sat_here = request.get_signed_cookie(SAT_HERE, None, salt=campaign)
    if not sat_here or Campaign.objects.filter(pk=campaign).exists():
        raise Missing(_("You have no seat at this table. Ask its GM for an invitation."))
    if request.htmx:
        return HttpResponseClientRefresh()
    messages.info(request, _("The campaign has been deleted."))
    return redirect("home")


def _readers_zone(request: Request) -> ZoneInfo | None:
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(request.COOKIES.get("zone", ""))
    return None


def _refusal(request: Request, problem: Problem) -> Response:
    if request.htmx:
        response = reswap(Response(status=problem.status), "none")
        return trigger_client_event(response, "notice", {"target": "body", "text": "; ".join(messages_of(problem))})
    return render(request, "problem.html", {"detail": problem.detail}, status=problem.status)


BAD_INPUT = (Invalid, Refused, TooLarge)
"""The refusals that a form shows beside what was typed. Any other is about the caller, not the input."""


def once(request: Request, member: Member, act: Callable[[], Any]) -> Any:
    sent = [request.path, dict(request.POST.lists())]
    return receipts.once(member, request.headers.get("Idempotency-Key"), sent, act)


def done(seq: int, **detail: Any) -> Response:
    """The page closes its drawer, and expects to be drawn up to this `seq`."""
    return trigger_client_event(Response(status=204), "done", {"seq": seq, **detail})


def saved(seq: int, value: Any, **detail: Any) -> Response:
    """Tells a field that saves in place what it now holds. A long text would not pass a proxy in a header."""
    held = json.dumps(value)
    return done(seq, saved=held if len(held) <= LONGEST_ECHO else None, **detail)


def in_drawer(request: Request, template: str, context: dict[str, Any], status: int = 200) -> Response:
    """The drawer is every request's target unless it says otherwise, but nothing is swapped in unless asked."""
    return reswap(render(request, template, context, status=status), "innerHTML")


def draft_of(model: type[BaseModel], text: str | None) -> dict[str, Any]:
    """The values that a button starts a form from."""
    draft: dict[str, Any] = json_value(text, {}, dict)
    check_types(model, draft)
    return draft


def json_value(text: str | None, default: Any, expected: type = object) -> Any:
    """A value that one of our own pages put in a hidden field."""
    try:
        value = json.loads(text) if text else default
    except (ValueError, RecursionError):
        raise Problem(_("The body is not valid JSON.")) from None
    if not isinstance(value, expected):
        raise Problem(_("This value is not valid."))
    check_storable(value)
    return value
