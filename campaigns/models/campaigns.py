"""A campaign, and who sits at it."""

from __future__ import annotations

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.keys import new_id, new_secret
from campaigns.models.accounts import User
from systems.resolver import Person, Role


class Campaign(models.Model):
    """Its row is the lock that puts the campaign's events in order."""

    id = models.CharField(primary_key=True, max_length=32, default=new_id)
    name = models.CharField(max_length=100)
    systems = ArrayField(models.CharField(max_length=50), default=list)
    options = models.JSONField(default=dict, help_text="House rules, by system.")
    option_schemas = models.JSONField(default=dict, help_text="By system, the schema of its house rules. 1 if absent.")
    typed_dice = models.BooleanField(default=True, help_text="Players may type in real dice.")
    hold_npc_rolls = models.BooleanField(default=False, help_text="On the pages, NPCs' rolls wait for the GM.")
    invite = models.CharField(max_length=64, unique=True, default=new_secret)
    seq = models.BigIntegerField(default=0, help_text="That of the last event.")
    star_changes = models.BigIntegerField(default=0, db_default=0, help_text="Grows whenever a star comes or goes.")
    languages = ArrayField(
        models.CharField(max_length=16), default=list, db_default=[], help_text="Those in which anyone has acted."
    )
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])


class MemberQuerySet(models.QuerySet["Member"]):
    def seated(self) -> MemberQuerySet:
        return self.filter(removed=False)


class Member(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="seats")
    key = models.CharField(max_length=32, default=new_id, help_text="Its id in the API, and in audiences.")
    name = models.CharField(max_length=100)
    role = models.CharField(max_length=10, choices=[(role.value, role.value) for role in Role])
    is_founder = models.BooleanField(default=False, help_text="The GM whom no co-GM can remove.")
    real_dice = models.BooleanField(default=False, help_text="Is asked for their dice, even in others' actions.")
    removed = models.BooleanField(default=False)
    link_digest = models.CharField(max_length=64, blank=True, db_index=True, help_text="Of an unused personal link.")

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "key", name="member_key"),
            models.UniqueConstraint("campaign", "user", condition=models.Q(removed=False), name="one_seat_each"),
        ]

    def __str__(self) -> str:
        return self.name

    watched = False
    """Not stored: for this request, the GM is viewing the table from this seat."""

    @property
    def person(self) -> Person:
        return Person(self.key, self.name, Role(self.role), self.watched)

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def plays(self) -> bool:
        return self.role != Role.SPECTATOR


class Presence(models.Model):
    """One open stream. It lapses by itself, should its server die."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="presences")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.member_id} until {self.until}"

    @classmethod
    def online(cls, campaign: str) -> set[str]:
        """The keys of the members who have a stream open, on any server."""
        present = cls.objects.filter(member__campaign=campaign, until__gt=timezone.now())
        return set(present.values_list("member__key", flat=True))
