"""The house-rules page, generated from each system's options, and the campaign's own settings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import paths
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access
from campaigns.engine.settings import settings_of
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Form
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, saved
from campaigns.pages.data import uploaded
from campaigns.pages.edits import field_errors
from campaigns.pages.figures import Figures, stems_of
from campaigns.pages.live import live_page
from campaigns.setup import configuration
from campaigns.table.settings import Settings
from campaigns.transfer import rule_files
from campaigns.transfer.files import attachment
from campaigns.web.slow_work import leave_long_upload_to_child
from systems.resolver import Missing, View, registry

MOST_FOUND = 30


def _form(store: CampaignStore, member: Member, system: str) -> Form:
    """For one system's options or, under the table's id, for the campaign's settings."""
    if system not in store.systems():
        raise Missing
    view = View[Any](store, member.person, system)
    if system == registry.TABLE:
        return Form(Settings, view, settings_of(store.campaign))
    return Form(registry.games()[system].options, view, store.options(system).model_dump(mode="json"))


def _chapters(listings: Sequence[Figures], wanted: str) -> dict[str, Any]:
    """Each system is open at its first chapter, unless `wanted` names another."""
    sections = []
    for each in listings:
        chapters = each.chapters
        key = next((key for key in chapters if wanted == f"{each.system.id}.{key}"), next(iter(chapters), ""))
        sections.append((each.system, chapters, key, each.in_chapter(key)))
    return {"sections": sections}


def _found(listings: Sequence[Figures], search: str) -> dict[str, Any]:
    found, matches, stems = [], 0, stems_of(search)
    for each in listings:
        for title, figures in each.found(stems):
            found += [(each.system, title, figures[: MOST_FOUND - matches])] if matches < MOST_FOUND else []
            matches += len(figures)
    return {"search": search, "found": found, "matches": matches, "more": matches > MOST_FOUND}


@require_safe
@at_table
def house_rules(request: Request, member: Member) -> Response:
    snapshot = snapshot_for(member)
    store, search = CampaignStore(snapshot.campaign), request.GET.get("search", "").strip()[:100]
    systems = (*store.systems()[1:], registry.TABLE)
    listings = [Figures(registry.resolvers()[system], _form(store, member, system)) for system in systems]
    context = _found(listings, search) if search else _chapters(listings, request.GET.get("chapter", ""))
    context["changed"] = [(each.system, cell) for each in listings for cell in each.changed]
    return live_page(request, member, "table/house_rules.html", Page("house_rules"), snapshot, **context)


@require_POST
@at_table
def set_rule(request: Request, member: Member, system: str) -> Response:
    form, path = _form(CampaignStore(member.campaign), member, system), request.POST.get("shown", "")
    form.read(request.POST)
    if reset := request.POST.get("reset"):
        path, form.values = reset, registry.resolvers()[system].options().model_dump(mode="json")
    value = paths.read(form.values, path)
    if value is paths.ABSENT:
        raise Missing
    patch = paths.nested(path if system == registry.TABLE else f"options.{system}.{path}", value)
    try:
        if not form.errors:
            return saved(configuration.change(member, patch).seq, value)
    except BAD_INPUT as problem:
        if reset:
            raise
        form.blame(problem)
    return field_errors(request, form)


@require_http_methods(["GET", "POST"])
@at_table
def rule_file(request: Request, member: Member) -> Response:
    if request.method == "GET":
        headers = attachment(member.campaign.name, ".rules.json")
        return Response(rule_files.write(member), "application/json", headers=headers)
    access.require_gm(member.person)
    leave_long_upload_to_child(request)
    preview = "preview" in request.GET
    try:
        loading = rule_files.load(member, uploaded(request, rule_files.MAX_BYTES), preview=preview)
    except BAD_INPUT as problem:
        if preview:
            return render(request, "table/rule_file.html", {"error": problem.detail}, status=422)
        messages.error(request, _("Nothing was loaded. {reason}").format(reason=problem.detail))
    else:
        if preview:
            return render(request, "table/rule_file.html", {"loading": loading})
        messages.success(request, _("The house rules are loaded."))
    return redirect("house_rules", member.campaign_id)


@require_POST
@at_table
def delete_campaign(request: Request, member: Member) -> Response:
    access.require_gm(member.person)
    if request.POST.get("name", "").strip() != member.campaign.name:
        messages.error(request, _("That is not the campaign's name, so nothing was deleted."))
        return redirect("house_rules", member.campaign_id)
    configuration.delete(member)
    messages.info(request, _("The campaign has been deleted."))
    return redirect("home")
