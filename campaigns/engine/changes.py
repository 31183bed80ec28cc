"""What differs between two states of a piece, field by field, and who may see each difference."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from campaigns import paths
from campaigns.engine.store import schema_of
from campaigns.table.own_rules.gauges import PREFIX, SheetNames
from systems.resolver import EVERYONE, GM, Audience, Sheet, View
from systems.resolver.pieces.sheets import AT_A_GLANCE, has_ours, takes_gauges

HEAD_FIELDS = ("deleted", "name", "owner", "hidden")
"""A change names these like data fields, so no kind may have a field of the same name."""


def piece_changes(before: Sheet | None, after: Sheet, view: View[Any]) -> list[dict[str, Any]]:
    about = {"piece": after.id, "kind": after.kind, "name": after.head.name, "schema": schema_of(type(after))}
    changes = [
        {**about, "field": path, "before": old, "after": new, "audience": audience.stored()}
        for path, old, new, audience in (_edits(before, after) if before else _birth(after))
    ]
    if takes_gauges(type(after)):
        changes = [each for each in changes if each["field"].partition(".")[0] != "gauges"]
        changes += [about | each for each in _gauge_changes(before, after, view)]
    if before and (old := before.condition()) != (new := after.condition()):
        audience = (before.known_to() & after.known_to()).stored()
        values = {"before": old and old.value, "after": new and new.value, "word": new and new.code}
        changes.append({**about, "field": "condition", **values, "audience": audience, "derived": True})
    # Whoever only learns that a piece is gone from sight must not learn what it was renamed to.
    if before and before.head.name != after.head.name and after.known_to() != EVERYONE:
        changes = [change | {"name": before.head.name} for change in changes]
    return changes


def _gauge_changes(before: Any, after: Any, view: View[Any]) -> Iterator[dict[str, Any]]:
    """Each gauge apart, so that undoing one leaves the others. `gauge` gives the log its name and its start."""
    then = before.gauges if before else {}
    for key in (key for key in then | after.gauges if then.get(key) != after.gauges.get(key)):
        unmoved = SheetNames(view, after.model_copy(update={"gauges": after.gauges | {key: None}})).reading(key)
        audience = after.shown_to("gauges") & after.known_to() if unmoved and not unmoved.hidden else GM
        change = {"field": PREFIX + key, "before": then.get(key), "after": after.gauges.get(key)}
        told = {"gauge": [unmoved.name, unmoved.value]} if unmoved else {}
        yield change | told | {"audience": audience.stored()}


def _birth(sheet: Sheet) -> Iterator[tuple[str, Any, Any, Audience]]:
    for name in HEAD_FIELDS:
        yield name, None, getattr(sheet.head, name), sheet.known_to()
    for path, value in paths.leaves(sheet.model_dump(mode="json")):
        yield path, None, value, sheet.shown_to(path) & sheet.known_to()


def _edits(before: Sheet, after: Sheet) -> Iterator[tuple[str, Any, Any, Audience]]:
    knew_and_knows = before.known_to() & after.known_to()
    for name in HEAD_FIELDS:
        old, new = getattr(before.head, name), getattr(after.head, name)
        if old != new:
            yield name, old, new, before.known_to() | after.known_to() if name == "hidden" else knew_and_knows
    for path, old, new in paths.differences(before.model_dump(mode="json"), after.model_dump(mode="json")):
        # Offering a character opens its sheet, so that change itself is news to those it opens it to.
        opened = (
            path in ("offered", "archived")
            or (path == "leading" and has_ours(type(after), path))
            or (path in AT_A_GLANCE and bool(new))
        )
        audience = (
            before.shown_to(path) | after.shown_to(path) if opened else before.shown_to(path) & after.shown_to(path)
        )
        yield path, old, new, audience & knew_and_knows


def campaign_changes(before: dict[str, Any], after: dict[str, Any]) -> list[dict[str, Any]]:
    """Changes to the campaign's own settings, which have no piece and which every member may read."""
    flat_before = dict(paths.leaves(before))
    return [
        {"piece": None, "field": path, "before": flat_before[path], "after": value, "audience": EVERYONE.stored()}
        for path, value in paths.leaves(after)
        if path in flat_before and flat_before[path] != value
    ]
