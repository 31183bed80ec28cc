"""Explains an event by its changes, where no rule has: a hand edit, an undo, what a secret left behind."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from campaigns.log.wording import decimal
from campaigns.secrecy.events import SeenEvent
from campaigns.table.settings import Settings
from systems.resolver import Line, Message, Word, registry
from systems.resolver.values.fields import Shape, shapes, shapes_along

APPEARS = Message("table.appears", _("{name} is now on the table."))
VANISHES = Message("table.vanishes", _("{name} is no longer on the table."))
HANDED_OVER = Message("table.handed_over", _("{name} changes hands."))
CHANGED = Message("table.changed", _("{name} · {field}: {before} → {after}"))
REWRITTEN = Message("table.rewritten", _("{name} · {field}: edited"))
LOOKS = Message("table.looks", _("{name}: {condition}"))
NOTHING = Message("table.nothing", _("Nothing that shows has changed."))

_LONGEST_QUOTED = 60


def explanation(event: SeenEvent) -> list[Any]:
    """The lines that tell this event to its reader."""
    if event.lines and not event.undoes:
        return event.lines
    told = [
        line
        for piece, changes in groupby(event.changes, key=lambda change: change["piece"])
        for line in (_of_piece(list(changes)) if piece else map(_of_setting, changes))
    ]
    return [*event.lines, *told] or [NOTHING()]


def field_label(model: type[BaseModel], path: str) -> str:
    head = {"name": _("Name"), "owner": _("Played by"), "hidden": _("Hidden from the players"), "deleted": _("Deleted")}
    labels = [str(shape.about.label) for shape in shapes_along(model, path) if shape.about.label]
    return ", ".join(labels) or str(head.get(path, ""))


def _of_piece(changes: list[dict[str, Any]]) -> Iterator[Line]:
    kind = registry.kinds().get(changes[0]["kind"])
    if kind is None or kind.rules_only:
        return
    name = {"name": str(kind.label) if kind.single else changes[0]["name"]}
    for change in changes:
        path = change["field"]
        if path in ("deleted", "hidden"):
            yield Line((VANISHES if change["after"] else APPEARS).code, {"name": name})
            if path == "deleted":
                return
        elif path == "owner":
            yield Line(HANDED_OVER.code, {"name": name})
        elif change.get("derived"):
            yield Line(LOOKS.code, {"name": name, "condition": change["word"] and {"word": change["word"]}})
        elif path == "offered" and any(each["field"] == "owner" for each in changes):
            continue  # which a handing-over implies
        elif label := field_label(kind, path):
            yield _of_field(name, label, next(reversed(shapes_along(kind, path)), None), change)


def _of_setting(change: Mapping[str, Any]) -> Line:
    path = change["field"]
    if path == "systems":
        change = {side: [str(_system_name(system)) for system in change[side]] for side in ("before", "after")}
    if not path.startswith("options."):
        return _of_field({"name": gettext("Campaign")}, field_label(Settings, path), shapes(Settings)[path], change)
    _options, system, path = path.split(".", 2)
    options = registry.games()[system].options if system in registry.games() else BaseModel
    shape = next(reversed(shapes_along(options, path)), None)
    return _of_field({"name": gettext("House rules")}, field_label(options, path) or path, shape, change)


def _system_name(system: str) -> Any:
    return registry.games()[system].name if system in registry.games() else system


def _of_field(name: dict[str, str], label: str, shape: Shape | None, change: Mapping[str, Any]) -> Line:
    before, after = (shown_value(shape, change[side]) for side in ("before", "after"))
    if before == after or max(len(before), len(after)) > _LONGEST_QUOTED or (shape and shape.about.lines > 1):
        return Line(REWRITTEN.code, {"name": name, "field": label})
    return Line(CHANGED.code, {"name": name, "field": label, "before": before, "after": after})


def shown_value(shape: Shape | None, value: Any) -> str:
    """A stored value, in words. Ids and rows without a name have none."""
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if value in (None, "", []):
        return "—"
    if shape and shape.about.refers_to:
        return "…"
    if isinstance(value, float):
        return decimal(value)
    if isinstance(value, list):
        return ", ".join(shown_value(shape, item) for item in value)
    if isinstance(value, dict):
        key = next((key for key in ("name", "text", "description") if value.get(key)), None)
        inner = shapes(shape.model).get(key or "") if shape and shape.model else None
        return shown_value(inner, value[key]) if key else "…"
    if shape is None:
        return str(value)
    words = shape.type if isinstance(shape.type, type) and issubclass(shape.type, Word) else shape.about.words
    return next((str(word.label) for word in words if word == value), str(value))
