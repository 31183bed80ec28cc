"""People, and the ways they prove who they are."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from campaigns.keys import digest, new_id, new_secret


class User(AbstractUser):
    is_host = models.BooleanField(default=False, help_text="Runs the installation: invites GMs, opens sign-up.")
    runs_games = models.BooleanField(default=False, help_text="May create campaigns.")
    is_guest = models.BooleanField(default=False, help_text="Joined with a name only, and has no password yet.")

    @staticmethod
    def guest_name(key: str) -> str:
        return f"guest-{key}"

    @classmethod
    def namesakes(cls, name: str) -> list[User]:
        """The accounts with this name in any case. Not `iexact`, which in the C locale knows only A to Z."""
        wanted = cls.normalize_username(name).casefold()
        names = cls.objects.filter(is_guest=False).values_list("pk", "username")
        return list(
            cls.objects.filter(pk__in=[pk for pk, each in names if cls.normalize_username(each).casefold() == wanted])
        )

    @classmethod
    def named(cls, name: str) -> User | None:
        """Older accounts may differ only by case. Each of those answers to its exact name."""
        if exact := cls.objects.filter(username=name).first():
            return exact
        alike = cls.namesakes(name)
        return alike[0] if len(alike) == 1 else None

    @classmethod
    def new_guest(cls, key: str | None = None) -> User:
        guest = cls(username=cls.guest_name(key or new_id()), is_guest=True)
        guest.set_unusable_password()
        guest.save()
        return guest


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, null=True, related_name="+", help_text="If set, the only one it opens."
    )
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def issue(cls, user: User, name: str, campaign: Any = None) -> str:
        """Returns the token, which is never seen again."""
        secret = f"tablee_{new_secret()}"
        cls.objects.create(user=user, name=name, campaign=campaign, digest=digest(secret))
        return secret


class AccountLink(models.Model):
    """A link that makes one account: the host's, or another GM's."""

    LIFETIME = timedelta(days=7)

    digest = models.CharField(max_length=64, unique=True)
    for_host = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"account link of {self.created:%Y-%m-%d}"

    @classmethod
    def issue(cls, *, for_host: bool = False) -> str:
        secret = new_secret()
        if for_host:
            cls.objects.filter(for_host=True).delete()
        cls.objects.create(digest=digest(secret), for_host=for_host)
        return secret

    @classmethod
    def matching(cls, secret: str) -> models.QuerySet[AccountLink]:
        return cls.objects.filter(digest=digest(secret), created__gt=timezone.now() - cls.LIFETIME)


class Installation(models.Model):
    """The host's choices. There is one row."""

    open_sign_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "installation"

    @classmethod
    def get(cls) -> Installation:
        return cls.objects.filter(pk=1).first() or cls(pk=1)
