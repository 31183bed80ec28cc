"""The few reads that every tap makes, as plain SQL: the ORM takes twice as long to build one as it takes to run."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models

from campaigns.models.campaigns import Campaign, Member
from campaigns.models.table import Event, Piece

M = TypeVar("M", bound=models.Model)


def session(key: str) -> str | None:
    """Its signed data, unless it has expired."""
    found = _rows("SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > now()", key)
    return found[0][0] if found else None


def seats(campaign: str, *, user: int | None = None) -> list[Member]:
    """The seated members, or this user's seat, oldest first, with their `campaign`."""
    return _seats(_rows(_seats_sql("", "AND m.user_id = %s" if user else ""), campaign, *filter(None, [user])))


def seats_under_lock(campaign: str) -> list[Member]:
    """The same, once the campaign's row is locked."""
    # After a wait, PostgreSQL reads only the locked row again: the members and this subquery are as they were before.
    # Every change of a seat is an event, so an unchanged `seq` shows that they are still right.
    seq_before = ", (SELECT seq FROM campaigns_campaign WHERE id = m.campaign_id)"
    rows = _rows(_seats_sql(seq_before, "") + " FOR NO KEY UPDATE OF c", campaign)
    members = _seats(rows)
    return seats(campaign) if members and rows[0][-1] != members[0].campaign.seq else members


def pieces(campaign: str, *, ids: Collection[str] = (), kinds_in_play: Collection[str] = ()) -> list[Piece]:
    """These pieces, deleted or not, and all those of these kinds."""
    which = "campaign_id = %s AND (key = ANY(%s::varchar[]) OR (kind = ANY(%s::varchar[]) AND NOT deleted))"
    sql = f"SELECT {_columns(Piece, 'p')} FROM campaigns_piece p WHERE {which}"
    return [_built(Piece, row) for row in _rows(sql, campaign, list(ids), list(kinds_in_play))]


def events(campaign: str, *, after: int, limit: int) -> list[Event]:
    """Oldest first."""
    sql = f"SELECT {_columns(Event, 'e')} FROM campaigns_event e WHERE campaign_id = %s AND seq > %s"
    return [_built(Event, row) for row in _rows(f"{sql} ORDER BY seq LIMIT %s", campaign, after, limit)]


def _seats_sql(also: str, condition: str) -> str:
    return (
        f"SELECT {_columns(Member, 'm')}, {_columns(Campaign, 'c')}{also} "
        "FROM campaigns_member m JOIN campaigns_campaign c ON c.id = m.campaign_id "
        f"WHERE m.campaign_id = %s AND NOT m.removed {condition} ORDER BY m.id"
    )


def _seats(rows: Sequence[Sequence[Any]]) -> list[Member]:
    members = [_built(Member, row) for row in rows]
    campaign = _built(Campaign, rows[0][len(Member._meta.concrete_fields) :]) if rows else None
    for member in members:
        member.campaign = campaign  # type: ignore[assignment]
    return members


def _rows(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


@cache
def _columns(model: type[models.Model], alias: str) -> str:
    return ", ".join(f'{alias}."{each.column}"' for each in model._meta.concrete_fields)


def _built(model: type[M], row: Sequence[Any]) -> M:
    """From the first columns of a row."""
    fields = model._meta.concrete_fields
    values = [
        json.loads(value) if isinstance(each, models.JSONField) and value is not None else value
        for each, value in zip(fields, row, strict=False)
    ]
    return model.from_db(DEFAULT_DB_ALIAS, [each.attname for each in fields], values)
