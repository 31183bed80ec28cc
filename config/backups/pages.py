"""The host's page of backups."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.pages.base import Request, Response, page
from config.backups import daily, for_host, shelf
from systems.resolver import Refused


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@page
def backups(request: Request) -> Response:
    for_host.require_host(request.user)
    if request.method == "POST":
        try:
            for_host.make(request, request.POST.get("form_key"))
        except Refused as refusal:
            messages.error(request, refusal.detail)
        else:
            messages.success(request, _("The backup is made."))
        return redirect("backups")
    context = {
        "backups": shelf.backups(),
        "failure": shelf.failure(),
        "folder": shelf.folder(),
        "daily": settings.TABLEE_DAILY_BACKUPS,
        "kept": {"days": daily.DAYS, "weeks": daily.WEEKS, "months": daily.MONTHS},
    }
    return render(request, "accounts/backups.html", context)


@require_safe
@login_required
@page
def download(request: Request, name: str) -> Response:
    for_host.require_host(request.user)
    return cast(Response, for_host.download(request, name))
