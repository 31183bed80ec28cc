"""Brings the database's tables up to date."""

from django.core.management import call_command
from django.db import connection

_MIGRATION_LOCK = 0x7AB1EE


def migrate() -> None:
    """Safe when several commands start at once on one database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            call_command("migrate", verbosity=0, skip_checks=True)
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
