"""Brings the database's tables up to date."""

import os
import sys

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config.backups import archive, shelf

_MIGRATION_LOCK = 0x7AB1EE


def migrate() -> None:
    """Safe when several commands start at once on one database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            _back_up_if_due()
            call_command("migrate", verbosity=0, skip_checks=True)
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _back_up_if_due() -> None:
    """Only the private database: whoever runs their own has their own backups."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if pending and not os.environ.get("DATABASE_URL") and archive.holds_data():
        print(
            f"Before upgrading, the database is saved in {shelf.add(shelf.Reason.BEFORE_UPGRADE).path}.",
            file=sys.stderr,
        )
