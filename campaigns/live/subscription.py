"""One open stream, and the database work that it needs. These methods block, and run in a thread."""

from __future__ import annotations

import json
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from typing import Any, ClassVar, NamedTuple, Self

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.engine.ledger import PRESENCE, ring
from campaigns.models import Presence
from systems.resolver.values.refusals import TooMany

HEADER = "x-tablee-stream"
HEARTBEAT = 15
"""Seconds. Well under the minute after which proxies drop a silent connection."""
MAX_STREAMS = 50
"""For one member."""


class News(NamedTuple):
    frames: str
    more: bool = False


@dataclass(kw_only=True)
class Subscription:
    campaign: str
    member: int
    user: int
    language: str
    wants_presence: bool = True
    presence: int | None = field(default=None, init=False)
    _kinds: ClassVar[dict[str, type[Subscription]]] = {}

    def __init_subclass__(cls) -> None:
        cls._kinds[cls.__name__] = cls

    @classmethod
    def of_ticket(cls, ticket: bytes) -> Subscription:
        kind, values = json.loads(ticket)
        return cls._kinds[kind](**values)

    @property
    def place(self) -> Hashable:
        """Streams of one class that are at the same place catch up together."""
        return self.campaign

    @classmethod
    def catch_up(cls, streams: Sequence[Self], *, look_around: bool) -> list[News | None]:
        """None is for one that has lost its access. `look_around` is for when more than the log may have changed."""
        raise NotImplementedError

    def response(self) -> HttpResponse:
        """A view has checked the caller. `LiveServer` sees this header and takes the connection over."""
        if Presence.objects.filter(member_id=self.member, until__gt=timezone.now()).count() >= MAX_STREAMS:
            raise TooMany(_("You already have {limit} streams open.").format(limit=MAX_STREAMS))
        values: dict[str, Any] = {each.name: getattr(self, each.name) for each in fields(self) if each.init}
        ticket = json.dumps([type(self).__name__, values])
        headers = {HEADER: ticket, "Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return HttpResponse(content_type="text/event-stream", headers=headers)

    def arrive(self) -> None:
        Presence.objects.filter(member_id=self.member, until__lt=timezone.now()).delete()
        self.presence = Presence.objects.create(member_id=self.member, until=_a_few_beats_on()).pk
        ring(self.campaign, PRESENCE)

    def leave(self) -> None:
        if self.presence:
            Presence.objects.filter(pk=self.presence).delete()
            ring(self.campaign, PRESENCE)


def stay(streams: Sequence[Subscription]) -> None:
    Presence.objects.filter(pk__in=[each.presence for each in streams]).update(until=_a_few_beats_on())


def _a_few_beats_on() -> datetime:
    return timezone.now() + timedelta(seconds=3 * HEARTBEAT)
