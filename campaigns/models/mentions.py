"""Who asked to be mentioned on Discord, and for what."""

from django.db import models

from campaigns.models.campaigns import Member


class DiscordLink(models.Model):
    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    discord_id = models.CharField(max_length=20)
    noted = models.BigIntegerField(default=-1, help_text="The `seq` at which the member's mentions were last listed.")

    def __str__(self) -> str:
        return f"Discord link of {self.member_id}"


class Mention(models.Model):
    """One thing that waits for a member. Once sent it is kept, so that it is never sent again."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=16)
    due = models.DateTimeField(null=True, help_text="None once it is sent.")

    class Meta:
        constraints = [models.UniqueConstraint("member", "key", name="mention_key")]

    def __str__(self) -> str:
        return self.key
