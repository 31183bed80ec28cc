"""Events as one person may see them. An event's audiences were fixed when it was written."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from campaigns.models import Event
from systems.resolver import GM, Audience, Person, Sheet, Waiting, registry

WITHHELD = "table.change"
"""The action of an event of which the reader gets only some changes."""


@dataclass(frozen=True)
class SeenEvent:
    seq: int
    at: datetime
    changes: list[dict[str, Any]]
    action: str = WITHHELD
    author: str | None = None
    author_name: str = ""
    params: dict[str, Any] = field(default_factory=dict)
    result: dict[str, Any] = field(default_factory=dict)
    dice: list[dict[str, Any]] = field(default_factory=list)
    lines: list[dict[str, Any]] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    pending: str | None = None
    undoes: int | None = None
    secret: bool = False
    by_hand: bool = False
    undoable: bool = False
    purpose: str = ""
    modifiers: Sequence[str] = ()
    """Those that were ticked, for the GM."""
    follows: int | None = None
    """The entry that it follows up."""
    overtaken: Sequence[str] = ()
    """The waiting rolls that it moved past, and is no part of."""
    own_move: bool = False
    """The reader, a player, may undo it for as long as it is their latest."""

    def __hash__(self) -> int:
        return self.seq

    @property
    def withheld(self) -> bool:
        return self.action == WITHHELD

    def concerns(self, piece: str) -> bool:
        return piece in self.pieces or any(change["piece"] == piece for change in self.changes)


def see_event(event: Event, reader: Person) -> SeenEvent | None:
    def for_reader(items: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        return [item for item in items if reader.is_among(item["audience"])]

    def part(values: dict[str, Any]) -> dict[str, Any]:
        shown: dict[str, Any] = values["all" if for_reader([values]) else "public"]
        return shown

    changes = for_reader(event.changes)
    # A change of visible condition stands in for the stored fields behind it, for those who cannot see them.
    explained = {change["piece"] for change in changes if not change.get("derived")}
    changes = [change for change in changes if not (change.get("derived") and change["piece"] in explained)]
    # An event of which a reader would get no line and no die, such as an NPC's bookkeeping, is not for them.
    untold = event.lines and not for_reader([*event.lines, *event.dice]) and not reader.is_gm
    if not reader.is_among(event.audience) or (untold and event.author != reader.id):
        return SeenEvent(event.seq, event.at, changes) if changes else None
    return SeenEvent(
        seq=event.seq,
        at=event.at,
        changes=changes,
        action=event.action,
        author=event.author,
        author_name=event.author_name,
        params=part(event.params),
        result=part(event.result),
        dice=for_reader(event.dice),
        lines=for_reader(event.lines),
        pieces=event.params["pieces"],
        pending=event.pending or None,
        undoes=event.undoes,
        secret="spectator" not in event.audience,
        by_hand=event.by_hand,
        purpose=event.params.get("purpose", ""),
        modifiers=event.params.get("modifiers", ()) if reader.is_gm and for_reader([event.params]) else (),
        follows=event.params.get("follows"),
        overtaken=event.params.get("overtaken", ()),
        own_move=event.author == reader.id and not reader.is_gm and _taught_nothing(event, changes),
        undoable=event.undoable and (reader.is_gm or (event.by_hand and event.author == reader.id)),
    )


def told_to(event: Event) -> list[str]:
    """Those to whom `see_event` gives the event itself, rather than nothing or only some of its changes."""
    audience = Audience.of(*event.audience)
    parts = Audience.of(event.author, *(key for part in (*event.lines, *event.dice) for key in part["audience"]))
    return (audience & (GM | parts) if event.lines else audience).stored()


def _taught_nothing(event: Event, seen: list[dict[str, Any]]) -> bool:
    """Whether it is a move that threw no die, revealed nothing, and answered no roll."""
    action = registry.actions().get(event.action)
    if not (event.undoable and event.changes and action) or action.reveals or action.by_hand or event.dice:
        return False
    earlier = [change for change in event.changes if change["before"] is not None]
    answered = any(issubclass(registry.kinds().get(change.get("kind", ""), Sheet), Waiting) for change in earlier)
    uncovered = any(change["field"] == "hidden" for change in earlier) or any("derived" in change for change in seen)
    return not (answered or uncovered)


def event_as_stored_for(event: dict[str, Any], reader: Person) -> dict[str, Any] | None:
    """For an export: an event in its stored form, less all that this reader does not get, which may be the whole.

    Members stay behind, so what was for the reader in person is then for their role.
    """
    keys = set(reader.keys)

    def for_reader(items: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            item if reader.role in item["audience"] else item | {"audience": [*item["audience"], reader.role.value]}
            for item in items
            if not keys.isdisjoint(item["audience"])
        ]

    changes = for_reader(event["changes"])
    if keys.isdisjoint(event["audience"]):
        return _only_changes(event, changes) if changes else None
    shown = for_reader([event])[0] | {part: for_reader(event[part]) for part in ("dice", "lines")}
    for part in ("params", "result"):
        shown[part] = next(iter(for_reader([event[part]])), _public_part(event[part]))
    return shown | {"changes": changes, "undoable": event["undoable"] and len(changes) == len(event["changes"])}


def _public_part(values: dict[str, Any]) -> dict[str, Any]:
    """The modifiers that were ticked for a sealed choice are part of it."""
    return {key: value for key, value in values.items() if key != "modifiers"} | {"all": values["public"]}


def _only_changes(event: dict[str, Any], changes: list[dict[str, Any]]) -> dict[str, Any]:
    nothing: dict[str, Any] = {"all": {}, "public": {}, "audience": []}
    return {
        "audience": [],
        "seq": event["seq"],
        "action": WITHHELD,
        "author": "-",
        "author_name": "",
        "at": event["at"],
        "params": nothing | {"pieces": []},
        "result": nothing,
        "dice": [],
        "lines": [],
        "changes": changes,
        "pending": "",
        "undoes": None,
        "undoable": False,
        "by_hand": False,
    }
