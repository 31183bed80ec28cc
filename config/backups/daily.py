"""The backup that a running server makes by itself, and the thinning of older ones."""

from __future__ import annotations

import logging
import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta

import psutil
from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from config.backups import archive, shelf
from config.backups.shelf import Backup, Reason

logger = logging.getLogger(__name__)
EVERY = timedelta(days=1)
GLANCE, AFTER_FAILURE = 60, 3600
"""Seconds. The date is looked at often, since a timer stands still while a laptop sleeps."""
DAYS, WEEKS, MONTHS = 7, 4, 6
REPORTED = 3
"""The exit code of a child that has noted its own failure."""


def is_due() -> bool:
    dailies = _dailies()
    return (not dailies or timezone.now() - dailies[0].made >= EVERY) and archive.holds_data()


def make_if_due() -> None:
    with shelf.locked():
        if is_due():
            shelf.add_during_play(Reason.DAILY)
            _thin()


def _dailies() -> list[Backup]:
    """One from the future, made under a wrong clock, neither puts off the next nor takes another's place."""
    now = timezone.now()
    return [each for each in shelf.backups() if each.reason == Reason.DAILY and each.made <= now]


def _thin() -> None:
    """Only days, weeks and months that have a backup count, so a long pause loses none."""
    dailies, kept = _dailies(), set()
    for period, count in (("%Y-%j", DAYS), ("%G-%V", WEEKS), ("%Y-%m", MONTHS)):
        last_of_each = {each.made.strftime(period): each for each in reversed(dailies)}
        kept.update(list(last_of_each.values())[-count:])
    for each in set(dailies) - kept:
        each.path.unlink(missing_ok=True)


def keep_up(stop: threading.Event) -> None:
    pause = 0
    while settings.TABLEE_DAILY_BACKUPS and not stop.wait(pause):
        pause = GLANCE
        try:
            due = is_due()
            connection.close()
            if due and not _make_in_child(stop):
                pause = AFTER_FAILURE
        except Error:  # the watchdog says that the database is away
            connection.close()
        except Exception as error:
            logger.exception("The daily backup failed.")
            shelf.note_failure(str(error))
            pause = AFTER_FAILURE


def _make_in_child(stop: threading.Event) -> bool:
    command = [sys.executable, "-P", "-m", "config.backups.child"]
    # In a session of its own, since Ctrl-C is the server's to handle.
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True) as child:
        while child.poll() is None:
            if stop.wait(0.2):
                _kill(child.pid)
                return False
    if child.returncode not in (0, REPORTED):
        cause = f"Its process ended with code {child.returncode}."
        logger.warning("The daily backup failed. %s", cause)
        shelf.note_failure(cause)
    return child.returncode == 0


def _kill(pid: int) -> None:
    """With its `pg_dump`. The next start makes the backup again."""
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(pid)
        for process in (child, *child.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                process.kill()
