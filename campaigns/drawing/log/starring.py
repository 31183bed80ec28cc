"""Stars go on cards, and so on all the entries that a card gathers."""

from __future__ import annotations

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from campaigns.drawing.log.cards import Card, cards_of, ties_of
from campaigns.drawing.log.entries import entries
from campaigns.engine import access
from campaigns.engine.ledger import ring
from campaigns.engine.store import CampaignStore, locked
from campaigns.log import reading, stars
from campaigns.models import Event, Member
from campaigns.secrecy.events import SeenEvent, see_event
from systems.resolver import Missing, Role, Waiting

FOLLOWED_WITHIN = 50
"""How far past an entry its follow-ups are looked for."""


@transaction.atomic
def set_star(member: Member, seq: int, *, starred: bool) -> None:
    """On the card that holds this entry. To do it twice is to do it once."""
    store, member = locked(member)
    access.require_player(member.person)
    seqs = _seqs_of(cards_holding(member, {seq}))
    if not seqs:
        raise Missing
    if starred:
        stars.put_stars(store.campaign, seqs)
    else:  # also from the parts of it that only the GM gets, whose card would otherwise keep its star
        whole = _seqs_of(cards_holding(Member(campaign=store.campaign, key="", role=Role.GM), seqs))
        unseen = set(whole) - {event.seq for event in _told(member, Q(seq__in=whole))}
        stars.remove_stars(store.campaign, [*seqs, *unseen])
    ring(store.campaign.id, "stars")


def cards_holding(member: Member, seqs: Collection[int]) -> list[Card]:
    """Newest first and whole, wherever in the log their other entries are."""
    store = CampaignStore(member.campaign)
    found: dict[int, SeenEvent] = {}
    waiting: set[str] = set()
    wanted = Q(seq__in=seqs)
    while new := _told(member, wanted & ~Q(seq__in=list(found))):
        found |= {event.seq: event for event in new}
        named = {piece for event in new for piece in event.pieces}
        rolls = member.campaign.pieces.filter(key__in=named, kind__in=store.kinds(Waiting))
        waiting.update(rolls.values_list("key", flat=True))
        ties = {tie for event in new for tie in ties_of(event, waiting)}
        soon_after = {event.seq + step for event in new for step in range(1, FOLLOWED_WITHIN + 1)}
        wanted = Q(seq__in=soon_after, params__follows__in=[event.seq for event in new])
        wanted |= Q(seq__in=[tie for tie in ties if isinstance(tie, int)])
        if shared := [tie for tie in ties if isinstance(tie, str)]:
            wanted |= Q(pieces__overlap=shared)
    events = [found[seq] for seq in sorted(found, reverse=True)]
    cards = cards_of(entries(store, member, events, reading.undone_among(member.campaign_id, events)), fold=False)
    return [card for card in cards if any(entry.event.seq in seqs for entry in card.entries)]


def starred_events(member: Member, seqs: Collection[int]) -> list[SeenEvent]:
    """Every entry of the cards that have these stars, oldest first."""
    events = (entry.event for card in cards_holding(member, seqs) for entry in card.entries)
    return sorted(events, key=lambda event: event.seq)


def _told(member: Member, which: Q) -> list[SeenEvent]:
    """A change that shows through from a secret entry takes no star: it would tell that there is more to it."""
    seen = (see_event(row, member.person) for row in Event.objects.filter(which, campaign=member.campaign_id))
    return [event for event in seen if event and not event.withheld]


def _seqs_of(cards: list[Card]) -> list[int]:
    return [entry.event.seq for card in cards for entry in card.entries]
