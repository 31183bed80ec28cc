"""What is beside every page: the choices that wait, and the log."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from django.utils import timezone
from django.utils.safestring import SafeString

from campaigns.drawing.canvas import Canvas, Part
from campaigns.drawing.context import render
from campaigns.drawing.log.cards import Card, cards_of
from campaigns.drawing.log.entries import entries, follow_ups_of
from campaigns.drawing.log.rounds import Round, Summary, sum_up, with_rounds
from campaigns.drawing.pictures import actors_portrait
from campaigns.drawing.reads import WatchedStore
from campaigns.drawing.snapshots import Snapshot
from campaigns.engine.offers import waits
from campaigns.log import reading
from campaigns.models import Member
from campaigns.secrecy.events import SeenEvent
from systems.resolver import Choice, Person

Clock = tuple[str, date]
"""The reader's zone, and their day: an entry of another day shows its date."""


def clock() -> Clock:
    return timezone.get_current_timezone_name(), timezone.localdate()


def offers(part: Part, template: str) -> str:
    return render(part, template, waits=waits(part.rules_store, part.reader))


def log(part: Part, template: str, now: Clock) -> str:
    recent = part.store.ask(Snapshot.recent, part.reader)
    shown = entries(
        part.rules_store,
        part.member,
        recent.events,
        recent.undone,
        follow_ups=lambda event: part.recall(_follow_ups, event),
        stars=part.store.ask(_recent_stars, part.reader),
    )
    cards = with_rounds(cards_of(shown), lambda event: part.recall(_summary, event, part.reader))
    slots = "".join(part.include(_drawing(each), each, "log", now) for each in cards)
    return part.recall(_empty_log, template).replace("></", f">{slots}</")


def _recent_stars(snapshot: Snapshot, reader: Person) -> tuple[int, ...]:
    stars = snapshot.stars.seen_by(reader)
    return tuple(event.seq for event in snapshot.recent(reader).events if event.seq in stars)


def _summary(part: Part, last: SeenEvent, reader: Person) -> Summary | None:
    """It is read from the log, so it is the reader's own, and holds until something is undone."""
    part.store.ask(_latest_undo, reader)
    return sum_up(part.rules_store, part.member, last)


def _latest_undo(snapshot: Snapshot, reader: Person) -> int | None:
    return next((event.seq for event in snapshot.recent(reader).events if event.undoes), None)


def _empty_log(part: Part, template: str) -> str:
    return render(part, template)


def older(part: Part) -> str:
    return render(part, "table/log.html#older", more=part.store.ask(_has_older, part.reader))


def _has_older(snapshot: Snapshot, reader: Person) -> bool:
    return snapshot.recent(reader).more


def journal_entries(
    snapshot: Snapshot, member: Member, events: list[SeenEvent], *, searched: bool, filtered: bool
) -> SafeString:
    """What a search has found is not folded away, and a round is summed up only among all its entries."""
    canvas, store, now = Canvas(snapshot, member), WatchedStore(snapshot), clock()
    undone, stars = reading.undone_among(member.campaign_id, events), snapshot.stars.seen_by(member.person)
    cards = cards_of(entries(store, member, events, undone, stars=stars), fold=not searched)
    shown = cards if filtered else with_rounds(cards, lambda event: sum_up(store, member, event))
    return SafeString("".join(canvas.draw(_drawing(each), each, "journal", now, searched).html for each in shown))


def _drawing(shown: Card | Round) -> Callable[..., str]:
    return summed_up if isinstance(shown, Round) else entry


def summed_up(part: Part, fought: Round, scope: str, now: Clock, opened: bool = False) -> str:
    cards = SafeString("".join(part.include(entry, each, scope, now, opened) for each in fought.cards))
    key = f"{scope}-round-{fought.summary.ended}"
    return render(part, "table/round.html", summary=fought.summary, is_cut=fought.is_cut, cards=cards, key=key)


def entry(part: Part, card: Card, scope: str, now: Clock, opened: bool = False) -> str:
    """Its id is that of its latest event. What folds is named after the first, and so stays open as the card grows."""
    return render(
        part,
        "table/entry.html",
        card=card,
        key=f"{scope}-{card.last.event.seq}",
        fold_key=f"{scope}-from-{card.entries[0].event.seq}",
        opened=opened,
        is_today=timezone.localdate(card.last.event.at) == now[1],
        face=None if card.quiet else actors_portrait(part, card.first.event),
    )


def _follow_ups(part: Part, event: SeenEvent) -> list[Choice]:
    return follow_ups_of(part.store, part.member, event)
