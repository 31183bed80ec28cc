"""`/health/`, and the answer to a request that met an outage or a fault. Neither may need the database to be drawn."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from campaigns.api import problems
from config.health.troubles import Trouble, present_trouble, trouble_behind
from systems.resolver.values.refusals import Problem

RETRY_AFTER = "5"
DETAILS = {
    Trouble.UNREACHABLE: _("The server's database is not answering. Try again in a moment."),
    Trouble.DISK_FULL: _("The server's disk is full. Play can go on as soon as its host frees some space."),
    Trouble.READ_ONLY: _("The server's database refuses all changes for now. Tell its host."),
}


class Unavailable(Problem):
    status, code = 503, "unavailable"


class Fault(Problem):
    status, code = 500, "server_error"


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    if trouble := present_trouble():
        return JsonResponse({"database": False, "reason": trouble}, status=503)
    return JsonResponse({"database": True})


def server_error(request: HttpRequest) -> HttpResponse:
    trouble, for_api = trouble_behind(sys.exception()), request.path_info.startswith("/api/")
    if trouble is None:
        fault = Fault(_("Something went wrong on the server, so nothing was done. Its output tells its host why."))
        return problems.as_response(fault) if for_api else defaults.server_error(request)
    problem = Unavailable(DETAILS[trouble])
    response = problems.as_response(problem) if for_api else _outage_page(request, problem.detail)
    response["Retry-After"] = RETRY_AFTER
    add_never_cache_headers(response)
    return response


def _outage_page(request: HttpRequest, detail: str) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return trigger_client_event(HttpResponse(status=503), "notice", {"target": "body", "text": detail})
    reloads = request.method == "GET"  # reloading would drop what a form has sent
    page = render_to_string("503.html", {"detail": detail, "reloads": reloads})
    return HttpResponse(page, status=503, headers={"Refresh": RETRY_AFTER} if reloads else {})
