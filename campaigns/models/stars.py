"""The entries that a table has starred. A star is no event, so it moves nothing on."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models.campaigns import Campaign


class Star(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stars", db_index=False)
    seq = models.BigIntegerField(help_text="That of its event.")
    audience = ArrayField(models.CharField(max_length=64), help_text="Those who are told its event.")

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "seq", name="star_seq")]

    def __str__(self) -> str:
        return str(self.seq)
