"""Adding a picture from a page, and fetching one."""

from __future__ import annotations

from django.http import JsonResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table
from campaigns.pictures.keeping import upload
from campaigns.web.pictures import CACHING, picture_response
from campaigns.web.slow_work import leave_to_child
from systems.resolver.values.refusals import Problem


@require_POST
@at_table
def add(request: Request, member: Member) -> Response:
    """The file is the body. A script of the page reads the answer."""
    try:
        return JsonResponse({"id": upload(member, request.read, lambda: leave_to_child(request))}, status=201)
    except Problem as problem:
        return JsonResponse({"detail": problem.detail}, status=problem.status)


@require_safe
def picture(request: Request, campaign: str, picture: str) -> Response:
    """Unlike a page, the browser may keep it."""
    response = at_table(picture_response)(request, campaign, picture=picture)
    if response.status_code == 200:
        response["Cache-Control"] = CACHING
        del response["Expires"]
        # Each page renews a cookie, so an answer that varied by cookie would be fetched anew on every page.
        response.cookies.clear()
        request.session.accessed = False
    return response
