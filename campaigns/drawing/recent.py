"""The top of the log, as one person sees it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.log import reading
from campaigns.models import Event
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person

LENGTH = 30


@dataclass(frozen=True, eq=False, repr=False)
class Recent:
    reader: Person
    events: Sequence[SeenEvent]
    """Newest first."""
    undone: frozenset[int]
    more: bool

    @classmethod
    def read(cls, campaign: str, reader: Person, last: int) -> Recent:
        page = reading.read(campaign, reader, before=last + 1, newest_first=True, limit=LENGTH)
        return cls(reader, page.events, frozenset(reading.undone_among(campaign, page.events)), page.more)

    @property
    def latest(self) -> int:
        return self.events[0].seq if self.events else 0

    def after(self, events: Sequence[Event], alike: dict[SeenEvent, SeenEvent]) -> Recent:
        """Itself, if these hold no news for its reader. Through `alike`, readers who see the same share one object."""
        seen = [alike.setdefault(each, each) for event in reversed(events) if (each := see_event(event, self.reader))]
        taken_back = {seq for event in events for seq in event.undone_entries}
        if not (seen or taken_back):
            return self
        everything = [*seen, *self.events]
        shown = {event.seq for event in everything[:LENGTH] if not event.withheld}
        more = self.more or len(everything) > LENGTH
        return Recent(self.reader, everything[:LENGTH], (self.undone | taken_back) & shown, more)
