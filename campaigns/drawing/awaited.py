"""What waits for a reader: as a part of their page, and for a hidden tab, the front page and the API."""

from __future__ import annotations

from collections.abc import Sequence

from campaigns.drawing.canvas import Part
from campaigns.drawing.context import render
from campaigns.drawing.memory import Memory
from campaigns.engine.awaited import awaited, kinds_that_wait
from campaigns.engine.store import CampaignStore
from campaigns.models import Member, Piece

_known: Memory[list[str]] = Memory(5_000)


def marker(part: Part) -> str:
    """A GM who views the table as a player is not called in their place."""
    keys = [] if part.reader.watched else awaited(part.rules_store, part.reader)
    return render(part, "table/awaited.html", keys=keys)


def at_seats(seats: Sequence[Member]) -> dict[str, list[str]]:
    """By campaign. Each is kept until its next event, and one query rules out all those where nothing waits."""
    found = {seat.campaign_id: _known.get(_moment(seat)) for seat in seats}
    unknown = [seat for seat in seats if found[seat.campaign_id] is None]
    waiting = Piece.objects.filter(campaign__in=[seat.campaign_id for seat in unknown], deleted=False)
    busy = set(waiting.filter(kind__in=kinds_that_wait()).values_list("campaign", flat=True))
    for seat in unknown:
        keys = awaited(CampaignStore(seat.campaign), seat.person) if seat.campaign_id in busy else []
        found[seat.campaign_id] = _known.keep(_moment(seat), keys)
    return {campaign: keys or [] for campaign, keys in found.items()}


def at_seat(seat: Member) -> list[str]:
    return at_seats([seat])[seat.campaign_id]


def _moment(seat: Member) -> tuple[object, ...]:
    return seat.campaign_id, seat.campaign.seq, seat.person
