"""A page of the log that is narrowed to a game night or to what is starred, besides any search."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from campaigns.drawing.log.starring import starred_events
from campaigns.log import journal, reading
from campaigns.log.stars import Stars
from campaigns.models import Member
from campaigns.web import searching
from campaigns.web.slow_work import leave_to_child

MANY_STARS, PAGE = 300, 100


@contextmanager
def selection(
    request: HttpRequest,
    member: Member,
    search: journal.Search,
    *,
    night: int | None,
    starred: bool,
    piece: str | None,
    after: int | None = None,
    before: int | None = None,
    newest_first: bool = False,
) -> Iterator[reading.Page]:
    span = None if night is None else journal.span_of(member, night)
    if span:
        after, before = max(after or 0, span.after), span.before if before is None else min(before, span.before)
    if not starred:
        with searching.results(
            request, member, search, piece=piece, after=after, before=before, newest_first=newest_first
        ) as page:
            yield page
        return
    stars = {seq for seq in Stars.read(member.campaign).seen_by(member.person) if not span or span.holds(seq)}
    if len(stars) > MANY_STARS:
        leave_to_child(request)
    events = [
        event
        for event in starred_events(member, stars)[:: -1 if newest_first else 1]
        if event.seq > (after or 0) and (before is None or event.seq < before)
        if (not piece or event.concerns(piece)) and search.matches(event)
    ]
    yield reading.Page(events[:PAGE], more=len(events) > PAGE)
