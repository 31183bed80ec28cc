"""The threads that post to webhooks, away from any request."""

import logging
import threading

from django.db import DatabaseError, connection

from campaigns.integrations import discord

logger = logging.getLogger(__name__)
THREADS, PAUSE = 2, 1.0


def start() -> threading.Event:
    """Set the event to stop them. They are daemons, so that a stalled post never holds up a shutdown."""
    stop = threading.Event()
    for _thread in range(THREADS):
        threading.Thread(target=_post_until, args=[stop], name="webhooks", daemon=True).start()
    return stop


def _post_until(stop: threading.Event) -> None:
    busy = False
    while not stop.wait(0 if busy else PAUSE):
        busy = False
        try:
            for webhook in discord.claim_due(1):
                discord.post_next(webhook)
                busy = True
        except DatabaseError:  # it is restarting
            pass
        except Exception:
            logger.exception("Could not post to a webhook.")
        finally:
            connection.close()
