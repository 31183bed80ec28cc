"""The chat box's choice of who speaks."""

from __future__ import annotations

from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.snapshots import Snapshot
from systems.resolver import Person

MOST_HIDDEN = 30

Names = tuple[tuple[str, str], ...]


def speakers(part: Part) -> str:
    in_sight, hidden = part.store.ask(_voices, part.reader) if part.member.plays else ((), ())
    return render(part, "table/speakers.html", in_sight=in_sight, hidden=hidden)


def _voices(snapshot: Snapshot, reader: Person) -> tuple[Names, Names]:
    """The reader's characters and, for a GM, those with no player. Of the hidden ones, only the newest."""
    owners = (reader.id, None) if reader.is_gm else (reader.id,)
    characters = (each for each in snapshot.pieces.listed if each.is_character and each.owner in owners)
    theirs = [each for each in characters if not each.archived and reader in each.known_to]
    newest = set(sorted(each.age for each in theirs if each.hidden)[-MOST_HIDDEN:])
    return (
        tuple((each.id, each.name) for each in theirs if not each.hidden),
        tuple((each.id, each.name) for each in theirs if each.age in newest),
    )
