"""The house-rules page, generated from each system's options, and the campaign's own settings."""

from __future__ import annotations

import json
from typing import Any

from django.contrib import messages
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import paths
from campaigns.drawing.pages import Page
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access
from campaigns.engine.settings import settings_of
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Form
from campaigns.log.change_wording import field_label, shown_value
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, done
from campaigns.pages.data import uploaded
from campaigns.pages.edits import field_errors
from campaigns.pages.live import live_page
from campaigns.setup import configuration
from campaigns.table.settings import Settings
from campaigns.transfer import rule_files
from campaigns.transfer.files import attachment
from systems.resolver import Missing, View, registry
from systems.resolver.values.fields import shapes_along


def _form(store: CampaignStore, member: Member, system: str) -> Form:
    """For one system's options or, under the table's id, for the campaign's settings."""
    if system not in store.systems():
        raise Missing
    settings, view = settings_of(store.campaign), View[Any](store, member.person, system)
    if system == registry.TABLE:
        return Form(Settings, view, settings)
    return Form(registry.games()[system].options, view, settings["options"][system])


def _section(store: CampaignStore, member: Member, system: str) -> dict[str, Any]:
    form, resolver = _form(store, member, system), registry.resolvers()[system]
    defaults = resolver.options().model_dump(mode="json")
    rules = []
    for each in form.inputs(skip=["options"]):
        each.scope, default = system, paths.read(defaults, each.path)
        along = shapes_along(form.model, each.path)
        rules.append(
            {
                "input": each,
                "label": field_label(form.model, each.path),
                "help": next((shape.about.help for shape in reversed(along) if shape.about.help), ""),
                "ruling": any(shape.about.ruling for shape in along),
                "seen": json.dumps(each.value),
                "shown": ", ".join(str(label) for _value, label, chosen in each.choices if chosen)
                or shown_value(each.shape, each.value),
                "default": None if default is paths.ABSENT else shown_value(each.shape, default),
                "changed": default is not paths.ABSENT and default != each.value,
            }
        )
    return {"system": resolver, "rules": rules}


@require_safe
@at_table
def house_rules(request: Request, member: Member) -> Response:
    snapshot = snapshot_for(member)
    store = CampaignStore(snapshot.campaign)
    sections = [_section(store, member, system) for system in (*store.systems()[1:], registry.TABLE)]
    return live_page(request, member, "table/house_rules.html", Page("house_rules"), snapshot, sections=sections)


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
            return done(configuration.change(member, patch).seq, saved=json.dumps(value))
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
        return Response(rule_files.write(member.campaign), "application/json", headers=headers)
    try:
        loaded = rule_files.load(member, uploaded(request, rule_files.MAX_BYTES))
    except BAD_INPUT as problem:
        messages.error(request, _("Nothing was loaded. {reason}").format(reason=problem.detail))
    else:
        names = ", ".join(str(registry.games()[system].name) for system in loaded)
        messages.success(request, _("House rules loaded: {systems}.").format(systems=names))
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
