"""The API's stream: each event, as its reader may see it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from django.utils import translation

from campaigns.live.subscription import News, Subscription
from campaigns.log.documents import event_document
from campaigns.models import ApiToken, Event, Member
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person, Role

BATCH = 100


@dataclass(kw_only=True)
class EventStream(Subscription):
    token: int | None
    after: int

    @property
    def place(self) -> Hashable:
        return self.campaign, self.after

    @classmethod
    def catch_up(cls, streams: Sequence[Self], *, look_around: bool) -> list[News | None]:
        first = streams[0]
        events = list(Event.objects.filter(campaign=first.campaign, seq__gt=first.after).order_by("seq")[:BATCH])
        # After the events, so that no event written since a removal is sent to the member removed.
        seats = Member.objects.seated().filter(campaign=first.campaign).values_list("pk", "user", "key", "name", "role")
        readers = {(seat, user): Person(key, name, Role(role)) for seat, user, key, name, role in seats}
        used = [each.token for each in streams if each.token]
        tokens = {None, *ApiToken.objects.filter(pk__in=used).values_list("pk", flat=True)}
        frames: dict[tuple[SeenEvent, str], str] = {}

        def frame(event: SeenEvent, language: str) -> str:
            """Most readers get the same of an event, and it is worded once for them all."""
            if (event, language) not in frames:
                with translation.override(language):
                    frames[event, language] = f"id: {event.seq}\ndata: {event_document(event).model_dump_json()}\n\n"
            return frames[event, language]

        def news(stream: Self) -> News | None:
            reader = readers.get((stream.member, stream.user))
            if reader is None or stream.token not in tokens:
                return None
            seen = filter(None, (see_event(event, reader) for event in events))
            stream.after = events[-1].seq if events else stream.after
            return News("".join(frame(event, stream.language) for event in seen), more=len(events) == BATCH)

        return [news(stream) for stream in streams]
