"""The journal's search index. It is a cache: all of it can be made again from the log, and no backup holds it."""

from __future__ import annotations

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models.campaigns import Campaign


def _deleted_with(parent: type[models.Model], name: str) -> Any:
    """The migration has PostgreSQL cascade. Django would miss the rows of a batch that is being written."""
    return models.ForeignKey(parent, models.DO_NOTHING, related_name=name, db_constraint=False, db_index=False)


class SearchIndex(models.Model):
    """How far a campaign is indexed in one language. Its row is the lock of whoever takes it further."""

    campaign = _deleted_with(Campaign, "+")
    language = models.CharField(max_length=16)
    wording = models.CharField(max_length=64, help_text="A digest of the code and catalogues that worded it.")
    seq = models.BigIntegerField(default=0, help_text="That of the last event indexed.")

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "language", "wording", name="one_search_index")]

    def __str__(self) -> str:
        return f"{self.campaign_id} in {self.language}, up to {self.seq}"


class SearchRow(models.Model):
    """An event as some of its readers get it."""

    pk = models.CompositePrimaryKey("index_id", "seq", "number")
    index = _deleted_with(SearchIndex, "rows")
    seq = models.BigIntegerField()
    number = models.IntegerField(help_text="Tells an event's rows apart.")
    at = models.DateTimeField()
    tags = ArrayField(models.TextField(), help_text="Its readers, its kind and its pieces.")
    not_for = ArrayField(models.TextField(), help_text="Members who get another row than the rest of their role.")
    text = models.TextField()

    def __str__(self) -> str:
        return f"{self.seq} {self.text}"


class SearchSpan(models.Model):
    """When a run of events took place. It turns days into `seq`s, even if the log's times are out of order."""

    pk = models.CompositePrimaryKey("index_id", "first")
    index = _deleted_with(SearchIndex, "spans")
    first = models.BigIntegerField()
    last = models.BigIntegerField()
    earliest = models.DateTimeField()
    latest = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.first} to {self.last}"
