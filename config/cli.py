"""The `tablee` command: Django's command line, with the private database running around it."""

import errno
import os
import signal
import sys
from contextlib import ExitStack

from django.core.management import CommandError, execute_from_command_line
from django.db import OperationalError, connections

from config import data_folder

NO_DATABASE = {"help", "--help", "-h", "version", "--version", "check", "translations", "spectacular"}


def main(default: str = "serve") -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in NO_DATABASE):
        arguments.insert(0, default)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # unwinds like Ctrl-C, so that the database is stopped
    try:
        with ExitStack() as stack:
            data_folder.prepare(data_folder.location())
            if arguments[0] not in NO_DATABASE and "--help" not in arguments and not os.environ.get("DATABASE_URL"):
                _start_private_database(stack)
            execute_from_command_line(["tablee", *arguments])
    except KeyboardInterrupt:
        pass
    except (CommandError, PermissionError, FileExistsError, NotADirectoryError) as error:
        sys.exit(f"tablee: {error}")
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        sys.exit("tablee: the disk is full. Free some space, then try again.")
    except OperationalError as error:
        sys.exit(f"tablee: cannot reach the database: {error}")


def _start_private_database(stack: ExitStack) -> None:
    if sys.platform == "win32":
        raise CommandError("On Windows, run Tablée in WSL, or set DATABASE_URL to an existing PostgreSQL.")
    from config.postgres import cluster  # imports modules that Windows lacks

    stack.enter_context(cluster.running(data_folder.location()))
    stack.callback(_disconnect)


def _disconnect() -> None:
    for connection in connections.all(initialized_only=True):
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
