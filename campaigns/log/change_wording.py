"""Explains an event by its changes, where no rule has: a hand edit, an undo, what a secret left behind."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from campaigns.log.differences import difference, entry_shape, is_mapping, key_label
from campaigns.log.value_wording import shown_value
from campaigns.log.wording import spelled_out
from campaigns.secrecy.events import SeenEvent
from campaigns.table.archiving import BROUGHT_BACK, PUT_AWAY
from campaigns.table.characters.holders import CommonStock
from campaigns.table.house_rules import system_changed, upgraded_changes
from campaigns.table.notebook.pages import Page
from campaigns.table.own_rules.kinds import OwnRule
from campaigns.table.own_rules.reasons import REASONS
from campaigns.table.settings import Settings
from systems.resolver import CharacterSheet, Line, Message, Sheet, registry
from systems.resolver.values.fields import Shape, shapes_along

__all__ = ["NOTHING", "explanation", "field_label", "of_settings", "reasons", "shown_value"]

APPEARS = Message("table.appears", _("{name} is now on the table."))
VANISHES = Message("table.vanishes", _("{name} is no longer on the table."))
ENTERS = Message("table.enters", pgettext_lazy("a character", "{name} is now on the table."))
EXITS = Message("table.exits", pgettext_lazy("a character", "{name} is no longer on the table."))
RULE_COMES = Message("table.rule_comes", _("New house rule: {name}."))
RULE_GOES = Message("table.rule_goes", _("The house rule {name} is withdrawn."))
PAGE_COMES = Message("table.page_comes", _("New in the notebook: {name}."))
PAGE_GOES = Message("table.page_goes", _("{name} is put out of sight."))
PAGE_READERS = Message("table.page_readers", _("{name} is now shown to different people."))
HANDED_OVER = Message("table.handed_over", _("{name} changes hands."))
CHANGED = Message("table.changed", _("{name} · {field}: {before} → {after}"))
REWRITTEN = Message("table.rewritten", _("{name} · {field}: edited"))
DIFFERS = Message("table.differs", _("{name} · {field}: {difference}"))
LOOKS = Message("table.looks", _("{name}: {condition}"))
NOTHING = Message("table.nothing", _("Nothing that shows has changed."))

_LONGEST_QUOTED = 60
_IN_PLAIN_WORDS = ("name", "enabled", "who", "optional", "offered", "crossing")
"""A house rule's other fields hold ids, its formulas aside."""
_EDITS = ("table.edit", "table.adjust")


def explanation(event: SeenEvent) -> list[Any]:
    """The lines that tell this event to its reader."""
    lines = [line for line in event.lines if line["code"] not in REASONS]
    if lines and not event.undoes and event.action not in _EDITS:
        return lines
    changes = event.changes
    if lines and not event.undoes:  # an edit that set off a trigger, whose lines tell the rest
        changes = [each for each in changes if each["piece"] in event.pieces and _was_edited(event, each)]
    told = [
        line
        for piece, changes in groupby(changes, key=lambda change: change["piece"])
        for line in (_of_piece if piece else of_settings)(list(changes))
    ]
    return ([*lines, *told] if event.undoes else [*told, *lines]) or [NOTHING()]


def reasons(event: SeenEvent) -> list[Any]:
    """Why each of the table's own rules did or did not apply."""
    return [line for line in event.lines if line["code"] in REASONS]


def _was_edited(event: SeenEvent, change: Mapping[str, Any]) -> bool:
    """Rather than moved by a trigger, as a line says."""
    moved = [line["values"].get("what", {}).get("values", {}) for line in event.lines]
    return not any(each.get("after") == change["after"] and "number" in each for each in moved)


def field_label(model: type[BaseModel], path: str, skip: int = 0) -> str:
    """The labels along a path, less the first `skip`."""
    head = {"name": _("Name"), "owner": _("Played by"), "hidden": _("Hidden from the players"), "deleted": _("Deleted")}
    along = shapes_along(model, path)
    if along and along[-1].keyed_by_name and len(along) == path.count("."):
        return path.rpartition(".")[2]
    labels = [str(shape.about.label) for shape in along[skip:] if shape.about.label]
    return ", ".join(labels) or str(head.get(path, ""))


