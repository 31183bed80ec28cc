"""Works out the parts of a page for one reader, or finds them as they were last worked out."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from django.utils.html import escape
from django.utils.translation import get_language

from campaigns.drawing.elements import Element, cut_at_slots, root_id, slot
from campaigns.drawing.memory import Memory
from campaigns.drawing.reads import Reads, WatchedStore, still_hold
from campaigns.drawing.snapshots import Snapshot
from campaigns.models import Member

T = TypeVar("T")
Call: TypeAlias = tuple[Callable[..., Any], tuple[Hashable, ...]]

MOST_CHARACTERS = 40_000_000


class Part:
    """What a part's function is handed. The function returns one HTML element, which has an id."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self.member, self.reader = canvas, canvas.member, canvas.reader
        self.store = WatchedStore(canvas.snapshot)
        self.inner: list[Call] = []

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
        self._shared = snapshot.settings, get_language(), member.role
        self._own = *self._shared, member.key, member.name

    def draw(self, function: Callable[..., str], *arguments: Hashable) -> Element:
        drawn: Drawn = self.recall(_draw, (function, *arguments)).value
        if not drawn.inner:
            return drawn.element
        return Element(drawn.id, drawn.texts, tuple(self.draw(inner, *given) for inner, given in drawn.inner))

    def recall(self, function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Kept:
        shared = _kept.get((self._shared, function, arguments))
        if shared and self.reader.id not in shared.concerns and still_hold(shared.reads, self.snapshot):
            return shared
        own = _kept.get((self._own, function, arguments))
        if own and still_hold(own.reads, self.snapshot):
            return own
        kept = self._work_out(function, arguments)
        for_all = self.reader.id and self.reader.id not in kept.concerns
        return _kept.keep((self._shared if for_all else self._own, function, arguments), kept)

    def _work_out(self, function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Kept:
        part = Part(self)
        value = function(part, *arguments)
        text = "".join(value.texts) if isinstance(value, Drawn) else repr(value)
        read = repr([arguments, part.store.reads])
        concerns = {person.id for person in self.snapshot.people if person.id in read}
        if self.reader.id in text or (escape(self.reader.name) in text and self.reader.name not in read):
            concerns.add(self.reader.id)  # it speaks of its reader
        return Kept(value, part.store.reads, frozenset(concerns), len(text) + 500)


def _draw(part: Part, function: Callable[..., str], *arguments: Hashable) -> Drawn:
    html = function(part, *arguments).strip()
    key, (texts, numbers) = root_id(html), cut_at_slots(html)
    return Drawn(key, texts, [part.inner[number] for number in numbers], Element(key, texts))
