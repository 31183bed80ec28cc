"""One request to a Discord webhook, and what its answer means."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import httpx
from django.conf import settings

TIMEOUT, RETRY, RETRY_LOCKED = 10, 30, 300
"""Seconds: for Discord to answer; before a failed post is tried again; before a locked thread is."""
NO_PREVIEWS = 4
VERSION = version("tablee")

_DISCORD = re.compile(
    r"https://((ptb|canary)\.)?discord(app)?\.com/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?", re.ASCII
)
_FAILURES = {"220001": "forum", "40067": "forum", "160005": "locked", "50083": "locked", "10003": "thread"}
"""By Discord's error code, the refusals that are about where a message goes, and not what it says."""


@dataclass(frozen=True)
class Outcome:
    failure: str = ""
    wait: float = 0
    """Seconds, before the next post."""
    may_have_arrived: bool = False
    channel: str = ""
    """The id of the channel or thread that took the message."""

    @property
    def to_send_again(self) -> bool:
        """Discord will never take a message that it calls malformed, and the rest must not wait behind it."""
        return bool(self.wait) and self.failure != "400"


def is_allowed(url: str) -> bool:
    listed = any(url.startswith(f"{origin.rstrip('/')}/") for origin in settings.TABLEE_WEBHOOK_ORIGINS)
    return bool(_DISCORD.fullmatch(url) or (listed and re.fullmatch(r"[!-~]+", url))) and len(url) <= 500


def in_thread(url: str, thread: str) -> str:
    return str(httpx.URL(url).copy_set_param("thread_id", thread))


def post(url: str, text: str, *, ping: str = "", new_thread: str = "") -> Outcome:
    """Only the user whose id is `ping` can be pinged, whatever the text holds. No redirect is followed."""
    if not is_allowed(url):  # the host has since taken it off the list
        return Outcome("address", RETRY)
    allowed: dict[str, list[str]] = {"parse": [], "users": [ping]} if ping else {"parse": []}
    message = {"content": text, "allowed_mentions": allowed, "flags": NO_PREVIEWS}
    try:
        answer = httpx.post(
            httpx.URL(url).copy_set_param("wait", "true"),  # or a message that was not saved gets no error
            json=message | ({"thread_name": new_thread} if new_thread else {}),
            headers={"User-Agent": f"DiscordBot ({_our_address()}, {VERSION})"},
            timeout=TIMEOUT,
        )
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL):
        return Outcome("network", RETRY)
    except httpx.HTTPError:
        return Outcome("network", RETRY, may_have_arrived=True)
    return _outcome(answer)


def _our_address() -> httpx.URL:
    return httpx.URL(settings.TABLEE_URL or "http://localhost")


def _outcome(answer: httpx.Response) -> Outcome:
    if answer.is_success:
        return Outcome(channel=str(_said(answer, "channel_id") or ""))
    if answer.status_code == 429:
        return Outcome(wait=_retry_after(answer))
    failure = _FAILURES.get(str(_said(answer, "code")), str(answer.status_code))
    return Outcome(failure, RETRY_LOCKED if failure == "locked" else RETRY, answer.is_server_error)


def _said(answer: httpx.Response, key: str) -> Any:
    with suppress(ValueError, LookupError, TypeError):
        return answer.json()[key]
    return None


def _retry_after(answer: httpx.Response) -> float:
    for seconds in (_said(answer, "retry_after"), answer.headers.get("Retry-After")):
        with suppress(ValueError, TypeError):
            return min(86_400, max(0.1, float(seconds)))
    return RETRY
