"""All that a campaign's pages are drawn from, at one `seq`. The last one read is kept, and brought on from the log."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from campaigns.drawing.memory import Memory
from campaigns.drawing.pieces import Pieces
from campaigns.drawing.recent import Recent
from campaigns.engine.store import CampaignStore
from campaigns.keys import digest
from campaigns.log.stars import Stars
from campaigns.models import Campaign, Claim, Event, Member, Presence, Webhook, frequent
from campaigns.secrecy.events import SeenEvent
from campaigns.table.scenes import NIGHT_STARTS
from systems.resolver import Missing, Person

MOST_TO_REPLAY = 50
"""After more events than this, it is quicker to read the campaign afresh."""


class Claimed(NamedTuple):
    key: str
    seat: str
    number: int
    has_password: bool


@dataclass(frozen=True)
class Surroundings:
    """What a page shows that is no event."""

    online: frozenset[str] = frozenset()
    posting_failure: str | None = None
    """None if nothing is posted to Discord."""
    claims: tuple[Claimed, ...] = ()

    @classmethod
    def read(cls, campaign: str) -> Surroundings:
        failure = Webhook.objects.filter(campaign=campaign).values_list("failure", flat=True).first()
        waiting = Claim.objects.waiting_at(campaign).values_list(
            "key", "member__key", "number", "member__user__is_guest"
        )
        claims = tuple(Claimed(key, seat, number, not is_guest) for key, seat, number, is_guest in waiting)
        return cls(frozenset(Presence.online(campaign)), failure, claims)


@dataclass(frozen=True, eq=False)
class Snapshot:
    campaign: Campaign
    members: Sequence[Member]
    people: tuple[Person, ...]
    settings: str
    """A digest of the campaign's settings."""
    pieces: Pieces
    surroundings: Surroundings
    stars: Stars
    night_began: datetime | None = None
    """When the latest game night was started."""
    options: dict[str, Any] = field(default_factory=dict)
    """By system, its house rules, once they have been read."""
    recents: dict[Person, Recent] = field(default_factory=dict)
    alike: dict[SeenEvent, SeenEvent] = field(default_factory=dict)

    def recent(self, reader: Person) -> Recent:
        if reader not in self.recents:
            self.recents[reader] = Recent.read(self.campaign.id, reader, self.campaign.seq, self.alike)
        return self.recents[reader]


_latest: Memory[Snapshot] = Memory(20_000, lambda snapshot: 50 + len(snapshot.pieces.listed))


def snapshot(campaign: str, *, look_around: bool = False) -> Snapshot | None:
    """As the campaign is now, or None if it is gone. `look_around` also reads its surroundings again."""
    members = frequent.seats(campaign)
    if not members:
        return None
    now, last = members[0].campaign, _latest.get(campaign)
    people, settings = tuple(member.person for member in members), _settings_digest(now)
    if last is None or last.settings != settings or not 0 <= now.seq - last.campaign.seq <= MOST_TO_REPLAY:
        pieces = Pieces.read(CampaignStore(now))
        around = Surroundings.read(campaign)
        fresh = Snapshot(now, members, people, settings, pieces, around, Stars.read(now), _night_began(now))
        return _latest.keep(campaign, fresh)
    surroundings = Surroundings.read(campaign) if look_around else last.surroundings
    after = replace(_brought_to(last, now), members=members, people=people, surroundings=surroundings)
    if now.star_changes != last.campaign.star_changes:
        after = replace(after, campaign=now, stars=Stars.read(now))
    return _latest.keep(campaign, after)


def snapshot_for(member: Member, *, look_around: bool = True) -> Snapshot:
    """For a request, which has just read the member's campaign."""
    last, now = _latest.get(member.campaign_id), member.campaign
    is_current = last and (last.campaign.seq, last.campaign.star_changes) == (now.seq, now.star_changes)
    if last and is_current and not look_around and last.settings == _settings_digest(now):
        return last
    if found := snapshot(member.campaign_id, look_around=look_around):
        return found
    raise Missing


def _brought_to(last: Snapshot, now: Campaign) -> Snapshot:
    if now.seq == last.campaign.seq:
        return last
    events = frequent.events(now.id, after=last.campaign.seq, limit=now.seq - last.campaign.seq)
    changed = {change["piece"] for event in events for change in event.changes if change["piece"]}
    alike: dict[SeenEvent, SeenEvent] = {}
    return replace(
        last,
        campaign=now,
        alike=alike,
        night_began=next((each.at for each in reversed(events) if each.action == NIGHT_STARTS), last.night_began),
        pieces=last.pieces.with_changed(changed),
        recents={reader: recent.after(events, alike) for reader, recent in last.recents.copy().items()},
    )


def _night_began(campaign: Campaign) -> datetime | None:
    nights = Event.objects.filter(campaign=campaign.id, action=NIGHT_STARTS, seq__lte=campaign.seq)
    return nights.order_by("-seq").values_list("at", flat=True).first()


def _settings_digest(campaign: Campaign) -> str:
    no_settings = ("seq", "invite", "star_changes", "languages")
    columns = (each.attname for each in Campaign._meta.concrete_fields if each.attname not in no_settings)
    return digest(json.dumps([getattr(campaign, column) for column in columns], default=str))
