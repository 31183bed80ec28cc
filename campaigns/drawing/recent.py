"""The top of the log, as one person sees it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.log import reading
from campaigns.models import Event
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person

LENGTH = 40

Alike = dict[SeenEvent, SeenEvent]
"""Through it, readers who see the same of an event share one object."""


@dataclass(frozen=True, eq=False, repr=False)
class Recent:
    reader: Person
    events: Sequence[SeenEvent]
    """Newest first."""
    undone: frozenset[int]
    more: bool

    @classmethod
    def read(cls, campaign: str, reader: Person, last: int, alike: Alike | None = None) -> Recent:
        page = reading.read(campaign, reader, before=last + 1, newest_first=True, limit=LENGTH)
        events = [_kept(event, {} if alike is None else alike) for event in page.events]
        return cls(reader, events, frozenset(reading.undone_among(campaign, page.events)), page.more)

    @property
    def latest(self) -> int:
        return self.events[0].seq if self.events else 0

    def after(self, events: Sequence[Event], alike: Alike) -> Recent:
        """Itself, if these events hold no news for its reader."""
        seen = [_kept(each, alike) for event in reversed(events) if (each := see_event(event, self.reader))]
        taken_back = {seq for event in events for seq in event.undone_entries}
        if not (seen or taken_back):
            return self
        everything = [*seen, *self.events]
        shown = {event.seq for event in everything[:LENGTH] if not event.withheld}
        more = self.more or len(everything) > LENGTH
        return Recent(self.reader, everything[:LENGTH], (self.undone | taken_back) & shown, more)


def _kept(event: SeenEvent, alike: Alike) -> SeenEvent:
    """Less what no entry shows, and what is most of an event: the fields of the pieces that it made or removed."""
    whole = {change["piece"] for change in event.changes if change["field"] == "deleted"}
    changes = [change for change in event.changes if change["piece"] not in whole or change["field"] == "deleted"]
    slim = replace(event, changes=changes) if whole else event
    return alike.setdefault(slim, slim)
