"""A query's answer in the drawer, drawn by its system's template, under the form for its params."""

import json

from django.views.decorators.http import require_http_methods

from campaigns import paths
from campaigns.engine import access, queries
from campaigns.engine.store import CampaignStore
from campaigns.forms.form import Form
from campaigns.models import Member
from campaigns.pages.base import Request, Response, at_table, draft_of, in_drawer
from campaigns.pages.plain_sheets import labelled_values
from systems.resolver import View, registry
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.refusals import Problem


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def query(request: Request, member: Member, query: str) -> Response:
    """A POST is for params that are too long for an address. It changes nothing either."""
    store, sent = CampaignStore(member.campaign), request.POST or request.GET
    operation = access.find_operation(store, registry.queries(), query)
    preset = draft_of(operation.params, sent.get("preset"))
    form = Form(operation.params, View(store, member.person, operation.system), preset)
    form.read(sent)
    given = ((path, shapes_along(operation.params, path)) for path, _value in paths.leaves(preset))
    pieces = [path for path, along in given if along and along[-1].about.refers_to]
    form.inputs(skip=pieces)
    answer = None
    try:
        answer = None if form.errors else queries.query(store, member.person, query, form.values)
    except Problem as problem:
        form.blame(problem)
    inputs = form.inputs(skip=pieces)
    context = {
        "member": member,
        "action": operation,
        "title": operation.label,
        "preset": json.dumps(preset),
        "params": form.values,
        "inputs": inputs,
        "errors": form.errors_beside(inputs),
        "answer": answer,
        "template": [f"{query.replace('.', '/')}.html", "table/plain/answer.html"],
        "labelled": labelled_values(answer) if answer else [],
    }
    return in_drawer(request, "table/query_dialog.html", context)
