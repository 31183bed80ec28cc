"""A store over a snapshot that notes all that is read through it, so that what was worked out is known to hold."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from itertools import takewhile
from typing import Any, TypeAlias, TypeVar

from django.db.models import QuerySet

from campaigns.drawing.snapshots import Snapshot
from campaigns.engine.store import CampaignStore, moves_on
from campaigns.models import Event
from systems.resolver import Person, Sheet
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


def text_of(reads: Reads) -> str:
    """All that was asked and answered, in which to look for an id."""
    answers = (each for answer in reads.values() for each in (answer if isinstance(answer, tuple) else [answer]))
    texts = (each.text if isinstance(each, Record) else repr(each) for each in answers)
    return "".join([*(repr(arguments) for _question, arguments in reads), *texts])


class WatchedStore(CampaignStore):
    """The campaign's settings are not noted: whatever is kept is kept under their digest."""

    def __init__(self, snapshot: Snapshot, reads: Reads | None = None) -> None:
        super().__init__(snapshot.campaign)
        self._snapshot, self._options = snapshot, snapshot.options
        self.reads: Reads = {} if reads is None else reads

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

    def log(self) -> QuerySet[Event]:
        """Whatever reads this is worked out again after every event."""
        return super().log().filter(seq__lte=self.ask(_seq))

    def event(self, seq: int, reader: Person, *, whole: bool = False) -> PastEvent | None:
        self.ask(_seq, reader)
        return super().event(seq, reader, whole=whole)

    def moved_on(self, seq: int, piece: str, reader: Person) -> bool:
        return self.ask(_moved_on, seq, piece, reader)


class ShowingStore(WatchedStore):
    """For what only looks at pieces: `derive`, a kind's page, hints, follow-ups. They are spared a copy of each."""

    def sheet_of(self, record: Record) -> Sheet:
        return self._snapshot.pieces.sheet(record.head.id)


def _record(snapshot: Snapshot, piece: str) -> Record | None:
    return snapshot.pieces.record(piece)


def _records(snapshot: Snapshot, kinds: tuple[str, ...], owned: bool) -> Sequence[Record]:
    return snapshot.pieces.records(kinds, owned)


def _people(snapshot: Snapshot) -> Sequence[Person]:
    return snapshot.people


def _seq(snapshot: Snapshot, *reader: Person) -> int:
    """Given the reader, what asked is theirs alone."""
    return snapshot.campaign.seq


def _moved_on(snapshot: Snapshot, seq: int, piece: str, reader: Person) -> bool:
    recent = snapshot.recent(reader)
    if recent.more and seq < recent.events[-1].seq:
        return CampaignStore(snapshot.campaign).moved_on(seq, piece, reader)
    later = takewhile(lambda event: event.seq > seq, recent.events)
    return any(moves_on(event, piece) and event.seq not in recent.undone for event in later)
