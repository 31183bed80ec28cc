"""Posts a campaign's open events to a Discord webhook. The log is the queue: a webhook keeps the last `seq` posted."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import timedelta

import httpx
from django.conf import settings
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine import access
from campaigns.engine.ledger import ring
from campaigns.log import reading
from campaigns.log.change_wording import explanation
from campaigns.log.markdown import as_markdown
from campaigns.models import Member, Webhook
from systems.resolver import Invalid, Person, Role

LONGEST = 2000
TIMEOUT, LEASE, RETRY = 10, 60, 30
"""Seconds: for Discord to answer; for one server to have a webhook to itself; before a failed post is tried again."""
NO_PREVIEWS = 4
ANYONE = Person("", "", Role.SPECTATOR)

_DISCORD = re.compile(
    r"https://((ptb|canary)\.)?discord(app)?\.com/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?", re.ASCII
)


def is_allowed(url: str) -> bool:
    listed = any(url.startswith(f"{origin.rstrip('/')}/") for origin in settings.TABLEE_WEBHOOK_ORIGINS)
    return bool(_DISCORD.fullmatch(url) or (listed and re.fullmatch(r"[!-~]+", url))) and len(url) <= 500


def connect(member: Member, url: str) -> Webhook:
    """Posting starts from now, in the GM's language. Mending the address of a failing one keeps what it has missed."""
    access.require_gm(member.person)
    if not is_allowed(url := url.strip()):
        raise Invalid(_("This is not the address of a Discord webhook."), field="url")
    fresh = {"url": url, "language": translation.get_language(), "failure": "", "next_try": timezone.now()}
    created = fresh | {"posted": member.campaign.seq}
    return Webhook.objects.update_or_create(campaign=member.campaign, defaults=fresh, create_defaults=created)[0]


def disconnect(member: Member) -> None:
    access.require_gm(member.person)
    Webhook.objects.filter(campaign=member.campaign).delete()


def claim_due(limit: int) -> list[Webhook]:
    """Those with something to post, each leased so that no other server posts it too."""
    now = timezone.now()
    due = Webhook.objects.filter(next_try__lte=now, posted__lt=F("campaign__seq")).select_related("campaign")
    lease = now + timedelta(seconds=LEASE)
    return [
        webhook
        for webhook in due.order_by("next_try")[:limit]
        if Webhook.objects.filter(pk=webhook.pk, next_try=webhook.next_try).update(next_try=lease)
    ]


def post_next(webhook: Webhook) -> None:
    with translation.override(webhook.language):
        text, last = _next_message(webhook)
    failure, wait = _send(webhook.url, text) if text else ("", 0.0)
    # Discord will never take a message that it calls malformed, and the rest must not wait behind it.
    posted = last if not wait or failure == "400" else webhook.posted
    same = Webhook.objects.filter(pk=webhook.pk, url=webhook.url)
    failure = failure if text else webhook.failure
    same.update(posted=posted, failure=failure, next_try=timezone.now() + timedelta(seconds=wait))
    if failure != webhook.failure:
        ring(webhook.campaign_id, "presence")  # makes the dashboard draw itself again


def _next_message(webhook: Webhook) -> tuple[str, int]:
    """As many entries as fit in one message, and the `seq` up to which that posts."""
    latest = webhook.campaign.seq
    page = reading.read(webhook.campaign_id, ANYONE, after=webhook.posted, before=latest + 1, limit=50)
    text = ""
    for event in page.events:
        if not event.withheld:
            entry = _cut("\n".join(map(as_markdown, explanation(event))))
            if text and _length(f"{text}\n\n{entry}") > LONGEST:
                return text, event.seq - 1
            text = f"{text}\n\n{entry}" if text else entry
    return text, page.events[-1].seq if page.more else latest


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str) -> str:
    if _length(text) <= LONGEST:
        return text
    return text.encode("utf-16-le")[: 2 * (LONGEST - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _send(url: str, text: str) -> tuple[str, float]:
    """What failed, if anything, and how long to wait before trying again. No redirect is followed."""
    if not is_allowed(url):  # the host has since taken it off the list
        return "address", RETRY
    message = {"content": text, "allowed_mentions": {"parse": []}, "flags": NO_PREVIEWS}
    try:
        answer = httpx.post(url, json=message, timeout=TIMEOUT)
    except (httpx.HTTPError, httpx.InvalidURL):
        return "network", RETRY
    if answer.status_code == 429:
        return "", _retry_after(answer)
    return ("", 0) if answer.is_success else (str(answer.status_code), RETRY)


def _retry_after(answer: httpx.Response) -> float:
    for read in (lambda: answer.json()["retry_after"], lambda: answer.headers["Retry-After"]):
        with suppress(ValueError, LookupError, TypeError):
            return min(86_400, max(0.1, float(read())))
    return RETRY


def failure_of(webhook: Webhook | None) -> str:
    return worded_failure(webhook.failure if webhook else "")


def worded_failure(failure: str) -> str:
    """For the GM to read."""
    match failure:
        case "":
            return ""
        case "network":
            return _("Discord cannot be reached. Posting will catch up when it can.")
        case "address" | "401" | "404":
            return _("Discord posting has stopped: this webhook no longer works. Give a new address.")
        case status:
            return _("Discord refused a post, with the status {status}.").format(status=status)
