"""Posts a campaign's open events to a Discord webhook. The log is the queue: a webhook keeps the last `seq` posted."""

from __future__ import annotations

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine import access
from campaigns.engine.ledger import ring
from campaigns.integrations.discord_client import Outcome, in_thread, is_allowed, post
from campaigns.log import reading
from campaigns.log.change_wording import explanation
from campaigns.log.markdown import as_markdown
from campaigns.models import Member, Webhook
from systems.resolver import Invalid, Person, Role

LONGEST = 2000
LEASE = 60
"""Seconds for which one server has a webhook to itself."""
STOPS = ("401", "403", "404", "forum", "thread")
"""After these, nothing is sent until the GM gives an address: Discord bans a server that keeps trying."""
ANYONE = Person("", "", Role.SPECTATOR)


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


def working() -> QuerySet[Webhook]:
    return Webhook.objects.exclude(failure__in=STOPS)


def claim_due(limit: int) -> list[Webhook]:
    """Those with something to post."""
    return claim(working().filter(posted__lt=F("campaign__seq")), limit)


def claim(webhooks: QuerySet[Webhook], limit: int) -> list[Webhook]:
    """Those that may post now, each leased so that no other server posts to it until it is released."""
    now = timezone.now()
    due = webhooks.filter(next_try__lte=now).select_related("campaign")
    lease = now + timedelta(seconds=LEASE)
    return [
        webhook
        for webhook in due.order_by("next_try")[:limit]
        if Webhook.objects.filter(pk=webhook.pk, next_try=webhook.next_try).update(next_try=lease)
    ]


def release(webhook: Webhook, outcome: Outcome | None) -> None:
    """Ends the lease, and stores how far it has posted. The outcome is None if nothing was sent."""
    failure, wait = (outcome.failure, outcome.wait) if outcome else (webhook.failure, 0)
    _same(webhook).update(posted=webhook.posted, failure=failure, next_try=timezone.now() + timedelta(seconds=wait))
    if failure != webhook.failure:
        ring(webhook.campaign_id, "presence")  # makes the dashboard draw itself again


def _same(webhook: Webhook) -> QuerySet[Webhook]:
    """Nothing, if the GM has given another address meanwhile."""
    return Webhook.objects.filter(pk=webhook.pk, url=webhook.url)


def post_next(webhook: Webhook) -> None:
    with translation.override(webhook.language):
        text, last = _next_message(webhook)
    outcome = send(webhook, text) if text else None
    if not (outcome and outcome.to_send_again):
        webhook.posted = last
    release(webhook, outcome)


def send(webhook: Webhook, text: str, ping: str = "") -> Outcome:
    """A forum takes messages only in its posts, so the first message opens one, and the rest follow it there."""
    outcome = post(webhook.url, text, ping=ping)
    if outcome.failure == "forum":
        outcome = post(webhook.url, text, ping=ping, new_thread=webhook.campaign.name)
        if outcome.channel and is_allowed(url := in_thread(webhook.url, outcome.channel)):
            _same(webhook).update(url=url)
            webhook.url = url
        elif outcome.failure == "400":
            return Outcome("forum", outcome.wait)
    return outcome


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


def failure_of(webhook: Webhook | None) -> str:
    return worded_failure(webhook.failure if webhook else "")


def worded_failure(failure: str) -> str:
    """For the GM to read."""
    match failure:
        case "":
            return ""
        case "network":
            return _("Discord cannot be reached. Posting will catch up when it can.")
        case "address" | "401" | "403" | "404":
            return _("Discord posting has stopped: this webhook no longer works. Give a new address.")
        case "locked":
            return _("The Discord thread is locked. Unlock it, and posting will catch up within five minutes.")
        case "forum":
            return _(
                "Discord posting has stopped: this forum will not let Tablée open a post. "
                "Open one yourself, then give the address again, followed by ?thread_id= and the post's id."
            )
        case "thread":
            return _("Discord posting has stopped: its thread no longer exists. Give a new address.")
        case status:
            return _("Discord refused a post, with the status {status}.").format(status=status)
