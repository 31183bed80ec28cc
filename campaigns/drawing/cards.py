"""The cards on the table, in their groups, and the GM's encounters."""

from __future__ import annotations

from typing import Any, NamedTuple

from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.pieces import Listing
from campaigns.drawing.snapshots import Snapshot
from campaigns.table.counters import Counter
from campaigns.table.encounters.sheet import Encounter
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import Person, Role

MOST_HIDDEN = 30
MOST_ENCOUNTERS = 20
"""Of the hidden NPCs and of the encounters, only the newest are laid out. The others are found by name."""


class Layout(NamedTuple):
    cards: dict[str, list[str]]
    encounters: list[str]
    dead: list[str]
    """The NPCs that could be put away."""
    put_away: int
    """How many are only found by name."""


def card_groups(part: Part) -> dict[str, Any]:
    """For a template: each group as a list of parts."""
    layout = part.store.ask(_layout, part.reader)
    cards = {name: [part.include(card, piece) for piece in group] for name, group in layout.cards.items()}
    encounters = [part.include(encounter, piece) for piece in layout.encounters]
    return cards | {"encounters": encounters, "dead": layout.dead, "put_away": layout.put_away}


def card(part: Part, piece: str) -> str:
    return render(part, "table/card.html#card", piece=part.watch(piece))


def encounter(part: Part, piece: str) -> str:
    return render(part, "table/encounters/parts.html#folded", piece=part.watch(piece))


def _group_of(piece: Listing) -> str:
    if not piece.is_character:
        return "counters" if piece.kind == Counter.kind else "things"
    return "party" if piece.owner else "free" if piece.offered else "unseen" if piece.hidden else "npcs"


def _older(pieces: list[Listing], kept: int) -> set[str]:
    return {each.id for each in sorted(pieces, key=lambda each: -each.age)[kept:]}


def _layout(snapshot: Snapshot, reader: Person) -> Layout:
    known = [each for each in snapshot.pieces.laid_out if reader in each.known_to]
    encounters = [each for each in known if each.kind == Encounter.kind]
    waiting = {foe for each in encounters for foe in each.holds}
    cards = [each for each in known if each.has_card and not (each.archived or (each.hidden and each.id in waiting))]
    if reader.role is Role.SPECTATOR:  # a random table's card has only a button
        cards = [each for each in cards if each.kind != RandomTable.kind]
    encounters = [each for each in encounters if not each.archived]
    older = _older([each for each in cards if _group_of(each) == "unseen"], MOST_HIDDEN)
    older |= _older(encounters, MOST_ENCOUNTERS)
    groups: dict[str, list[str]] = {name: [] for name in ("party", "free", "npcs", "unseen", "counters", "things")}
    for each in sorted(cards, key=lambda each: not each.leading):
        if each.id not in older:
            groups[_group_of(each)].append(each.id)
    shown = [each.id for each in encounters if each.id not in older]
    if not reader.is_gm:
        return Layout(groups, shown, [], 0)
    dead = [each.id for each in cards if each.dead and _group_of(each) == "npcs"]
    return Layout(groups, shown, dead, len(older) + sum(each.archived for each in known))
