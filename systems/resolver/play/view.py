"""The read-only table that odds, queries and forms get: only what the viewer may see."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import Any, Generic, Self, TypeVar

from django.utils.translation import gettext as _

from systems.resolver.pieces.sheets import Head, Sheet
from systems.resolver.pieces.store import PastEvent, Store
from systems.resolver.play.lines import Line
from systems.resolver.values.audience import EVERYONE, NOBODY, Audience, Person
from systems.resolver.values.fields import Model
from systems.resolver.values.refusals import Forbidden, Invalid, Missing

OptionsT = TypeVar("OptionsT", bound=Model)
S = TypeVar("S", bound=Sheet)
T = TypeVar("T")


class View(Generic[OptionsT]):
    def __init__(self, store: Store, caller: Person, system: str) -> None:
        self.store, self.caller, self.system = store, caller, system
        self.lines: list[Line] = []
        self.sheets: dict[str, Sheet] = {}
        self.follows: int | None = None
        """The past event that was read. An action that reads one is its consequence, and is undone with it."""
        self.action = ""
        self.ticked: Sequence[str] = ()
        """The id of the action that was asked for, and those of the optional modifiers ticked with it."""
        self.reasons: dict[str, Line] = {}
        """Why each of the table's own rules did or did not apply, each line once."""

    @property
    def options(self) -> OptionsT:
        """The house rules in force."""
        options: OptionsT = self.store.options(self.system)
        return options

    @contextmanager
    def playing(self, system: str) -> Iterator[Self]:
        """The same table under another system's house rules, for code that serves every system."""
        before, self.system = self.system, system
        try:
            yield self
        finally:
            self.system = before

    @contextmanager
    def explained_to(self, audience: Audience) -> Iterator[None]:
        """Why each house rule applied or not, within the block, is told to none but these."""
        earlier, self.reasons = self.reasons, {}
        try:
            yield
        finally:
            told = (replace(line, audience=line.audience & audience) for line in self.reasons.values())
            self.reasons = earlier | {repr(line): line for line in told if audience != NOBODY}

    def unexplained(self) -> AbstractContextManager[None]:
        """For a roll that is only imagined, as on an offer's button."""
        return self.explained_to(NOBODY)

    def get(self, piece: str, kind: type[S]) -> S:
        sheet = self.load(piece)
        if sheet is None or sheet.head.deleted or not self._knows(sheet):
            raise Missing
        if not isinstance(sheet, kind):
            raise Invalid(_("{name} is not the right kind of piece for this.").format(name=sheet.name))
        if not self._reads(sheet):
            raise Forbidden(_("That depends on a sheet that you cannot see."))
        return sheet

    def find(self, piece: str | None, kind: type[S]) -> S | None:
        """Like `get`, for an id that may be stale, such as one kept in another piece."""
        sheet = self.load(piece) if piece else None
        return sheet if isinstance(sheet, kind) and not sheet.head.deleted and self._reads(sheet) else None

    def find_all(self, pieces: Iterable[str], kind: type[S]) -> list[S]:
        """Like `find`, for several ids: each piece once, in the order given, less those that are not found."""
        return [sheet for piece in dict.fromkeys(pieces) if (sheet := self.find(piece, kind))]

    def peek(self, piece: str | None, kind: type[S]) -> S | None:
        """A piece that the viewer knows of but may not read, such as a waiting roll. Give none of it away."""
        sheet = self.load(piece) if piece else None
        return sheet if isinstance(sheet, kind) and self.caller in sheet.known_to() else None

    def all(self, kind: type[S], *, owned: bool = False) -> list[S]:
        """Every piece of this kind or its subclasses, oldest first. `owned` keeps to the players' pieces."""
        return [sheet for sheet in self._all(kind, owned) if self._reads(sheet)]

    def one(self, kind: type[S]) -> S | None:
        """The piece of a `single` kind, if there is one."""
        return next(iter(self.all(kind)), None)

    def known(self, kind: type[S]) -> list[S]:
        """Like `peek`, for every such piece that the caller knows of, oldest first."""
        return [sheet for sheet in self._all(kind, False) if self.caller in sheet.known_to()]

    def heads(self, kind: type[Sheet]) -> list[Head]:
        """The id, name and owner of every such piece that the caller knows of, readable or not."""
        return [sheet.head for sheet in self.known(kind)]

    def people(self) -> Sequence[Person]:
        return self.store.people()

    def event(self, seq: int) -> PastEvent:
        """A past event that the caller has seen. A `View` gets what they were shown of it, and a `Table` all of it."""
        if event := self._past(seq):
            self.follows = self.follows or seq
            return event
        raise Missing

    def moved_on(self, seq: int, sheet: Sheet) -> bool:
        """Whether, since this event, the caller has seen the turn or time pass, or this piece in another roll."""
        return self.store.moved_on(seq, sheet.id, self.caller)

    def say(self, line: Line, *, to: Audience = EVERYONE) -> None:
        """Adds a line to the explanation. From an odds function, it is shown before the roll."""
        self.lines.append(replace(line, audience=line.audience & to))

    def simulate(self, function: Callable[..., T], *arguments: Any) -> T:
        """For a query: runs `function(roll, *arguments)` in a child process, where `roll(sides)` throws a die.

        The function must be defined at the top of a module, and take and return plain values.
        """
        answer: T = self.store.simulate(function, *arguments)
        return answer

    def load(self, piece: str) -> Sheet | None:
        """Any piece, with no check at all. Rules call `get` or `find`."""
        if piece not in self.sheets and (record := self.store.record(piece)):
            self.sheets[piece] = self.store.sheet_of(record)
        return self.sheets.get(piece)

    def _all(self, kind: type[S], owned: bool) -> list[S]:
        stored = self.store.records(self.store.kinds(kind), owned=owned)
        loaded = (piece for piece, sheet in self.sheets.items() if kind in type(sheet).__mro__)  # isinstance is slower
        ids = dict.fromkeys([*(record.head.id for record in stored), *loaded])
        sheets = (sheet for sheet in map(self.load, ids) if isinstance(sheet, kind))
        return [sheet for sheet in sheets if not sheet.head.deleted and (sheet.owner or not owned)]

    def _past(self, seq: int) -> PastEvent | None:
        return self.store.event(seq, self.caller)

    def _knows(self, sheet: Sheet) -> bool:
        return self.caller in sheet.known_to()

    def _reads(self, sheet: Sheet) -> bool:
        return self.caller in sheet.readers()
