from django.db import models

from campaigns.models.campaigns import Campaign


class Webhook(models.Model):
    """Where a campaign's open events are posted, and how far that has got."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    url = models.CharField(max_length=500, help_text="A secret: whoever has it can post.")
    language = models.CharField(max_length=10)
    posted = models.BigIntegerField(help_text="The last `seq` dealt with.")
    next_try = models.DateTimeField()
    failure = models.CharField(max_length=20, blank=True, help_text="Of the last post: a status, or `network`.")

    def __str__(self) -> str:
        return f"webhook of {self.campaign_id}"
