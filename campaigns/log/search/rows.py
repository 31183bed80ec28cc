"""What the index holds of an event: one row for each different way in which it is read."""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.log.journal import Kind, kind_of, searched_text
from campaigns.models import Event, SearchIndex, SearchRow
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Person, Role

logger = logging.getLogger(__name__)

_ANYONE = "*"
"""The id of a reader whom the event does not name."""
_NOT_ASCII = re.compile(r"[^ -~]")
_DIGITS_AS_LETTERS = str.maketrans("0123456789", "GHIJKLMNOP")


class Reading(NamedTuple):
    kind: Kind
    pieces: frozenset[str]
    text: str


def in_ascii(folded: str) -> str:
    """Spells other characters in capitals, which folded text lacks. In the C locale, pg_trgm knows no other letters."""
    return _NOT_ASCII.sub(lambda found: f"Y{ord(found[0]):X}Z".translate(_DIGITS_AS_LETTERS), folded)


def reader_tag(index: SearchIndex, role: Role, member: str = _ANYONE) -> str:
    """Every tag starts with its index, so that looking one up never walks through another campaign's rows."""
    return f"{index.pk} {role.value} {member}"


def kind_tag(index: SearchIndex, kind: Kind) -> str:
    return f"{index.pk} kind {kind.value}"


def piece_tag(index: SearchIndex, piece: str) -> str:
    return f"{index.pk} piece {piece}"


def rows_of(index: SearchIndex, event: Event, members: set[str]) -> Iterator[SearchRow]:
    """In the active language. A member whom the event names is read in each role, since theirs may change."""
    readers: defaultdict[Reading, list[str]] = defaultdict(list)
    not_for: defaultdict[Reading | None, list[str]] = defaultdict(list)
    named, readings = members & _named_by(event), _Readings(event)
    for role in Role:
        if usual := readings.of(Person(_ANYONE, "", role)):
            readers[usual].append(reader_tag(index, role))
        for member in named:
            if (own := readings.of(Person(member, "", role))) and own != usual:
                readers[own].append(reader_tag(index, role, member))
                not_for[usual].append(reader_tag(index, role, member))
    for number, (reading, tags) in enumerate(readers.items()):
        yield SearchRow(
            index_id=index.pk,
            seq=event.seq,
            number=number,
            at=event.at,
            tags=[*tags, kind_tag(index, reading.kind), *(piece_tag(index, piece) for piece in reading.pieces)],
            not_for=not_for[reading],
            text=reading.text,
        )


def _named_by(event: Event) -> set[str]:
    parts = (*event.dice, *event.lines, *event.changes)
    return {event.author, *event.audience, *(key for part in parts for key in part["audience"])}


class _Readings:
    """Wording is what costs, so it is done once for all who get the same parts of the event."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._known: dict[tuple[object, ...], Reading] = {}

    def of(self, reader: Person) -> Reading | None:
        try:
            seen = see_event(self._event, reader)
            return self._worded(seen) if seen else None
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):  # it must not hold up the rest
            logger.warning("Event %s is left out of searches, since it cannot be read.", self._event.seq, exc_info=True)
            return None

    def _worded(self, seen: SeenEvent) -> Reading:
        parts = (seen.withheld, bool(seen.dice), *map(id, seen.lines), *map(id, seen.changes))
        if parts not in self._known:
            pieces = frozenset(filter(seen.concerns, self._event.pieces))
            self._known[parts] = Reading(kind_of(seen), pieces, in_ascii(searched_text(seen)))
        return self._known[parts]
