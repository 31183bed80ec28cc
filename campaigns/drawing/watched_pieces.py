"""A sheet or a card depends on its piece, and on what is worked out for it: not on all that was read to work it out.

Every turn changes the fight, which every sheet reads; but few sheets then look any different.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from types import FunctionType, MethodType
from typing import Any

from campaigns.drawing.reads import Reads, ShowingStore, still_hold
from campaigns.drawing.snapshots import Snapshot
from campaigns.secrecy.pieces import SeenPiece, see_piece_as
from systems.resolver import Person


class _PageValues(Mapping[str, Any]):
    """Notes what a template takes. A function is called here, as the template would, so that its answer is noted."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values, self.taken = values, dict[str, Any]()

    def __getitem__(self, key: str) -> Any:
        if key not in self.taken:
            value = self._values[key]
            self.taken[key] = value() if isinstance(value, partial | FunctionType | MethodType) else value
        return self.taken[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class WatchedPiece(SeenPiece):
    """It reads through a store of its own."""

    store: ShowingStore

    @classmethod
    def of(cls, snapshot: Snapshot, piece: str, reader: Person) -> WatchedPiece:
        store = ShowingStore(snapshot)
        seen = see_piece_as(cls, store, piece, reader)
        seen.store = store
        return seen

    @cached_property
    def page(self) -> _PageValues:
        return _PageValues(super().page)

    def shown(self) -> Shown:
        """Once its template has been drawn."""
        page = vars(self).get("page")
        names, taken = (list(page), page.taken) if page is not None else (None, {})
        return Shown(self.id, vars(self).get("derived"), vars(self).get("gauges"), names, taken, self.store.reads)


@dataclass(frozen=True)
class Shown:
    """What was worked out for a piece's template. None is for what it did not ask for."""

    piece: str
    derived: dict[str, Any] | None
    gauges: list[Any] | None
    page_names: list[str] | None
    page: dict[str, Any]
    reads: Reads

    def again(self, snapshot: Snapshot, reader: Person) -> Shown | None:
        """None if it is no longer the same. A value that cannot be compared, or is worked out lazily, never is."""
        if still_hold(self.reads, snapshot):
            return self
        now = WatchedPiece.of(snapshot, self.piece, reader)
        if self.derived is not None and now.derived != self.derived:
            return None
        if self.gauges is not None and now.gauges != self.gauges:
            return None
        if self.page_names is not None and list(now.page) != self.page_names:
            return None
        return now.shown() if all(now.page[key] == value for key, value in self.page.items()) else None
