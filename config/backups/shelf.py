"""The backups in the data folder. A file's name says when it was made, in UTC, and why."""

from __future__ import annotations

import errno
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.backups import archive

SPARE_ROOM = 200_000_000
"""Bytes that a backup leaves free, so that it is never what stops a game."""
UNFINISHED, FAILURE = ".unfinished", ".failure"
_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z-]+)\.zip")
_LOCK = 0x7AB1EF


class Reason(TextChoices):
    DAILY = "daily", _("Daily backup")
    BY_HAND = "by-hand", _("Made by hand")
    BEFORE_UPGRADE = "before-upgrade", _("Before an upgrade")
    BEFORE_RESTORE = "before-restore", _("Before a restore")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    reason: Reason
    size: int


@dataclass(frozen=True)
class Failure:
    at: datetime
    cause: str
    """Empty for lack of room: a full disk takes a new file, but not its text."""


class Failed(Exception):
    """No backup was made."""

    def __init__(self, error: Exception) -> None:
        self.no_room = isinstance(error, OSError) and error.errno == errno.ENOSPC
        super().__init__(f"There is not enough room in {folder()}." if self.no_room else str(error).strip())


def folder() -> Path:
    return Path(settings.TABLEE_DATA) / "backups"


def backups() -> list[Backup]:
    """The latest first. Files under any other name are someone else's."""
    return [found for path in sorted(folder().glob("*.zip"), reverse=True) if (found := _read(path))]


def _read(path: Path) -> Backup | None:
    if named := _NAME.fullmatch(path.name):
        with suppress(ValueError, OSError):
            made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
            return Backup(path, made, Reason(named[2]), path.stat().st_size)
    return None


@contextmanager
def locked() -> Iterator[None]:
    """Against every process on this database. Its holder may take it again."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        try:
            yield
        finally:
            with suppress(Error):  # it went with the connection
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])


def add(reason: Reason) -> Backup:
    with locked():
        made, scratch = timezone.now().replace(microsecond=0), folder() / UNFINISHED
        target = folder() / f"{made:{_STAMP}}-{reason}.zip"
        folder().mkdir(0o700, exist_ok=True)
        scratch.mkdir(exist_ok=True)
        try:
            archive.back_up(scratch / target.name)
            (scratch / target.name).replace(target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        (folder() / FAILURE).unlink(missing_ok=True)
        return Backup(target, made, reason, target.stat().st_size)


def add_during_play(reason: Reason) -> Backup:
    """Only with room to spare. A failure is noted for the host."""
    try:
        with locked():
            folder().mkdir(0o700, exist_ok=True)
            shutil.rmtree(folder() / UNFINISHED, ignore_errors=True)  # left by one that was cut short
            if shutil.disk_usage(folder()).free < 2.5 * archive.likely_size() + SPARE_ROOM:  # the dump, then its zip
                raise OSError(errno.ENOSPC, "No room")
            return add(reason)
    except (CommandError, OSError, Error) as error:
        failed = Failed(error)
        note_failure("" if failed.no_room else str(failed))
        raise failed from error


def note_failure(cause: str) -> None:
    with suppress(OSError):
        folder().mkdir(0o700, exist_ok=True)
        (folder() / FAILURE).write_text(cause.strip()[-1000:], encoding="utf-8")


def failure() -> Failure | None:
    """Of the last try, if it failed."""
    with suppress(OSError):
        note = folder() / FAILURE
        return Failure(datetime.fromtimestamp(note.stat().st_mtime, UTC), note.read_text("utf-8", "replace"))
    return None
