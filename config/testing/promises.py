"""What waiting rolls promise, checked move by move in random play."""

from __future__ import annotations

from typing import Any

from campaigns.engine.offers import Offer
from campaigns.engine.store import CampaignStore
from campaigns.log.wording import as_text
from campaigns.models import Campaign, Event, Member
from systems.resolver import CharacterSheet, Table, Waiting, registry
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import shapes


class Promises:
    def __init__(self, gm: Member) -> None:
        self.gm = gm
        self.undone: dict[str, int] = {}
        """By waiting roll, the event that took it back whole."""

    def check_order(self, member: Member, action: Operation, event: Event) -> None:
        """Nothing changes a character past an earlier roll that waits on them. Answers are part of their roll."""
        table: Table[Any] = Table(
            CampaignStore(Campaign.objects.get(pk=event.campaign_id)), member.person, action.system
        )
        answers = any(isinstance(table.load(piece), Waiting) for piece in event.params["pieces"])
        declared = shapes(action.params).items()
        concludes = any(shape.about.concludes and event.params["all"][name] for name, shape in declared)
        if action.by_hand or action.leaves_waiting or answers or concludes:
            return
        changed = {change["piece"] for change in event.changes}
        characters = {piece for piece in changed if isinstance(table.load(piece), CharacterSheet)}
        later = Event.objects.filter(campaign=event.campaign_id, seq__gt=event.seq).values_list("pieces", flat=True)
        for roll in table.all(Waiting):
            earlier = roll.id not in changed and not any(roll.id in pieces for pieces in later)
            if earlier and member.person in roll.known_to():
                with table.playing(registry.system_of(roll.kind)):
                    assert characters.isdisjoint(roll.waits_on(table)), f"{action.id} acts past a waiting {roll.kind}"

    def check_what_landed(self, offer: Offer, event: Event) -> None:
        """What an offer announces is what lands, when keeping it is what settles the roll."""
        settled = any(change["piece"] == offer.roll and change["field"] == "deleted" for change in event.changes)
        said = [as_text(line) for line in event.lines]
        announced = [as_text(line) for line in offer.lands]
        assert not settled or set(announced) <= set(said), (announced, said)

    def note_undone(self, undo: Event) -> None:
        """The rolls that the undone entries had made, whether they had landed or not."""
        entries = Event.objects.filter(campaign=undo.campaign_id, seq__in=undo.undone_entries)
        made = (c for event in entries for c in event.changes if c["field"] == "deleted" and c["before"] is None)
        rolls = (change["piece"] for change in made if issubclass(registry.kinds()[change["kind"]], Waiting))
        self.undone |= dict.fromkeys(rolls, undo.seq)

    def check_undone_rolls(self) -> None:
        """A roll that was undone never lands again."""
        for roll, seq in self.undone.items():
            later = Event.objects.filter(campaign=self.gm.campaign_id, seq__gt=seq, pieces__contains=[roll])
            assert not later.exists(), f"an undone roll came back, in {later[0].action}"
