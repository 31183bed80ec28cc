"""A campaign's pictures. Their bytes are in the database, so a backup has them and servers share them."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models.campaigns import Campaign


class Picture(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    key = models.CharField(max_length=32, help_text="Its id in the API.")
    uploader = models.CharField(max_length=32, blank=True, help_text="A member's key, or a role.")
    digest = models.CharField(max_length=64, help_text="Of `large`.")
    size = models.PositiveIntegerField(help_text="The bytes of both sizes.")
    pieces = ArrayField(models.CharField(max_length=64), default=list, help_text="Those in play that use it.")
    was_used = models.BooleanField(default=False)
    touched = models.DateTimeField(default=timezone.now, help_text="When it came, or a piece took or dropped it.")
    large = models.BinaryField()
    small = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="picture_key")]

    def __str__(self) -> str:
        return self.key
