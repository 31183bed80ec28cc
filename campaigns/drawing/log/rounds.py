"""A finished round as one card: who hit whom, with its attacks and its bookkeeping folded away."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from campaigns.drawing.log.cards import Card, cards_of
from campaigns.drawing.log.entries import entries
from campaigns.engine.store import CampaignStore
from campaigns.log import reading
from campaigns.log.blows import Tally, round_lines
from campaigns.log.places import Row
from campaigns.log.said import Said
from campaigns.log.wording import as_read
from campaigns.models import Member
from campaigns.secrecy.events import SeenEvent
from systems.resolver import registry

PAGE, MOST_PAGES = 50, 10
"""A round of more entries than these hold is not summed up."""


@dataclass(frozen=True)
class Summary:
    title: str
    rows: tuple[Row, ...]
    began: int
    ended: int
    told: frozenset[int]
    """The entries of the attacks that it sums up."""

    def folds(self, card: Card) -> bool:
        """What is starred, or still has a choice to offer, stays in sight."""
        seqs = {entry.event.seq for entry in card.entries}
        within = self.began < min(seqs) and max(seqs) < self.ended
        spent = card.quiet or card.undone or not self.told.isdisjoint(seqs)
        return within and spent and not (card.starred or card.waiting or card.follow_ups)


@dataclass(frozen=True)
class Round:
    summary: Summary
    cards: tuple[Card, ...]
    """Those that are folded into it, newest first."""
    is_cut: bool
    """Whether it began before the entries that are shown."""


def with_rounds(cards: Sequence[Card], summary_of: Callable[[SeenEvent], Summary | None]) -> Iterator[Card | Round]:
    """Newest first. A round stands just under the card that ended it, and `summary_of` is asked with that entry."""
    shown, left = {entry.event.seq for card in cards for entry in card.entries}, list(cards)
    while left:
        yield (card := left.pop(0))
        ends = (entry.event for entry in reversed(card.entries) if not entry.undone and _marks(entry.event))
        for summary in filter(None, map(summary_of, ends)):
            yield Round(summary, tuple(filter(summary.folds, left)), is_cut=summary.began not in shown)
            left = [each for each in left if not summary.folds(each)]


def sum_up(store: CampaignStore, member: Member, last: SeenEvent) -> Summary | None:
    """Of the round that this entry ends, if the reader saw an attack in it."""
    if not any(registry.resolvers()[system].round_lines for system in store.systems()):
        return None
    if not (found := _back_to_a_mark(member, last)):
        return None
    events, undone = found
    opening, closing = _marks(events[-1])[-1], _marks(last)[0]
    if not _are_one_round(opening, closing):
        return None
    tally, told = Tally(), set[int]()
    for card in reversed(cards_of(entries(store, member, events, undone))):
        if not card.undone and tally.add(_between(card.said, opening, closing)):
            told.update(entry.event.seq for entry in card.entries)
    return Summary(_title(opening), tally.rows(), events[-1].seq, last.seq, frozenset(told)) if told else None


def _title(opening: Said) -> str:
    """In the game's own word for a round. Not every game announces the first."""
    if "round" not in opening.values:
        return _("The first round in brief")
    told = as_read({"code": opening.code, "values": opening.values})
    return _("{round} in brief").format(round=told.removesuffix("."))


def _marks(event: SeenEvent) -> list[Said]:
    """Its lines that begin a round, or end a fight."""
    return [Said.of(line, event.seq) for line in event.lines if line["code"] in _codes_of_marks()]


@cache
def _codes_of_marks() -> frozenset[str]:
    return frozenset(message.code for message in (*round_lines().begins, *round_lines().ends))


def _are_one_round(opening: Said, closing: Said) -> bool:
    return opening.message in round_lines().begins and opening.values.get("name") == closing.values.get("name")


def _back_to_a_mark(member: Member, last: SeenEvent) -> tuple[list[SeenEvent], set[int]] | None:
    """From this entry to the mark before it, wherever that is in the log, and which of them are undone."""
    events, undone = [last], set[int]()
    for _page in range(MOST_PAGES):
        page = reading.read(member.campaign_id, member.person, before=events[-1].seq, newest_first=True, limit=PAGE)
        undone |= reading.undone_among(member.campaign_id, page.events)
        for event in page.events:
            events.append(event)
            if event.seq not in undone and _marks(event):
                return events, undone
        if not page.more:
            break
    return None


def _between(lines: list[Said], opening: Said, closing: Said) -> list[Said]:
    """An entry that ends a round may hold the last blow of that one, or the first of the next."""
    places = [(line.seq, line.code) for line in lines]
    first, last = (opening.seq, opening.code), (closing.seq, closing.code)
    return lines[places.index(first) if first in places else 0 : places.index(last) if last in places else None]
