"""Reading the log, a page at a time."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass

from campaigns.models import Event
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person

# Each half names only what its own index holds (`undone_once`, `undone_rolls`), so that neither walks all the undos.
_UNDOS = """
    SELECT id, undoes, params FROM campaigns_event WHERE campaign_id = %s AND undoes = ANY(%s::bigint[])
    UNION ALL
    SELECT id, undoes, params FROM campaigns_event
    WHERE params -> 'all' ? 'entries'
      AND jsonb_set('{}', ARRAY[campaign_id::text], params #> '{all,entries}') @> ANY(%s::jsonb[])
"""


@dataclass(frozen=True)
class Page:
    events: list[SeenEvent]
    more: bool


def read(
    campaign: str,
    reader: Person,
    *,
    after: int | None = None,
    before: int | None = None,
    piece: str | None = None,
    wanted: Callable[[SeenEvent], bool] = lambda event: True,
    newest_first: bool = False,
    limit: int = 100,
) -> Page:
    """Pages hang on a `seq`, not an offset, so new events never cause a repeat or a gap."""
    events = Event.objects.filter(campaign=campaign, reach__overlap=reader.keys).order_by(
        "-seq" if newest_first else "seq"
    )
    if after is not None:
        events = events.filter(seq__gt=after)
    if before is not None:
        events = events.filter(seq__lt=before)
    if piece:
        events = events.filter(pieces__contains=[piece])

    found: list[SeenEvent] = []
    batch = events
    # What matches is judged on the part of an event that this reader gets, so a batch may come up short.
    while len(found) <= limit:
        rows = list(batch[: limit + 1])
        seen = (see_event(row, reader) for row in rows)
        found += [event for event in seen if event and (not piece or event.concerns(piece)) and wanted(event)]
        if len(rows) <= limit:
            break
        batch = events.filter(seq__lt=rows[-1].seq) if newest_first else events.filter(seq__gt=rows[-1].seq)
    return Page(found[:limit], more=len(found) > limit)


def undone_among(campaign: str, events: list[SeenEvent]) -> set[int]:
    return undone_of(campaign, {event.seq for event in events if not event.withheld})


def undone_of(campaign: str, shown: set[int]) -> set[int]:
    if not shown:
        return set()
    listed = [json.dumps({campaign: [seq]}) for seq in shown]
    undos = Event.objects.raw(_UNDOS, [campaign, list(shown), listed])
    return shown & {seq for undo in undos for seq in undo.undone_entries}
