"""Brings a campaign's index up to date, a batch to a transaction. It never takes the campaign's lock."""

from __future__ import annotations

import hashlib
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import translation

from campaigns.log.search.rows import rows_of
from campaigns.models import Event, Member, SearchIndex, SearchRow
from systems.resolver import Missing, SystemConfig

BATCH = 100
SMALL_LAG = 2 * BATCH
"""How many events a request may index without being long."""
IN_MEMORY = 25
"""How many are loaded at once: an imported event can be large."""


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
        _analyze_the_log()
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
    times = dict(_events_after(index.campaign_id, reached).values_list("seq", "at")[:BATCH])
    index.seq = max(times, default=reached)
    if times:
        _write(index, list(times))
        index.spans.create(first=min(times), last=index.seq, earliest=min(times.values()), latest=max(times.values()))
        mark.update(seq=index.seq)
    return len(times) == BATCH


def _write(index: SearchIndex, seqs: list[int]) -> None:
    # Whoever joins later gets a new id, which none of these events can name.
    members = set(Member.objects.filter(campaign=index.campaign_id).values_list("key", flat=True))
    log = Event.objects.filter(campaign=index.campaign_id)
    with translation.override(index.language):
        for start in range(0, len(seqs), IN_MEMORY):
            part = seqs[start : start + IN_MEMORY]
            events = log.filter(seq__range=(part[0], part[-1]))
            _copy([row for event in events for row in rows_of(index, event, members)])


def _copy(rows: list[SearchRow]) -> None:
    """`bulk_create` would take as long as wording them did."""
    columns = [field.attname for field in SearchRow._meta.concrete_fields]
    statement = f"COPY campaigns_searchrow ({', '.join(columns)}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for row in rows:
            copy.write_row([getattr(row, column) for column in columns])


def _analyze_the_log() -> None:
    """Many new events may have come at once. Until autovacuum sees them, reading a few would go through them all."""
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE (SKIP_LOCKED) campaigns_event")
