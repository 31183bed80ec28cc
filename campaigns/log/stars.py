"""A campaign's stars, of which each reader gets those on the entries that they are told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaigns.models import Campaign, Event, Star
from campaigns.secrecy.events import told_to
from systems.resolver import Person


@dataclass(frozen=True, eq=False)
class Stars:
    rows: Sequence[tuple[int, list[str]]]
    _by_reader: dict[Person, frozenset[int]] = field(default_factory=dict)

    @classmethod
    def read(cls, campaign: Campaign) -> Stars:
        return cls(list(campaign.stars.values_list("seq", "audience")) if campaign.star_changes else [])

    def seen_by(self, reader: Person) -> frozenset[int]:
        if reader not in self._by_reader:
            self._by_reader[reader] = frozenset(seq for seq, audience in self.rows if reader.is_among(audience))
        return self._by_reader[reader]


def put_stars(campaign: Campaign, seqs: Sequence[int]) -> None:
    """Call this and `remove_stars` with the campaign's lock held."""
    events = Event.objects.filter(campaign=campaign, seq__in=seqs).iterator()
    stars = [Star(campaign=campaign, seq=event.seq, audience=told_to(event)) for event in events]
    Star.objects.bulk_create(stars, batch_size=1000, ignore_conflicts=True)
    _count_a_change(campaign)


def remove_stars(campaign: Campaign, seqs: Sequence[int]) -> None:
    campaign.stars.filter(seq__in=seqs).delete()
    _count_a_change(campaign)


def _count_a_change(campaign: Campaign) -> None:
    campaign.star_changes += 1
    campaign.save(update_fields=["star_changes"])
