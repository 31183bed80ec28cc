"""Keeps two commands from treading on each other."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError


@contextmanager
def only_server() -> Iterator[None]:
    """One server to a private database. With `DATABASE_URL`, any number may run."""
    if sys.platform == "win32" or os.environ.get("DATABASE_URL"):
        yield
        return
    import fcntl

    with (settings.TABLEE_DATA / "serve.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"Tablée is already running on {settings.TABLEE_DATA}.") from None
        yield
