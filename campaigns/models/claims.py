"""Someone who has the invite, and says that a seat is theirs."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from campaigns.keys import new_id
from campaigns.models.accounts import User
from campaigns.models.campaigns import Member


class ClaimState(models.TextChoices):
    WAITING = "waiting"
    GRANTED = "granted"
    SEATED = "seated"
    REFUSED = "refused"
    EXPIRED = "expired"
    ENDED = "ended"
    """It was withdrawn, or its seat was removed or went to someone else."""


class ClaimQuerySet(models.QuerySet["Claim"]):
    def open(self) -> ClaimQuerySet:
        states = [ClaimState.WAITING, ClaimState.GRANTED]
        return self.filter(state__in=states, until__gt=timezone.now(), member__removed=False)

    def waiting_at(self, campaign: str) -> ClaimQuerySet:
        waiting = self.open().filter(member__campaign=campaign, state=ClaimState.WAITING)
        return waiting.select_related("member__user").order_by("pk")


class Claim(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    key = models.CharField(max_length=32, default=new_id, help_text="Its id, for the GM.")
    digest = models.CharField(max_length=64, unique=True, help_text="Of the secret that only the claimer has.")
    number = models.PositiveSmallIntegerField(help_text="Shown to the claimer and to the GM.")
    state = models.CharField(max_length=10, choices=ClaimState, default=ClaimState.WAITING)
    guest = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", help_text="If it made an account.")
    created = models.DateTimeField(auto_now_add=True)
    until = models.DateTimeField()

    objects = ClaimQuerySet.as_manager()

    def __str__(self) -> str:
        return f"claim {self.number}"

    @property
    def standing(self) -> ClaimState:
        """Its state, given the time and what has become of the seat."""
        if self.state in (ClaimState.REFUSED, ClaimState.ENDED):
            return ClaimState(self.state)
        if self.member.removed:
            return ClaimState.ENDED
        return ClaimState(self.state) if timezone.now() < self.until else ClaimState.EXPIRED

    @property
    def may_seat(self) -> bool:
        return self.standing in (ClaimState.WAITING, ClaimState.GRANTED, ClaimState.SEATED)
