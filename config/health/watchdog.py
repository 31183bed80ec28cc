"""Starts the private database again when it stops, and tells the console of each outage and of its end."""

import logging
import threading
import time

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from config.health.troubles import Trouble, disk_is_full, present_trouble

logger = logging.getLogger(__name__)
GLANCE, LONGEST_PAUSE = 1, 10
"""Seconds: between two looks; between two tries at starting PostgreSQL."""
LINES = {
    Trouble.UNREACHABLE: "The database does not answer. Tablée carries on as soon as it does.",
    Trouble.DISK_FULL: "The database's disk is full. Free some space, and Tablée carries on by itself.",
    Trouble.READ_ONLY: "The database is read-only. Tablée carries on as soon as it can write.",
}


def watch(stop: threading.Event) -> None:
    watchdog = Watchdog()
    while not stop.wait(GLANCE):
        try:
            watchdog.look()
        except Exception:
            logger.exception("Could not check the database.")
            stop.wait(LONGEST_PAUSE)
        finally:
            connection.close()


class Watchdog:
    def __init__(self) -> None:
        self._said: set[str] = set()
        self._failures, self._next_try = 0, 0.0
        self._cluster = None
        if settings.TABLEE_PRIVATE_DATABASE:
            from config.postgres.cluster import Cluster  # imports modules that Windows lacks

            self._cluster = Cluster(settings.TABLEE_DATA)

    def look(self) -> None:
        if not self._keep_running():
            return
        if trouble := present_trouble(try_writing=bool(self._said)):
            self._say(LINES[trouble])
        elif self._said:
            logger.warning("The database is back.")
            self._said.clear()
            self._failures = 0

    def _keep_running(self) -> bool:
        if self._cluster is None or self._cluster.is_running():
            return True
        if disk_is_full():  # it would only stop again
            self._say(LINES[Trouble.DISK_FULL])
            return False
        self._say("The database has stopped. Tablée is starting it again.")
        if time.monotonic() < self._next_try:
            return False
        try:
            self._cluster.start()
        except (CommandError, OSError) as error:
            self._failures += 1
            self._next_try = time.monotonic() + min(self._failures, LONGEST_PAUSE)
            if self._failures == 3:  # the first may only have met the last processes of the old one
                logger.warning("Tablée keeps trying. %s", error)
            return False
        return True

    def _say(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            logger.warning(line)
