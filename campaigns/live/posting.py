"""The threads that post to webhooks, away from any request."""

import logging
import threading
from collections.abc import Callable

from django.db import DatabaseError, connection

from campaigns.integrations import discord, mentions

logger = logging.getLogger(__name__)
THREADS, PAUSE, BETWEEN_MENTIONS = 2, 1.0, 10.0


def start() -> threading.Event:
    """Set the event to stop them. They are daemons, so that a stalled post never holds up a shutdown."""
    stop = threading.Event()
    for job in [(_post_one, PAUSE)] * THREADS + [(mentions.send_due, BETWEEN_MENTIONS)]:
        threading.Thread(target=_repeat, args=[*job, stop], name="webhooks", daemon=True).start()
    return stop


def _post_one() -> bool:
    due = discord.claim_due(1)
    for webhook in due:
        discord.post_next(webhook)
    return bool(due)


def _repeat(job: Callable[[], bool | None], pause: float, stop: threading.Event) -> None:
    """With no pause after a job that says there may be more to do."""
    busy = False
    while not stop.wait(0 if busy else pause):
        busy = False
        try:
            busy = bool(job())
        except DatabaseError:  # it is restarting
            pass
        except Exception:
            logger.exception("Could not post to a webhook.")
        finally:
            connection.close()
