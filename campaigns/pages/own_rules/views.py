"""The gallery of new rules, and the dialog in which one is written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.drawing.reads import ShowingStore
from campaigns.drawing.snapshots import snapshot_for
from campaigns.engine import access, service
from campaigns.models import Member
from campaigns.pages.base import BAD_INPUT, Request, Response, at_table, done, in_drawer, once
from campaigns.pages.own_rules.editor import Editor
from campaigns.pages.own_rules.listing import KINDS
from campaigns.pages.own_rules.trial import trial
from campaigns.table.own_rules.kinds import ModifierRule, OwnRule
from campaigns.table.own_rules.sentences import sentence
from systems.resolver import Missing, View, registry
from systems.resolver.declaring.reference import RuleExample
from systems.resolver.pieces.sheets import Head

DRAFT = "draft"


def _examples(view: View[Any]) -> Iterator[RuleExample]:
    for system in [*view.store.systems()[1:], registry.TABLE]:
        yield from registry.resolvers()[system].examples.values()


@require_safe
@at_table
def gallery(request: Request, member: Member) -> Response:
    access.require_gm(member.person)
    view: View[Any] = View(ShowingStore(snapshot_for(member, look_around=False)), member.person, registry.TABLE)
    examples = []
    for example in _examples(view):
        rule = KINDS[example.kind].model.model_validate(example.data())
        rule.head.name = str(example.name)
        examples.append((example, rule.label, sentence(view, rule)))
    context = {"member": member, "title": _("A new rule"), "kinds": KINDS, "examples": examples}
    return in_drawer(request, "table/own_rules/gallery.html", context)


def _start(view: View[Any], kind: type[OwnRule], piece: str, example: str) -> tuple[Head, dict[str, Any]]:
    if piece:
        rule = view.get(piece, kind)
        return rule.head, rule.model_dump(mode="json")
    found = next((each for each in _examples(view) if each.id == example and KINDS[each.kind].model is kind), None)
    return Head(DRAFT, str(found.name) if found else ""), found.data() if found else {}


@require_http_methods(["GET", "POST"])
@at_table
def edit(request: Request, member: Member, rule: str, piece: str = "") -> Response:
    access.require_gm(member.person)
    if (kind := KINDS.get(rule)) is None:
        raise Missing
    store, model = ShowingStore(snapshot_for(member, look_around=False)), kind.model
    view: View[Any] = View(store, member.person, registry.TABLE)
    head, data = _start(view, model, piece, request.GET.get("example", ""))
    editor = Editor(store, member.person, model, head, data, request.POST)
    submitted = request.method == "POST" and not ("preview" in request.GET or request.POST.keys() & {"add", "remove"})
    if submitted and editor.is_readable:
        which = {"piece": piece} if piece else {"kind": model.kind}
        params = which | editor.heading.form.values | {"data": editor.data()}
        saving = service.Request("table.edit" if piece else "table.create", params, from_page=True)
        try:
            return done(once(request, member, lambda: service.perform(member, saving).seq))
        except BAD_INPUT as problem:
            editor.blame(problem)
    draft = editor.draft()
    editor.read_formulas_back(draft)
    context: dict[str, Any] = {
        "member": member,
        "title": model.label,
        "help": kind.help,
        "sentence": sentence(view, draft),
    }
    if isinstance(draft, ModifierRule):
        draft.head.hidden = False
        context["trial"] = trial(store, member.person, draft, request.POST)
    return in_drawer(request, "table/own_rules/editor.html", context | editor.layout(), 422 if submitted else 200)
