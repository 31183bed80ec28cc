"""Brings a campaign's index up to date, a batch to a transaction. It never takes the campaign's lock."""

from __future__ import annotations

import hashlib
import time
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import translation

from campaigns.log.search.rows import rows_of
from campaigns.models import Event, Member, SearchIndex, SearchRow, SearchSpan
from systems.resolver import Missing, SystemConfig

BATCH = 100
SMALL_LAG = 2 * BATCH
"""How many events a request may index without being long."""


@cache
def wording() -> str:
    """A digest of all that words an event or says who reads it. Code does as much of that as labels and catalogues."""
    folders = [Path(app.path) for app in apps.get_app_configs() if isinstance(app, SystemConfig)]
    found = hashlib.sha256(f"{django.__version__} {unicodedata.unidata_version}".encode())
    for folder in (*folders, settings.BASE_DIR / "systems/resolver"):
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.mo")]):
            found.update(path.read_bytes())
    return found.hexdigest()


def up_to_date(campaign: str, language: str, before_long_work: Callable[[], None] = lambda: None) -> SearchIndex:
    """The index, with every event so far. `before_long_work` may raise, and then nothing has been written."""
    index = _indexes(campaign, language).filter(wording=wording()).first()
    lag = len(_events_after(campaign, index.seq if index else 0).values_list("seq")[: SMALL_LAG + 1])
    if lag > SMALL_LAG:
        before_long_work()
    index, more = index or _start(campaign, language), lag > 0
    while more:
        more = _add_batch(index, wait=True)
    return index


def index_all(campaign: str) -> None:
    for language, _name in settings.LANGUAGES:
        up_to_date(campaign, language)


def index_some(campaign: str) -> None:
    """One batch in each language, unless someone else is at it."""
    for language, _name in settings.LANGUAGES:
        index = _indexes(campaign, language).filter(wording=wording()).first()
        _add_batch(index or _start(campaign, language), wait=False)


def _indexes(campaign: str, language: str) -> QuerySet[SearchIndex]:
    return SearchIndex.objects.filter(campaign=campaign, language=language)


def _events_after(campaign: str, seq: int) -> QuerySet[Event]:
    return Event.objects.filter(campaign=campaign, seq__gt=seq).order_by("seq")


def _start(campaign: str, language: str) -> SearchIndex:
    _indexes(campaign, language).exclude(wording=wording()).delete()
    try:
        return SearchIndex.objects.get_or_create(campaign_id=campaign, language=language, wording=wording())[0]
    except IntegrityError:  # the campaign has just been deleted
        raise Missing from None


@transaction.atomic
def _add_batch(index: SearchIndex, *, wait: bool) -> bool:
    """Says whether events may be left."""
    mark = SearchIndex.objects.filter(pk=index.pk)
    reached = mark.select_for_update(no_key=True, skip_locked=not wait).values_list("seq", flat=True).first()
    if reached is None:
        return False
    events = list(_events_after(index.campaign_id, reached)[:BATCH])
    index.seq = events[-1].seq if events else reached
    if events:
        _write(index, events)
        mark.update(seq=index.seq)
    return len(events) == BATCH


def _write(index: SearchIndex, events: list[Event]) -> None:
    # Read after the events: whoever joins later gets a new id, which none of them can name.
    members = set(Member.objects.filter(campaign=index.campaign_id).values_list("key", flat=True))
    rows: list[SearchRow] = []
    with translation.override(index.language):
        for event in events:
            rows += rows_of(index, event, members)
            time.sleep(0)  # hands the GIL to any roll that waits for it
    SearchRow.objects.bulk_create(rows)
    times = [event.at for event in events]
    SearchSpan.objects.create(
        index_id=index.pk, first=events[0].seq, last=events[-1].seq, earliest=min(times), latest=max(times)
    )
