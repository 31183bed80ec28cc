"""Works out the parts of a page for one reader, or finds them as they were last worked out."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from django.utils.html import escape
from django.utils.translation import get_language

from campaigns.drawing.elements import Element, cut_at_slots, root_id, slot
from campaigns.drawing.memory import Memory
from campaigns.drawing.reads import Reads, ShowingStore, WatchedStore, still_hold, text_of
from campaigns.drawing.snapshots import Snapshot
from campaigns.drawing.watched_pieces import Shown, WatchedPiece
from campaigns.models import Member
from systems.resolver.stock import played_in

T = TypeVar("T")
Call: TypeAlias = tuple[Callable[..., Any], tuple[Hashable, ...]]

MOST_CHARACTERS = 60_000_000


class Part:
    """What a part's function is handed. The function returns one HTML element, which has an id."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self.member, self.reader = canvas, canvas.member, canvas.reader
        self.store = ShowingStore(canvas.snapshot)
        self.rules_store = WatchedStore(canvas.snapshot, self.store.reads)
        """For rules that try things out on their copies."""
        self.inner: list[Call] = []
        self.subject: WatchedPiece | None = None

    def watch(self, piece: str) -> WatchedPiece:
        """The piece that this part is the sheet or the card of."""
        self.store.record(piece)
        self.subject = WatchedPiece.of(self._canvas.snapshot, piece, self.reader)
        return self.subject

    def include(self, function: Callable[..., str], *arguments: Hashable) -> str:
        """What to write where another part goes. Neither is drawn again when the other changes."""
        self.inner.append((function, arguments))
        return slot(len(self.inner) - 1)

    def recall(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """`function(part, *arguments)`, which is kept like a part: for what costs more than the rest of this one."""
        kept = self._canvas.recall(function, arguments)
        self.store.reads |= kept.reads
        value: T = kept.value
        return value


@dataclass(frozen=True)
class Drawn:
    id: str
    texts: tuple[str, ...]
    inner: list[Call]
    element: Element
    """Itself, if it has no inner part."""


@dataclass(frozen=True)
class Kept:
    value: Any
    reads: Reads
    shown: Shown | None
    concerns: frozenset[str]
    """The members who might see it otherwise than the rest of their role."""
    weight: int


_kept: Memory[Kept] = Memory(MOST_CHARACTERS, lambda kept: kept.weight)


class Canvas:
    """Rules tell two readers of one role apart only by finding their ids in what they read.

    So a part that has read nothing that names its reader serves every such reader whom it does not name either.
    """

    def __init__(self, snapshot: Snapshot, member: Member) -> None:
        self.snapshot, self.member, self.reader = snapshot, member, member.person
        languages = get_language(), *snapshot.campaign.languages
        self._shared = snapshot.settings, languages, member.role, self.reader.watched
        self._own = *self._shared, member.key, member.name

    def draw(self, function: Callable[..., str], *arguments: Hashable) -> Element:
        drawn: Drawn = self.recall(_draw, (function, *arguments)).value
        if not drawn.inner:
            return drawn.element
        return Element(drawn.id, drawn.texts, tuple(self.draw(inner, *given) for inner, given in drawn.inner))

    def recall(self, function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Kept:
        for readers in (self._shared, self._own):
            kept = _kept.get((readers, function, arguments))
            if kept is None or (readers is self._shared and self.reader.id in kept.concerns):
                continue
            if still_hold(kept.reads, self.snapshot):
                shown = kept.shown and kept.shown.again(self.snapshot, self.reader)
                if shown is kept.shown:
                    return kept
                if shown:
                    return self._keep(function, arguments, kept.value, kept.reads, shown)
        part = Part(self)
        with played_in(self.snapshot.campaign.languages):
            value = function(part, *arguments)
        return self._keep(function, arguments, value, part.store.reads, part.subject.shown() if part.subject else None)

    def _keep(
        self,
        function: Callable[..., Any],
        arguments: tuple[Hashable, ...],
        value: Any,
        reads: Reads,
        shown: Shown | None,
    ) -> Kept:
        text = "".join(value.texts) if isinstance(value, Drawn) else repr(value)
        read = repr(arguments) + text_of(reads | (shown.reads if shown else {}))
        concerns = {person.id for person in self.snapshot.people if person.id in read}
        if self.reader.id in text or (escape(self.reader.name) in text and self.reader.name not in read):
            concerns.add(self.reader.id)  # it speaks of its reader
        readers = self._own if self.reader.id in concerns else self._shared
        kept = Kept(value, reads, shown, frozenset(concerns), len(text) + 500)
        return _kept.keep((readers, function, arguments), kept)


def _draw(part: Part, function: Callable[..., str], *arguments: Hashable) -> Drawn:
    html = function(part, *arguments).strip()
    key, (texts, numbers) = root_id(html), cut_at_slots(html)
    return Drawn(key, texts, [part.inner[number] for number in numbers], Element(key, texts))
