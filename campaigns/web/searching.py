"""Runs a request's search of the log, in such a way that other tables' rolls go first."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest
from django.utils.translation import get_language

from campaigns.log import reading
from campaigns.log.journal import Search
from campaigns.log.search import finding, indexing
from campaigns.models import Member
from campaigns.web.slow_work import leave_to_child

PLACES = 4
"""How many of the server's threads searches may hold, running or waiting."""
SWITCH_INTERVAL = 0.0002
"""A roll waits this long for the GIL after each of its queries. With Python's 5 ms, it takes twenty times as long."""

_places, _running = threading.BoundedSemaphore(PLACES), threading.Lock()


@contextmanager
def results(
    request: HttpRequest,
    member: Member,
    search: Search,
    *,
    piece: str | None,
    after: int | None = None,
    before: int | None = None,
    newest_first: bool = False,
) -> Iterator[reading.Page]:
    """Word the page within the block: that takes longer than finding it."""
    campaign, reader = member.campaign_id, member.person
    if not (piece or search.narrows):
        yield reading.read(campaign, reader, after=after, before=before, newest_first=newest_first)
        return
    with _place(request), _turn():
        index = indexing.up_to_date(campaign, get_language(), lambda: leave_to_child(request))
        yield finding.find(index, reader, search, piece=piece, after=after, before=before, newest_first=newest_first)


@contextmanager
def _place(request: HttpRequest) -> Iterator[None]:
    if not _places.acquire(blocking=False):
        leave_to_child(request)
        _places.acquire()
    try:
        yield
    finally:
        _places.release()


@contextmanager
def _turn() -> Iterator[None]:
    with _running:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(min(usual, SWITCH_INTERVAL))
        try:
            yield
        finally:
            sys.setswitchinterval(usual)
