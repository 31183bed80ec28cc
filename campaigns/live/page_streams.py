"""A page's stream: the elements that have changed since it was last drawn."""

from __future__ import annotations

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from django.db import DatabaseError
from django.http import QueryDict
from django.utils import timezone, translation

from campaigns.drawing import pages
from campaigns.drawing.pages import Drawing, Page
from campaigns.drawing.snapshots import Snapshot, snapshot
from campaigns.engine.ledger import PRESENCE
from campaigns.live.subscription import News, Subscription
from campaigns.models import Member

logger = logging.getLogger(__name__)


@dataclass(kw_only=True)
class PageStream(Subscription):
    zone: str
    query: str
    shown: str
    """The digest of what the page showed when it called."""
    drawing: Drawing | None = field(default=None, init=False)
    rung: int = field(default=0, init=False)
    stars: frozenset[int] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.page = Page.given(QueryDict(self.query))

    @classmethod
    def catch_up(cls, streams: Sequence[Self], *, look_around: bool) -> list[News | None]:
        now = snapshot(streams[0].campaign, look_around=look_around)
        seats = {(member.pk, member.user_id): member for member in now.members} if now else {}
        found = ((stream, seats.get((stream.member, stream.user))) for stream in streams)
        return [stream._news(now, member) if now and member else None for stream, member in found]

    def _news(self, now: Snapshot, member: Member) -> News | None:
        try:
            with translation.override(self.language), timezone.override(self.zone):
                return News(self._update(now, member) + self._ring(now, member) + self._ring_for_stars(now, member))
        except DatabaseError:
            raise
        except Exception:  # one page's fault must not end the others' streams
            logger.exception("Could not draw a page.")
            return None

    def _update(self, now: Snapshot, member: Member) -> str:
        """Nothing, if nothing has changed for this reader: that there was an event may itself be a secret."""
        drawing = pages.draw_or_leave(now, member, self.page)
        old, self.drawing = self.drawing or pages.remembered(member, self.shown, drawing), drawing
        if old and old.digest == drawing.digest:
            return ""
        return f"event: update\ndata: {json.dumps(drawing.since(old), ensure_ascii=False)}\n\n"

    def _ring(self, now: Snapshot, member: Member) -> str:
        """For the browser's other tabs, which may show what this one does not."""
        latest = now.recent(member.person).latest
        is_news, self.rung = latest > self.rung, latest
        return f"id: {latest}\ndata:\n\n" if is_news else ""

    def _ring_for_stars(self, now: Snapshot, member: Member) -> str:
        """A star has no `seq`, so those tabs are told to look again, as when someone comes or goes."""
        before, self.stars = self.stars, now.stars.seen_by(member.person)
        return "" if before in (None, self.stars) else f"event: {PRESENCE}\ndata:\n\n"
