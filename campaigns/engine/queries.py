"""Odds and queries: they take no lock, and cannot change what they read."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from typing import Any

from django.utils.translation import gettext as _

from campaigns.engine import access
from campaigns.engine.store import CampaignStore
from campaigns.table.requests import answered_by, on_its_terms
from systems.resolver import Forbidden, Line, Missing, Model, Odds, Person, Table, View, Who, registry
from systems.resolver.pieces.references import references
from systems.resolver.pieces.store import ReadOnlyStore
from systems.resolver.play.operations import Operation
from systems.resolver.values.validation import validate


def odds(
    store: CampaignStore, viewer: Person, key: str, given: Any, *, ticked: Sequence[str] = (), or_terms: bool = False
) -> tuple[Odds, list[Line]]:
    """The exact odds of an action, and the lines that explain them.

    With `or_terms`, odds that hang on a secret come back empty, with the lines that were said before it was needed.
    """
    action = access.find_operation(store, registry.actions(), key)
    if action.odds is None:
        raise Missing(_("This action has no odds."))
    view, params = _prepare_reading(store, viewer, action, given)
    table: Table[Any] = Table(store, viewer, action.system)
    access.check_modifiers(table, ticked)
    asked = answered_by(table, action, params)
    view.action, view.ticked = action.id, [*ticked, *(asked.modifiers if asked else ())]
    chances: Odds = {}
    with suppress(Forbidden) if or_terms else nullcontext():
        chances = action.odds(view, params)
    return chances, [line for line in [*view.lines, *view.reasons.values()] if viewer in line.audience]


def query(store: CampaignStore, viewer: Person, key: str, given: Any) -> Model:
    operation = access.find_operation(store, registry.queries(), key)
    if operation.who is not Who.PLAYERS:
        access.require_gm(viewer)
    answer: Model = operation.function(*_prepare_reading(store, viewer, operation, given))
    return answer


def _prepare_reading(store: CampaignStore, viewer: Person, operation: Operation, given: Any) -> tuple[View[Any], Model]:
    params = validate(operation.params, given)
    store.preload_for_action(reference.id for reference in references(params))
    table: Table[Any] = Table(store, viewer, operation.system)
    asked = answered_by(table, operation, params)
    access.check_params(table, asked.without_terms(operation, params) if asked else params, acting=False)
    return View(ReadOnlyStore(store), viewer, operation.system), on_its_terms(table, operation, params)
