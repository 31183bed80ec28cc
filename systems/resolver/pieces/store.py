"""What a table needs from storage. `campaigns` provides it; rules never see it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from systems.resolver.pieces.sheets import Head, Sheet
from systems.resolver.values.audience import EVERYONE, Audience, Person


@dataclass(frozen=True)
class Record:
    """A stored piece, with its data upgraded to the present schema."""

    head: Head
    kind: type[Sheet]
    data: dict[str, Any]

    @classmethod
    def of(cls, sheet: Sheet) -> Record:
        return cls(replace(sheet.head), type(sheet), sheet.model_dump(mode="json"))

    @cached_property
    def text(self) -> str:
        """All that it holds, in which to look for an id."""
        return repr(self)

    def sheet(self) -> Sheet:
        """A fresh copy, which a rule may change."""
        sheet = self.kind.model_validate(self.data)
        sheet._head = replace(self.head)
        return sheet


@dataclass(frozen=True)
class PastEvent:
    seq: int
    action: str
    params: Mapping[str, Any]
    result: Mapping[str, Any]
    undone: bool
    pending: str | None
    audience: Audience = EVERYONE
    """For a rule that follows it up, and should be as secret."""


class Store(Protocol):
    def record(self, piece: str) -> Record | None:
        """Deleted or not."""

    def records(self, kinds: Collection[str], *, owned: bool = False) -> Sequence[Record]:
        """Those not deleted, oldest first."""

    def sheet_of(self, record: Record) -> Sheet:
        """A copy of one's own, unless this store is only for showing things."""

    def kinds(self, base: type[Sheet]) -> Sequence[str]:
        """The ids of this kind and its subclasses, among the campaign's systems."""

    def event(self, seq: int, reader: Person, *, whole: bool = False) -> PastEvent | None:
        """None unless the reader has seen it. Its params and result are as shown to them, unless `whole`."""

    def moved_on(self, seq: int, piece: str, reader: Person) -> bool: ...

    def was_reopened(self, roll: str) -> bool:
        """Whether it had landed, and is on the table only because that was undone."""

    def people(self) -> Sequence[Person]: ...

    def systems(self) -> Sequence[str]: ...

    def options(self, system: str) -> Any: ...

    def own_rules(self) -> Any:
        """The table's own rules, which give a roll its `modifiers`, and `fire` on what has occurred."""

    def new_id(self) -> str: ...

    def simulate(self, function: Callable[..., Any], *arguments: Any) -> Any: ...


def options_of(store: Store, kind: str) -> Callable[[], Any]:
    """For a `Head`. A function is not copied with it, as the options themselves would be."""
    return lambda: store.options(kind.partition(".")[0])


class ReadOnlyStore:
    """What odds and queries read through. It hands out copies, so whatever they do to them reaches nobody else."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._options: dict[str, Any] = {}

    def record(self, piece: str) -> Record | None:
        return deepcopy(self._store.record(piece))

    def records(self, kinds: Collection[str], *, owned: bool = False) -> Sequence[Record]:
        return deepcopy(self._store.records(kinds, owned=owned))

    def sheet_of(self, record: Record) -> Sheet:
        return record.sheet()

    def kinds(self, base: type[Sheet]) -> Sequence[str]:
        return self._store.kinds(base)

    def event(self, seq: int, reader: Person, *, whole: bool = False) -> PastEvent | None:
        if whole:
            raise RuntimeError("only an action may read the whole of an event")
        return deepcopy(self._store.event(seq, reader))

    def moved_on(self, seq: int, piece: str, reader: Person) -> bool:
        return self._store.moved_on(seq, piece, reader)

    def was_reopened(self, roll: str) -> bool:
        return self._store.was_reopened(roll)

    def people(self) -> Sequence[Person]:
        return tuple(self._store.people())

    def systems(self) -> Sequence[str]:
        return tuple(self._store.systems())

    def options(self, system: str) -> Any:
        if system not in self._options:
            self._options[system] = deepcopy(self._store.options(system))
        return self._options[system]

    def own_rules(self) -> Any:
        return self._store.own_rules()

    def new_id(self) -> str:
        raise RuntimeError("only an action may add a piece")

    def simulate(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._store.simulate(function, *arguments)
