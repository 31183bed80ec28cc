"""The process that makes the daily backup, at a low priority."""

import os
import sys

import django

from config.serving.child import NICENESS


def main() -> int:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    django.setup()
    from django.db import connection

    from config.backups import daily, shelf

    try:
        daily.make_if_due()
    except shelf.Failed as error:
        print(f"The daily backup failed, and is tried again in an hour. {error}", file=sys.stderr)
        return daily.REPORTED
    finally:
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
    return 0


if __name__ == "__main__":
    sys.exit(main())
