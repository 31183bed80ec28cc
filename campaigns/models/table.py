"""What lies on the table, and the log of what happened to it."""

from __future__ import annotations

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from campaigns.models.campaigns import Campaign, Member


def _keys() -> Any:
    return ArrayField(models.CharField(max_length=64), default=list)


LISTS_ENTRIES = models.Q(params__all__has_key="entries")
LISTED_ENTRIES = models.Func(
    models.Value("{}"),
    models.Func("campaign", template="ARRAY[%(expressions)s::text]"),
    "params__all__entries",
    function="jsonb_set",
    output_field=models.JSONField(),
)
"""For the undo of a whole roll, `{campaign: [seq, …]}`: in this form an index finds it by any one of its entries."""


class Piece(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pieces", db_index=False)
    key = models.CharField(max_length=64, help_text="Its id in the API.")
    kind = models.CharField(max_length=100)
    name = models.CharField(max_length=100)
    owner = models.CharField(max_length=32, blank=True, help_text="A member's key.")
    hidden = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)
    schema = models.PositiveSmallIntegerField(default=1, help_text="The version of its kind that `data` follows.")
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="piece_key")]
        indexes = [models.Index("campaign", "kind", condition=models.Q(deleted=False), name="piece_in_play")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Event(models.Model):
    """Never changed once written. Audiences are lists of roles and member keys; see `campaigns.secrecy`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    seq = models.BigIntegerField()
    action = models.CharField(max_length=100)
    author = models.CharField(max_length=32, help_text="A member's key.")
    author_name = models.CharField(max_length=100)
    at = models.DateTimeField(default=timezone.now)
    params = models.JSONField(default=dict, help_text="`all`, for their `audience`; `public`, for the event's.")
    result = models.JSONField(default=dict, help_text="Shaped like `params`.")
    dice = models.JSONField(default=list)
    lines = models.JSONField(default=list)
    changes = models.JSONField(default=list)
    pending = models.CharField(max_length=64, blank=True)
    undoes = models.BigIntegerField(null=True)
    undoable = models.BooleanField(default=True)
    by_hand = models.BooleanField(default=False)
    audience = _keys()
    reach = _keys()  # the audience, plus those who only get some of its changes
    pieces = _keys()

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "seq", name="event_seq"),
            models.UniqueConstraint("campaign", "undoes", condition=models.Q(undoes__isnull=False), name="undone_once"),
        ]
        indexes = [
            GinIndex(fields=["pieces"], name="event_pieces"),
            models.Index("campaign", "seq", condition=models.Q(action="table.start_night"), name="game_nights"),
            GinIndex(
                OpClass(LISTED_ENTRIES, "jsonb_path_ops"),
                condition=LISTS_ENTRIES,
                fastupdate=False,
                name="undone_rolls",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.seq} {self.action}"

    @property
    def undone_entries(self) -> list[int]:
        """Those that this event undoes: one, or every entry of a roll."""
        return self.params["all"].get("entries", [self.undoes]) if self.undoes else []

    @staticmethod
    def undoing(seq: int) -> models.Q:
        """Matches the event that undoes this one."""
        return models.Q(undoes=seq) | models.Q(undoes__isnull=False, seq__gt=seq, params__all__entries__contains=[seq])


class Receipt(models.Model):
    """The first answer to a request that carried an idempotency key."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64, help_text="A digest of the key.")
    request = models.CharField(max_length=64, help_text="A digest of the method, path and body.")
    answer = models.JSONField(null=True)
    at = models.DateTimeField(db_default=Now(), db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("member", "key", name="receipt_key")]

    def __str__(self) -> str:
        return self.key
