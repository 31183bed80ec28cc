"""The cards on the table, in their groups."""

from __future__ import annotations

from typing import Any, NamedTuple

from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.pieces import Listing
from campaigns.drawing.snapshots import Snapshot
from systems.resolver import Person

MOST_HIDDEN = 30
"""Of the hidden NPCs, only the newest have a card. The others are found by name."""


class Groups(NamedTuple):
    party: list[str]
    free: list[str]
    npcs: list[str]
    things: list[str]
    put_away: int


def card_groups(part: Part) -> dict[str, Any]:
    """For a template: each group as a list of cards, and how many NPCs have none."""
    *groups, put_away = part.store.ask(_groups, part.reader)
    cards = ([part.include(card, piece) for piece in group] for group in groups)
    return dict(zip(Groups._fields, [*cards, put_away], strict=True))


def card(part: Part, piece: str) -> str:
    return render(part, "table/card.html#card", piece=part.watch(piece))


def hidden_npcs(snapshot: Snapshot, reader: Person) -> list[Listing]:
    return [each for each in _with_cards(snapshot, reader) if each.hidden and _group_of(each) == "npcs"]


def _with_cards(snapshot: Snapshot, reader: Person) -> list[Listing]:
    return [each for each in snapshot.pieces.listed if each.has_card and reader in each.known_to]


def _group_of(piece: Listing) -> str:
    return "things" if not piece.is_character else "party" if piece.owner else "free" if piece.offered else "npcs"


def _groups(snapshot: Snapshot, reader: Person) -> Groups:
    hidden = sorted(hidden_npcs(snapshot, reader), key=lambda each: -each.age)
    put_away = {each.id for each in hidden[MOST_HIDDEN:]}
    groups = Groups([], [], [], [], len(put_away))
    for each in _with_cards(snapshot, reader):
        if each.id not in put_away:
            getattr(groups, _group_of(each)).append(each.id)
    return groups
