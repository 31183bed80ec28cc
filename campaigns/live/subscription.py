"""One open stream, and the database work that streams need. These functions block, and run in a thread."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.http import HttpResponse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine.ledger import ring
from campaigns.log.documents import event_document
from campaigns.models import ApiToken, Event, Member, Presence
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person, Role
from systems.resolver.values.refusals import TooMany

HEADER = "x-tablee-stream"
HEARTBEAT = 15
"""Seconds. Well under the minute after which proxies drop a silent connection."""
PRESENCE = "presence"
BATCH = 100
MAX_STREAMS = 50
"""For one member."""


@dataclass
class Subscription:
    campaign: str
    member: int
    user: int
    token: int | None
    after: int
    language: str
    wants_presence: bool
    presence: int | None = None

    def response(self) -> HttpResponse:
        """A view has checked the caller. `LiveServer` sees this header and takes the connection over."""
        if Presence.objects.filter(member_id=self.member, until__gt=timezone.now()).count() >= MAX_STREAMS:
            raise TooMany(_("You already have {limit} streams open.").format(limit=MAX_STREAMS))
        headers = {HEADER: json.dumps(asdict(self)), "Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return HttpResponse(content_type="text/event-stream", headers=headers)

    def arrive(self) -> None:
        Presence.objects.filter(member_id=self.member, until__lt=timezone.now()).delete()
        self.presence = Presence.objects.create(member_id=self.member, until=_a_few_beats_on()).pk
        ring(self.campaign, PRESENCE)

    def leave(self) -> None:
        if self.presence:
            Presence.objects.filter(pk=self.presence).delete()
            ring(self.campaign, PRESENCE)


class News(NamedTuple):
    frames: str
    more: bool


def catch_up(subscriptions: Sequence[Subscription], *, beat: bool) -> list[News | None]:
    """For streams of one campaign that have got equally far. None is for one that has lost its access."""
    first = subscriptions[0]
    events = list(Event.objects.filter(campaign=first.campaign, seq__gt=first.after).order_by("seq")[:BATCH])
    # After the events, so that no event written since a removal is sent to the member removed.
    seats = Member.objects.seated().filter(campaign=first.campaign).values_list("pk", "user", "key", "name", "role")
    readers = {(seat, user): Person(key, name, Role(role)) for seat, user, key, name, role in seats}
    used = [each.token for each in subscriptions if each.token]
    tokens = {None, *ApiToken.objects.filter(pk__in=used).values_list("pk", flat=True)}
    if beat:
        Presence.objects.filter(pk__in=[each.presence for each in subscriptions]).update(until=_a_few_beats_on())

    worded: list[tuple[SeenEvent, str, str]] = []

    def frame(event: SeenEvent, language: str) -> str:
        """Most readers get the same of an event, and it is worded once for them all."""
        if same := next((text for seen, tongue, text in worded if (seen, tongue) == (event, language)), None):
            return same
        with translation.override(language):
            worded.append((event, language, f"id: {event.seq}\ndata: {event_document(event).model_dump_json()}\n\n"))
        return worded[-1][-1]

    def news(subscription: Subscription) -> News | None:
        reader = readers.get((subscription.member, subscription.user))
        if reader is None or subscription.token not in tokens:
            return None
        seen = filter(None, (see_event(event, reader) for event in events))
        frames = "".join(frame(event, subscription.language) for event in seen)
        subscription.after = events[-1].seq if events else subscription.after
        return News(frames, more=len(events) == BATCH)

    return [news(subscription) for subscription in subscriptions]


def _a_few_beats_on() -> datetime:
    return timezone.now() + timedelta(seconds=3 * HEARTBEAT)


def online(campaign: str) -> set[str]:
    """The keys of the members who have a stream open, on any server."""
    present = Presence.objects.filter(member__campaign=campaign, until__gt=timezone.now())
    return set(present.values_list("member__key", flat=True))
