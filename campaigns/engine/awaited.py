"""What waits for one person: the decisions that are their own, and their turn. Each thing has a key while it lasts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from campaigns.engine.offers import is_anothers, open_decisions
from campaigns.engine.store import CampaignStore
from campaigns.keys import digest
from systems.resolver import Person, Role, Sheet, Table, Waiting, registry


def kinds_that_wait() -> list[str]:
    """With no piece of these kinds, a campaign waits for nobody."""
    return [key for key, kind in registry.kinds().items() if kind.gives_turns or issubclass(kind, Waiting)]


def awaited(store: CampaignStore, person: Person, *, onlooker: Person | None = None) -> list[str]:
    """With an `onlooker`, only what they too can see waiting."""
    if person.role is Role.SPECTATOR:
        return []
    table: Table[Any] = Table(store, person, registry.TABLE)
    things = [
        (roll.id, decision.key)
        for roll, decision, owner in open_decisions(store, table)
        if decision.open_to(person) and not is_anothers(owner, person) and _knows(onlooker, roll, decision.by)
    ]
    things += [(piece.id, turn) for piece, turn in _turns(table) if _knows(onlooker, piece)]
    return [digest(repr(thing))[:16] for thing in things]


def _knows(person: Person | None, *pieces: Sheet | None) -> bool:
    return person is None or all(person in piece.known_to() for piece in pieces if piece)


def _turns(table: Table[Any]) -> Iterator[tuple[Sheet, str]]:
    kinds = (registry.kinds()[key] for key in table.store.kinds(Sheet))
    pieces = {piece.id: piece for kind in kinds if kind.gives_turns for piece in table.known(kind)}
    for piece in pieces.values():
        with table.playing(registry.system_of(piece.kind)):
            turn = piece.callers_turn(table)
        if turn:
            yield piece, turn
