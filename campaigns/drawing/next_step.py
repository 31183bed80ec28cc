"""Where a table stands, and so which button of its toolbar comes next."""

from __future__ import annotations

from datetime import date, timedelta

from django.utils import timezone

from campaigns.drawing.snapshots import Snapshot
from campaigns.table.present_scene import Scene
from systems.resolver import Person, Tracker, Waiting, registry

NIGHT_LASTS = timedelta(days=1)
"""A game night runs past midnight, so it is over only on the second day after it began."""


def next_step(snapshot: Snapshot, today: date) -> str:
    """The GM's: `invite`, `add`, `start_night`, and in play `set_scene` or `end_scene`."""
    begun = snapshot.night_began and today - timezone.localdate(snapshot.night_began) <= NIGHT_LASTS
    if len(snapshot.people) == 1 and not begun:
        return "invite"
    if not any(each.is_character and not each.archived for each in snapshot.pieces.laid_out):
        return "add"
    if not begun:
        return "start_night"
    scenes = (snapshot.pieces.sheet(each.head.id) for each in snapshot.pieces.records((Scene.kind,), False))
    return (
        "end_scene"
        if any(isinstance(each, Scene) and (each.page_id or each.picture) for each in scenes)
        else "set_scene"
    )


def is_busy(snapshot: Snapshot, reader: Person) -> bool:
    """Whether a fight or a waiting roll that the reader knows of has the next step."""
    kinds = tuple(key for key, kind in registry.kinds().items() if issubclass(kind, Tracker | Waiting))
    pieces = snapshot.pieces
    return any(reader in pieces.sheet(each.head.id).known_to() for each in pieces.records(kinds, False))
