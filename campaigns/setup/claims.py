"""“I am Zoé”: asking for one's seat from a new browser, and the GM's answer.

The seat moves only when the claimer comes for it, so letting in someone who has left takes nothing from anyone.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine import access
from campaigns.engine.ledger import PRESENCE, ring
from campaigns.engine.store import CampaignStore, locked
from campaigns.keys import digest
from campaigns.models import Campaign, Claim, ClaimState, Member, User
from campaigns.setup import membership
from systems.resolver import Forbidden, Message, Missing, Refused, name_order
from systems.resolver.values.refusals import TooMany

LET_BACK_IN = Message("table.let_back_in", _("{name} is back, let in by the GM."))

LIFETIME = timedelta(minutes=15)
"""For the GM to answer, then again for the claimer to come."""
MOST_FOR_A_SEAT, MOST_WAITING = 3, 12
MOST_KEPT, KEPT_FOR = 100, timedelta(hours=1)
NUMBERS = range(100, 1000)


def claimable(campaign: Campaign) -> Sequence[Member]:
    return sorted(campaign.members.seated().filter(is_founder=False), key=lambda seat: name_order(seat.name))


@transaction.atomic
def make(invite: str, key: str, secret: str) -> Claim:
    """The same secret again gives the same claim."""
    campaign = membership.invited_to(invite, lock=True)
    seat = next((each for each in campaign.members.seated() if each.key == key), None)
    if seat is None:
        raise Refused(gettext("This seat is no longer at the table."))
    if seat.is_founder:
        raise Forbidden(gettext("The GM who created the campaign logs in with their password."))
    kept = Claim.objects.filter(member__campaign=campaign)
    kept.filter(created__lt=timezone.now() - KEPT_FOR).delete()
    if again := kept.filter(digest=digest(secret)).first():
        return again
    numbers = set(kept.values_list("number", flat=True))
    waiting = [each.member_id for each in Claim.objects.waiting_at(campaign.id)]
    if waiting.count(seat.pk) >= MOST_FOR_A_SEAT or len(waiting) >= MOST_WAITING or len(numbers) >= MOST_KEPT:
        raise TooMany(gettext("Too many people are asking for a seat. Ask the GM to answer them, or for a new link."))
    number = secrets.choice([each for each in NUMBERS if each not in numbers])
    ring(campaign.id, PRESENCE)
    return seat.claims.create(digest=digest(secret), number=number, until=timezone.now() + LIFETIME)


def find(secret: str, user: User | None = None) -> Claim | None:
    """Once used, it holds only for the account that has the seat or, in case an answer was lost, for its own guest."""
    claim = Claim.objects.select_related("member__campaign").filter(digest=digest(secret)).first()
    if claim and claim.state == ClaimState.SEATED and claim.member.user_id != (user.pk if user else claim.guest_id):
        claim.state = ClaimState.ENDED
    return claim


@transaction.atomic
def answer(caller: Member, key: str, *, let_in: bool) -> None:
    """The same answer again does nothing. To let one claimer in is to refuse the others who want that seat."""
    store, caller = locked(caller)
    access.require_gm(caller.person)
    claim = Claim.objects.filter(member__campaign=store.campaign, key=key).first()
    if claim is None:
        raise Missing
    if claim.standing in ((ClaimState.GRANTED, ClaimState.SEATED) if let_in else (ClaimState.REFUSED,)):
        return
    if claim.standing in (ClaimState.EXPIRED, ClaimState.ENDED):
        raise Refused(gettext("This request no longer stands. They can ask again from the invite link."))
    if claim.standing != ClaimState.WAITING:
        raise Refused(gettext("This request has already been answered."))
    if let_in:
        Claim.objects.open().filter(member=claim.member).update(state=ClaimState.REFUSED)
    claim.state, claim.until = ClaimState.GRANTED if let_in else ClaimState.REFUSED, timezone.now() + LIFETIME
    claim.save()
    ring(store.campaign.id, PRESENCE)


@transaction.atomic
def withdraw(claim: Claim) -> None:
    _lock(claim)
    if Claim.objects.open().filter(pk=claim.pk).update(state=ClaimState.ENDED):
        ring(claim.member.campaign_id, PRESENCE)


def collect(secret: str, user: User | None) -> Claim | None:
    """The claim as it now stands. If the GM has granted it, its seat first moves to this user, or to a new guest."""
    claim = find(secret, user)
    return _take_the_seat(claim, secret, user) if claim and claim.standing == ClaimState.GRANTED else claim


@transaction.atomic
def _take_the_seat(granted: Claim, secret: str, user: User | None) -> Claim | None:
    campaign, claim = _lock(granted), find(secret, user)
    if campaign and claim and claim.standing == ClaimState.GRANTED:
        membership.move_seat(CampaignStore(campaign), claim.member, user, LET_BACK_IN)
        claim.state, claim.guest = ClaimState.SEATED, None if user else claim.member.user
        claim.until = timezone.now() + membership.RESENT_WITHIN
        claim.save()
    return claim


def _lock(claim: Claim) -> Campaign | None:
    return Campaign.objects.select_for_update(no_key=True).filter(pk=claim.member.campaign_id).first()
