"""Asks the index which events to read. `Search.matches` has the last word on each.

The planner cannot tell a word that is everywhere from one that is only in others' secrets, and has no statistics just
after an import. So each query here leaves it only one good plan.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from campaigns.log.journal import Search
from campaigns.log.reading import Page
from campaigns.log.search.rows import in_ascii, kind_tag, piece_tag, reader_tag
from campaigns.models import Event, SearchIndex
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person

NEAR = 1000
"""So many events are gone through in order, which is enough to fill a page with anything common."""
_TRIGRAM = re.compile(r"[A-Za-z0-9]{3}")


@dataclass(frozen=True)
class _Conditions:
    sql: str
    values: list[Any]


def find(
    index: SearchIndex,
    reader: Person,
    search: Search,
    *,
    after: int | None = None,
    before: int | None = None,
    piece: str | None = None,
    newest_first: bool = False,
    limit: int = 100,
) -> Page:
    """The page that `reading.read` would give with `wanted=search.matches`. The index is the active language's."""
    first, last = _seqs_of_days(index, search)
    first, last = max(first, (after or 0) + 1), last if before is None else min(last, before - 1)
    conditions = _conditions(index, reader, search, piece)
    found: list[SeenEvent] = []
    near = True
    while first <= last and len(found) <= limit:
        low, high = first, last
        if near:
            low, high = (max(first, last - NEAR + 1), last) if newest_first else (first, min(last, first + NEAR - 1))
        wanted, order = limit + 1 - len(found), f"ORDER BY 1 {'DESC' if newest_first else 'ASC'}"
        seqs = (_in_order if near else _by_lookup)(index, conditions, low, high, f"{order} LIMIT {wanted}")
        found += [event for event in _seen(index, reader, seqs) if search.matches(event)]
        reached = seqs[-1] if len(seqs) == wanted else low if newest_first else high
        first, last = (first, reached - 1) if newest_first else (reached + 1, last)
        near = False
    return Page(found[:limit], more=len(found) > limit)


def _conditions(index: SearchIndex, reader: Person, search: Search, piece: str | None) -> _Conditions:
    in_person = reader_tag(index, reader.role, reader.id)
    clauses: list[tuple[str, Any]] = [
        ("tags && %s::text[]", [reader_tag(index, reader.role), in_person]),
        ("%s <> ALL(not_for)", in_person),
    ]
    if search.kind:
        clauses.append(("tags @> %s::text[]", [kind_tag(index, search.kind)]))
    if piece:
        # No piece has a longer id, and the lookup refuses a very long tag.
        clauses.append(("tags @> %s::text[]", [piece_tag(index, piece[:100])]))
    if search.since or search.until:
        clauses += zip(("at >= to_timestamp(%s)", "at <= to_timestamp(%s)"), _period(search), strict=True)
    clauses += map(_holding, sorted(set(map(in_ascii, search.words))))
    return _Conditions(" AND ".join(sql for sql, _value in clauses), [value for _sql, value in clauses])


def _holding(word: str) -> tuple[str, str]:
    """A LIKE with no trigram in it would have PostgreSQL read the trigrams of every campaign."""
    if _TRIGRAM.search(word):
        return "text LIKE %s", f"%{connection.ops.prep_for_like_query(word)}%"
    return "strpos(text, %s) > 0", word


def _period(search: Search) -> tuple[float, float]:
    """In the reader's zone, as timestamps. Where clocks change at midnight, it is the wider of the two readings."""

    def moments(day: date, hour: time) -> list[float]:
        zone = timezone.get_current_timezone()
        return [datetime.combine(day, hour.replace(fold=fold), zone).timestamp() for fold in (0, 1)]

    start = min(moments(search.since, time.min)) if search.since else float("-inf")
    return start, max(moments(search.until, time(23, 59, 59))) + 1 if search.until else float("inf")


def _seqs_of_days(index: SearchIndex, search: Search) -> tuple[int, int]:
    if not (search.since or search.until):
        return 1, index.seq
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT coalesce(min(first + 0), 1), coalesce(max(last), 0) FROM campaigns_searchspan "
            "WHERE index_id = %s AND latest >= to_timestamp(%s) AND earliest <= to_timestamp(%s)",
            [index.pk, *_period(search)],
        )
        first, last = cursor.fetchone()
    return first, last


def _in_order(index: SearchIndex, conditions: _Conditions, low: int, high: int, ending: str) -> list[int]:
    """`OFFSET 0` keeps the conditions from the lookup, which would fetch all of a common word's rows."""
    rows = "SELECT * FROM campaigns_searchrow WHERE index_id = %s AND seq BETWEEN %s AND %s OFFSET 0"
    sql = f"SELECT seq FROM ({rows}) AS near WHERE {conditions.sql} {ending}"
    return _seqs(sql, [index.pk, low, high, *conditions.values])


@transaction.atomic
def _by_lookup(index: SearchIndex, conditions: _Conditions, low: int, high: int, ending: str) -> list[int]:
    """`seq + 0` rules out the primary key, along which a rare word is a walk through the whole log."""
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL max_parallel_workers_per_gather = 0")
    sql = f"SELECT seq + 0 FROM campaigns_searchrow WHERE seq + 0 BETWEEN %s AND %s AND {conditions.sql} {ending}"
    seqs = _seqs(sql, [low, high, *conditions.values])
    transaction.set_rollback(True)  # the settings would outlast a savepoint
    return seqs


def _seqs(sql: str, values: list[Any]) -> list[int]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return [seq for (seq,) in cursor.fetchall()]


def _seen(index: SearchIndex, reader: Person, seqs: list[int]) -> list[SeenEvent]:
    events = {event.seq: event for event in Event.objects.filter(campaign=index.campaign_id, seq__in=seqs)}
    return [seen for seq in seqs if seq in events and (seen := see_event(events[seq], reader))]
