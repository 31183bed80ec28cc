"""A store over a snapshot that notes all that is read through it, so that what was worked out is known to hold."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from campaigns.drawing.snapshots import Snapshot
from campaigns.engine.store import CampaignStore
from systems.resolver import Person
from systems.resolver.pieces.store import PastEvent, Record

T = TypeVar("T")
Reads: TypeAlias = dict[tuple[Callable[..., Any], tuple[Hashable, ...]], Any]
"""The answer to each question that was put to a snapshot, by function and arguments."""


def still_hold(reads: Reads, snapshot: Snapshot) -> bool:
    for (question, arguments), then in reads.items():
        now = question(snapshot, *arguments)
        if now is not then and now != then:
            return False
    return True


class WatchedStore(CampaignStore):
    """The campaign's settings are not noted: whatever is kept is kept under their digest."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot.campaign)
        self._snapshot, self._options = snapshot, snapshot.options
        self.reads: Reads = {}

    def ask(self, question: Callable[..., T], *arguments: Hashable) -> T:
        """`question(snapshot, *arguments)`. Its answer must be quick, comparable, and in no language."""
        answer = self.reads[question, arguments] = question(self._snapshot, *arguments)
        return answer

    def preload(self, ids: Iterable[str], kinds: Collection[str] = ()) -> None:
        """All is in memory."""

    def preload_for_action(self, ids: Iterable[str]) -> None:
        """All is in memory."""

    def record(self, piece: str) -> Record | None:
        return self.ask(_record, piece)

    def records(self, kinds: Collection[str], *, owned: bool = False) -> Sequence[Record]:
        return self.ask(_records, tuple(kinds), owned)

    def people(self) -> Sequence[Person]:
        return self.ask(_people)

    def event(self, seq: int, reader: Person) -> PastEvent | None:
        self.ask(_last_undo, reader)
        return super().event(seq, reader)


def _record(snapshot: Snapshot, piece: str) -> Record | None:
    return snapshot.pieces.record(piece)


def _records(snapshot: Snapshot, kinds: tuple[str, ...], owned: bool) -> Sequence[Record]:
    return snapshot.pieces.records(kinds, owned)


def _people(snapshot: Snapshot) -> Sequence[Person]:
    return snapshot.people


def _last_undo(snapshot: Snapshot, reader: Person) -> int:
    """An event never changes, but for being undone."""
    return snapshot.last_undo
