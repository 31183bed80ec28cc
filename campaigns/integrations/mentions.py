"""Mentions on Discord whoever has linked their id, once, when something has waited a while for them."""

from __future__ import annotations

import logging
import re
from datetime import timedelta

from django.db import DatabaseError, transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine.awaited import awaited
from campaigns.engine.store import CampaignStore
from campaigns.integrations import discord
from campaigns.log.markdown import escape
from campaigns.models import DiscordLink, Member, Mention, Presence
from systems.resolver import Invalid

logger = logging.getLogger(__name__)
MINUTES = 5
PATIENCE = timedelta(minutes=MINUTES)


def id_of(member: Member) -> str | None:
    return DiscordLink.objects.filter(member=member).values_list("discord_id", flat=True).first()


def link(member: Member, discord_id: str) -> None:
    discord_id = discord_id.strip()
    if not re.fullmatch(r"[1-9][0-9]{16,18}", discord_id) or int(discord_id) >= 2**63:
        raise Invalid(_("A Discord id is a number of 17 to 19 digits, not a user name."), field="id")
    DiscordLink.objects.update_or_create(member=member, defaults={"discord_id": discord_id})


def unlink(member: Member) -> None:
    DiscordLink.objects.filter(member=member).delete()
    Mention.objects.filter(member=member, due__isnull=False).delete()


def send_due() -> None:
    """Any number of servers may run this at once."""
    due = Mention.objects.filter(member=OuterRef("member"), due__lte=timezone.now())
    links = DiscordLink.objects.filter(member__campaign__in=discord.working().values("campaign"), member__removed=False)
    for seat in links.filter(Q(noted__lt=F("member__campaign__seq")) | Exists(due)).values_list("pk", flat=True):
        try:
            if noted := _note(seat):
                _mention(noted)
        except DatabaseError:
            raise
        except Exception:  # one campaign's fault must not silence the others
            logger.exception("Could not mention a member.")


@transaction.atomic
def _note(seat: int) -> DiscordLink | None:
    """Lists what waits for them now. The whole channel reads a mention, so only what a spectator can see counts."""
    free = DiscordLink.objects.select_for_update(skip_locked=True, of=["self"])
    linked = free.select_related("member__campaign").filter(pk=seat).first()
    if linked and linked.noted < linked.member.campaign.seq:
        member = linked.member
        keys = awaited(CampaignStore(member.campaign), member.person, onlooker=discord.ANYONE)
        Mention.objects.filter(member=member, due__isnull=False).exclude(key__in=keys).delete()
        fresh = [Mention(member=member, key=key, due=timezone.now() + PATIENCE) for key in keys]
        Mention.objects.bulk_create(fresh, ignore_conflicts=True)
        linked.noted = member.campaign.seq
        linked.save(update_fields=["noted"])
    return linked


def _mention(linked: DiscordLink) -> None:
    """One message stands for all that waits. It counts as sent before it leaves: better none than two."""
    member, now = linked.member, timezone.now()
    unsent = Mention.objects.filter(member=member, due__isnull=False)
    due = unsent.filter(due__lte=now)
    if not due.exists():
        return
    if member.key in Presence.online(member.campaign_id):
        due.update(due=now + PATIENCE)
        return
    for webhook in discord.claim(discord.working().filter(campaign=member.campaign_id), 1):
        covered = Mention.objects.filter(pk__in=list(unsent.values_list("pk", flat=True)) if due.exists() else [])
        outcome = None
        if covered.update(due=None):
            with translation.override(webhook.language):
                text = _("{mention} Your turn, in {campaign}.").format(
                    mention=f"<@{linked.discord_id}>", campaign=f"**{escape(member.campaign.name)}**"
                )
            outcome = discord.send(webhook, text, ping=linked.discord_id)
            if outcome.to_send_again and not outcome.may_have_arrived:
                covered.update(due=now)
        discord.release(webhook, outcome)
