"""What can keep the database from serving, and how to tell."""

import errno
from contextlib import suppress
from enum import StrEnum

from cachetools.func import ttl_cache
from django.conf import settings
from django.db import Error, OperationalError, ProgrammingError, connection, transaction

from config.postgres import disk


class Trouble(StrEnum):
    UNREACHABLE = "unreachable"
    DISK_FULL = "disk_full"
    READ_ONLY = "read_only"


_BY_SQLSTATE = {"53100": Trouble.DISK_FULL, "25006": Trouble.READ_ONLY}
_CONNECTION_LOST = ("08", "57P")


def trouble_behind(error: BaseException | None) -> Trouble | None:
    """None for an error that is no outage, such as a bug or a deadlock."""
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return Trouble.DISK_FULL
    if not isinstance(error, Error):
        return None
    state = getattr(error.__cause__, "sqlstate", None) or ""
    if isinstance(error, OperationalError) and (not state or state.startswith(_CONNECTION_LOST)):
        return Trouble.DISK_FULL if disk_is_full() else Trouble.UNREACHABLE
    return _BY_SQLSTATE.get(state)


def present_trouble(*, try_writing: bool = True) -> Trouble | None:
    if disk_is_full():
        return Trouble.DISK_FULL
    try:
        with connection.cursor() as cursor:
            cursor.execute("SHOW transaction_read_only")
            if cursor.fetchone() == ("on",):
                return Trouble.READ_ONLY
        if try_writing:
            _write()
    except Error as error:
        return trouble_behind(error) or Trouble.UNREACHABLE
    return None


def disk_is_full() -> bool:
    """Only the private database's disk can be looked at."""
    with suppress(OSError):
        return settings.TABLEE_PRIVATE_DATABASE and disk.is_full(settings.TABLEE_DATA / "postgres")
    return False


@ttl_cache(ttl=2)  # anyone may ask for /health/
def _write() -> None:
    """A new table needs new room, where an update might fit in an old page. Not every role may make one."""
    with suppress(ProgrammingError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE tablee_health AS SELECT 1")
        transaction.set_rollback(True)
