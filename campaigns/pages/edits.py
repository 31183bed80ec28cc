"""Editing a sheet in place: one field at a time, or one row of a list in a dialog."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from pydantic import BaseModel

from campaigns import paths
from campaigns.engine import service
from campaigns.engine.store import CampaignStore, locked
from campaigns.forms.form import Form, as_typed, messages_of
from campaigns.log.change_wording import shown_value
from campaigns.models import Member
from campaigns.pages.base import (
    BAD_INPUT,
    Request,
    Response,
    at_table,
    done,
    draft_of,
    in_drawer,
    json_value,
    once,
    saved,
)
from campaigns.secrecy.pieces import SeenPiece, see_piece
from campaigns.table.editing import EditParams
from campaigns.table.one_line import adding, lists
from systems.resolver import UNNAMED, Forbidden, Invalid, Missing, View
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.refusals import Problem, Stale

HEAD = ("name", "owner", "hidden")


def field_form(store: CampaignStore, member: Member, piece: SeenPiece, path: str) -> Form:
    model: type[BaseModel] = EditParams if path in HEAD else piece.model
    return Form(model, View(store, member.person, piece.system), piece.values, context={"actor": piece.id})


def _editable(store: CampaignStore, member: Member, key: str) -> SeenPiece:
    piece = see_piece(store, key, member.person)
    if not piece.editable:
        raise Forbidden(_("That is for whoever plays {name} to decide.").format(name=piece.name))
    return piece


def _edit(member: Member, piece: SeenPiece, path: str, value: Any, seen: Any) -> int:
    change = paths.nested(path, value)
    params = {"piece": piece.id} | (change if path in HEAD else {"data": change})
    return service.perform(
        member, service.Request("table.edit", params, expect={piece.id: paths.nested(path, seen)})
    ).seq


@transaction.atomic
def _rework(member: Member, piece: SeenPiece, path: str, change: Callable[[Any], Any]) -> tuple[int, Any]:
    """Works the new value out from the stored one under the campaign's lock, so that edits at once all count."""
    store, member = locked(member)
    stored = paths.read(_editable(store, member, piece.id).values, path)
    value = change(stored)
    return _edit(member, piece, path, value, stored), value


def field_errors(request: Request, form: Form, **context: Any) -> Response:
    errors = [text for texts in form.errors.values() for text in texts]
    return render(request, "table/field.html#errors", {"errors": errors, **context}, status=422)


@require_POST
@at_table
def field(request: Request, member: Member, piece: str) -> Response:
    """Saves one field, provided it still holds what the page showed when the typing began.

    An adjustment of a running total applies to whatever it holds by now.
    """
    store, path = CampaignStore(member.campaign), request.POST.get("shown", "")
    seen_piece = _editable(store, member, piece)
    form = field_form(store, member, seen_piece, path)
    is_total = "total" in request.POST
    by = form.read_total(request.POST, path) if is_total else None
    if not is_total:
        form.read(request.POST)
    value = paths.read(form.values, path)
    if value is paths.ABSENT:
        raise Missing

    def save() -> tuple[int, Any]:
        if by is not None:
            return _rework(member, seen_piece, path, lambda stored: round((stored or 0) + by, 6))
        return _edit(member, seen_piece, path, value, json_value(request.POST.get("seen"), None)), value

    try:
        if not form.errors:
            seq, held = once(request, member, save)
            return saved(seq, held, text=as_typed(held) if is_total else "")
    except Stale:
        theirs = paths.read(see_piece(CampaignStore(member.campaign), piece, member.person).values, path)
        shown = shown_value(shapes_along(form.model, path)[-1], theirs)
        return field_errors(request, form, conflict={"shown": shown, "value": json.dumps(theirs)})
    except Problem as problem:
        form.blame(problem)
    return field_errors(request, form)


@require_http_methods(["GET", "POST"])
@at_table
def row(request: Request, member: Member, piece: str, path: str) -> Response:
    """Adds, changes or removes one row. It is found by what it held, so other rows may change meanwhile."""
    store, sent = CampaignStore(member.campaign), request.POST or request.GET
    seen_piece = _editable(store, member, piece)
    along, rows = shapes_along(seen_piece.model, path), paths.read(seen_piece.data, path)
    if not isinstance(rows, list) or not along[-1].model:
        raise Missing
    model, old = along[-1].model, draft_of(along[-1].model, sent.get("row"))
    blank = {name: "" for name, info in model.model_fields.items() if info.default == UNNAMED}
    form = Form(model, View(store, member.person, seen_piece.system), old or blank, context={"actor": piece})
    form.read(request.POST)
    submitted = request.method == "POST" and "preview" not in request.GET
    if submitted and ("remove" in sent or not form.errors):
        change = partial(_with_row, old=old, new=None if "remove" in sent else form.values)
        try:
            return done(once(request, member, lambda: _rework(member, seen_piece, path, change)[0]))
        except Stale as stale:
            form.errors[""], old = [stale.detail], {}
        except Problem as problem:
            form.blame(problem, under=f"data.{path}.{rows.index(old) if old in rows else len(rows)}.")
    inputs = form.inputs()
    context = {
        "title": along[-1].about.label,
        "system": seen_piece.system,
        "subject": [seen_piece.name],
        "inputs": inputs,
        "errors": form.errors_beside(inputs),
        "row": json.dumps(old) if old else "",
        "previewed": any(each.about.formula for each in inputs),
    }
    if not old and (named := adding.named_rows(seen_piece.model, path, form.view.options)) and lists.rating_of(named):
        context["line_example"] = lists.example(named)
    return in_drawer(request, "table/row_dialog.html", context, status=422 if submitted else 200)


@require_POST
@at_table
def line(request: Request, member: Member, piece: str, path: str) -> Response:
    """Adds the rows that are typed in one line."""
    params = {"piece": piece, "field": path, "line": request.POST.get("line", "").strip()}
    try:
        if not params["line"]:
            raise Invalid(_("This is required."))
        return done(
            once(request, member, lambda: service.perform(member, service.Request("table.edit_list", params)).seq)
        )
    except BAD_INPUT as problem:
        return render(request, "table/field.html#errors", {"errors": messages_of(problem)}, status=422)


def _with_row(rows: list[Any], old: dict[str, Any], new: dict[str, Any] | None) -> list[Any]:
    if old and old not in rows:
        raise Stale(_("Someone changed this row meanwhile. Save again to add yours as a new one."))
    place = rows.index(old) if old else len(rows)
    return [*rows[:place], *([] if new is None else [new]), *rows[place + 1 :]]
