"""The GIN index over the search rows. It depends on the PostgreSQL's extensions, so no migration makes it."""

from __future__ import annotations

from typing import Any

from django.db import DatabaseError, connection, transaction

from campaigns.models import SearchRow

WITH_WORDS, TAGS_ONLY = "search_by_words", "search_by_tags"
# Every search reads through the list of recent entries, so it is kept short: in kB.
_CREATE = "CREATE INDEX IF NOT EXISTS {} ON campaigns_searchrow USING gin ({}) WITH (gin_pending_list_limit = 256)"


def create(**_signal: Any) -> None:
    """Runs after each `migrate`. Without pg_trgm, PostgreSQL goes through all of the reader's rows to find a word."""
    tables = connection.introspection.table_names()
    if SearchRow._meta.db_table not in tables:
        return
    with connection.cursor() as cursor:
        if WITH_WORDS in connection.introspection.get_constraints(cursor, SearchRow._meta.db_table):
            return
        try:
            with transaction.atomic():
                cursor.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm")
                cursor.execute(_CREATE.format(WITH_WORDS, "tags, text gin_trgm_ops"))
                cursor.execute(f"DROP INDEX IF EXISTS {TAGS_ONLY}")
        except DatabaseError:  # it is not installed, or not allowed
            cursor.execute(_CREATE.format(TAGS_ONLY, "tags"))