def _of_piece(changes: list[dict[str, Any]]) -> Iterator[Line]:
    # Of a kind that is gone, only the pieces that had a name of their own are worth telling of.
    kind = registry.kinds().get(changes[0]["kind"], Sheet)
    if kind.rules_only or (kind is Sheet and not changes[0]["name"]):
        return
    name = {"name": str(kind.label) if kind.single else changes[0]["name"]}
    come, gone = (RULE_COMES, RULE_GOES) if issubclass(kind, OwnRule) else (APPEARS, VANISHES)
    come, gone = (ENTERS, EXITS) if issubclass(kind, CharacterSheet) else (come, gone)
    come, gone = (PAGE_COMES, PAGE_GOES) if kind is Page else (come, gone)
    if kind is CommonStock and changes[0]["before"] is None:  # it is made by what is first put in it
        changes = [each for each in changes if each["field"] in kind.model_fields and each["after"]]
    for change in changes:
        path = change["field"]
        if kind is Page and path == "shown_to":
            yield Line(PAGE_READERS.code, {"name": name})
        elif path in ("deleted", "hidden"):
            yield Line((gone if change["after"] else come).code, {"name": name})
            if path == "deleted":
                return
        elif path == kind.put_away_by:
            yield Line((PUT_AWAY if change["after"] else BROUGHT_BACK).code, {"names": name})
        elif path == "owner":
            yield Line(HANDED_OVER.code, {"name": name})
        elif change.get("derived"):
            yield Line(LOOKS.code, {"name": name, "condition": change.get("word") and {"word": change["word"]}})
        elif gauge := change.get("gauge"):
            before, after = (gauge[1] if change[side] is None else change[side] for side in ("before", "after"))
            yield Line(CHANGED.code, {"name": name, "field": gauge[0], "before": before, "after": after})
        elif path == "offered" and any(each["field"] == "owner" for each in changes):
            continue  # which a handing-over implies
        elif issubclass(kind, OwnRule) and path not in _IN_PLAIN_WORDS + kind.formulas:
            yield Line(REWRITTEN.code, {"name": name, "field": field_label(kind, path)})
        elif label := field_label(kind, path):
            yield _of_path(name, label, kind, change)
        elif not shapes_along(kind, path):
            yield Line(REWRITTEN.code, {"name": name, "field": gettext("a former field")})


def _of_path(name: dict[str, str], label: str, kind: type[Sheet], change: Mapping[str, Any]) -> Line:
    """A change to one key of a mapping says which."""
    along = shapes_along(kind, change["field"])
    shape, keys = next(reversed(along), None), change["field"].split(".")[len(along) :]
    if shape and is_mapping(shape) and len(keys) == 1:
        key = "" if shape.keyed_by_name else key_label(shape, keys[0])
        label, shape = ", ".join(filter(None, [label, key])), shape if shape.about.refers_to else entry_shape(shape)
    return _of_field(name, label, shape, change)


def of_settings(changes: list[dict[str, Any]]) -> Iterator[Line]:
    return map(_of_setting, upgraded_changes(changes) or changes)


def _of_setting(change: Mapping[str, Any]) -> Line:
    path = change["field"]
    name = {"name": gettext("House rules") if path.startswith("options.") else gettext("Campaign")}
    model: type[BaseModel] = Settings
    if system := system_changed(change):
        model, path = registry.games()[system].options, path.split(".", 2)[2]
    elif path == "systems":
        change = {side: ", ".join(_system_names(change[side])) for side in ("before", "after")}
    along = shapes_along(model, path)
    if not along or (model is Settings and len(along) <= path.count(".")):
        return Line(REWRITTEN.code, {"name": name, "field": gettext("a former setting")})
    label = field_label(model, path, skip=2 if system and path.startswith("book.") else 0)
    return _of_field(name, label or spelled_out(path), along[-1], change)


def _system_names(systems: Any) -> list[str]:
    games, keys = registry.games(), map(str, systems if isinstance(systems, list) else [systems])
    return [str(games[key].name) if key in games else spelled_out(key) for key in keys]


def _of_field(name: dict[str, str], label: str, shape: Shape | None, change: Mapping[str, Any]) -> Line:
    """Prose is never quoted: what its author takes out of it should not live on in the log."""
    before, after = (shown_value(shape, change[side]) for side in ("before", "after"))
    quotable = before != after and max(len(before), len(after)) <= _LONGEST_QUOTED
    has_parts = any(isinstance(change[side], list | dict) for side in ("before", "after"))
    if shape and (has_parts or not quotable) and (found := difference(shape, change["before"], change["after"])):
        return Line(DIFFERS.code, {"name": name, "field": label, "difference": found})
    if not quotable or (shape and (shape.about.lines > 1 or shape.about.picture)):
        return Line(REWRITTEN.code, {"name": name, "field": label})
    return Line(CHANGED.code, {"name": name, "field": label, "before": before, "after": after})
