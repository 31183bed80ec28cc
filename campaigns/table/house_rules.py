"""Reads house rules that were stored under any schema of a system's options."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, ValidationError

from campaigns import paths
from systems.resolver import HouseRules, Message, registry

RULES_LOST = Message(
    "table.rules_lost", _("{systems}: the file’s unknown or invalid house rules gave way to the defaults.")
)
RULES_LOADED = Message(
    "table.rules_loaded", _("A file of house rules is loaded. The House rules page shows them."), place="quiet"
)

logger = logging.getLogger(__name__)

_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
"""Pydantic's own error is a `ValueError`. The others come from a validator that meets a shape it does not expect."""


def _upgrades(system: str) -> Sequence[Callable[[dict[str, Any]], dict[str, Any]]]:
    return getattr(registry.resolvers()[system].options, "upgrades", ())


def options_schema(system: str) -> int:
    return len(_upgrades(system)) + 1


def upgraded(system: str, stored: dict[str, Any], schema: int) -> dict[str, Any]:
    """In the present schema, though not yet checked. An upgrade that fails on them is skipped."""
    for upgrade in _upgrades(system)[schema - 1 :]:
        try:
            stored = dict(upgrade(deepcopy(stored)))
        except Exception:
            logger.warning("An upgrade of the options of %s failed, and was skipped.", system, exc_info=True)
    return stored


def read_options(system: str, stored: Any, schema: int) -> Any:
    """A system's options. One that is unknown or no longer valid gives way to its default, and the others stay."""
    model = registry.resolvers()[system].options
    given = upgraded(system, stored, schema) if stored and isinstance(stored, dict) else {}
    try:
        return model.model_validate(given)
    except _UNREADABLE:
        return _with_defaults(model, _sound(model, dict(paths.leaves(given))))


def as_stored(options: BaseModel) -> dict[str, Any]:
    """Of the book's figures, only those that are changed: the row is read on every request."""
    values = options.model_dump(mode="json")
    if isinstance(options, HouseRules) and "book" in values:
        usual, book = type(options)().model_dump(mode="json")["book"], values.pop("book")
        for path, _usual, value in paths.differences(usual, book, "book."):
            paths.write(values, path, value)
    return values


def reads_whole(system: str, stored: dict[str, Any], schema: int) -> bool:
    """Whether `read_options` keeps every one of these."""
    return not _faults(registry.resolvers()[system].options, dict(paths.leaves(upgraded(system, stored, schema))))


def _with_defaults(model: type[BaseModel], values: Mapping[str, Any]) -> BaseModel:
    data = model().model_dump(mode="json")
    for path, value in values.items():
        paths.write(data, path, value)
    return model.model_validate(data)


def _faults(model: type[BaseModel], values: Mapping[str, Any]) -> list[str]:
    """The paths that are blamed, each ending in a dot. A fault of the whole has an empty one."""
    try:
        _with_defaults(model, values)
    except ValidationError as failure:
        return ["".join(f"{step}." for step in error["loc"]) for error in failure.errors()]
    except _UNREADABLE:
        return [""]
    return []


def _sound(model: type[BaseModel], values: dict[str, Any]) -> dict[str, Any]:
    """As many of these values, by path, as the model takes together."""
    faults = [fault for fault in _faults(model, values) if fault]
    kept = {
        path: value
        for path, value in values.items()
        if not any(f"{path}.".startswith(fault) or fault.startswith(f"{path}.") for fault in faults)
    }
    if _faults(model, kept):
        kept = {}
    # A rule between several options blames none in particular, so each gets a turn, and another once the rest are in.
    for path in [*values, *values]:
        if path not in kept and not _faults(model, kept | {path: values[path]}):
            kept[path] = values[path]
    return kept


def system_changed(change: Mapping[str, Any]) -> str | None:
    """The installed system whose house rule a change of settings is about, if it is about one."""
    match change["field"].split(".", 2):
        case ["options", system, _path] if system in registry.games():
            return str(system)
    return None


def upgraded_changes(changes: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """One event's changes of settings, in the present schemas. Those of a rule that an upgrade drops are left out."""
    current: list[dict[str, Any]] = []
    older: dict[tuple[str, int], list[dict[str, Any]]] = {}
    for change in changes:
        system, schema = system_changed(change), change.get("schema", 1)
        if system and schema < options_schema(system):
            older.setdefault((system, schema), []).append(change)
        else:
            current.append(change)
    for (system, schema), group in older.items():
        before, after = (upgraded(system, _side(group, side), schema) for side in ("before", "after"))
        current += [
            {"piece": None, "field": f"options.{system}.{path}", "before": old, "after": new}
            for path, old, new in paths.differences(before, after)
        ]
    return current


def _side(changes: list[dict[str, Any]], side: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for change in changes:
        paths.write(values, change["field"].split(".", 2)[2], deepcopy(change[side]))
    return values
