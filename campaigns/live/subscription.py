"""One open stream, and the database work that it needs. These functions block, and run in a thread."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.http import HttpResponse
from django.utils import timezone, translation

from campaigns import log
from campaigns.api.documents import event_document
from campaigns.ledger import ring
from campaigns.models import ApiToken, Member, Presence

HEADER = "x-tablee-stream"
HEARTBEAT = 15
"""Seconds. Well under the minute after which proxies drop a silent connection."""
PRESENCE = "presence"


@dataclass
class Subscription:
    campaign: str
    member: int
    user: int
    token: int | None
    after: int
    language: str
    wants_presence: bool

    def response(self) -> HttpResponse:
        """A view has checked the caller. `LiveServer` sees this header and takes the connection over."""
        headers = {HEADER: json.dumps(asdict(self)), "Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return HttpResponse(content_type="text/event-stream", headers=headers)

    def catch_up(self) -> tuple[str, bool] | None:
        """The frames not yet sent, and whether more are waiting. None once the caller has lost their access."""
        member = Member.objects.seated().filter(pk=self.member, user_id=self.user).first()
        if member is None or (self.token and not ApiToken.objects.filter(pk=self.token).exists()):
            return None
        page = log.read(self.campaign, member.person, after=self.after)
        with translation.override(self.language):
            frames = [f"id: {event.seq}\ndata: {event_document(event).model_dump_json()}\n\n" for event in page.events]
        self.after = page.events[-1].seq if page.events else self.after
        return "".join(frames), page.more

    def arrive(self) -> int:
        Presence.objects.filter(member_id=self.member, until__lt=timezone.now()).delete()
        presence = Presence.objects.create(member_id=self.member, until=timezone.now())
        self.stay(presence.pk)
        ring(self.campaign, PRESENCE)
        return presence.pk

    def stay(self, presence: int) -> None:
        Presence.objects.filter(pk=presence).update(until=timezone.now() + timedelta(seconds=3 * HEARTBEAT))

    def leave(self, presence: int) -> None:
        Presence.objects.filter(pk=presence).delete()
        ring(self.campaign, PRESENCE)


def online(campaign: str) -> set[str]:
    """The keys of the members who have a stream open, on any server."""
    present = Presence.objects.filter(member__campaign=campaign, until__gt=timezone.now())
    return set(present.values_list("member__key", flat=True))
