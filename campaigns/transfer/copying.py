"""Stores many rows with PostgreSQL's COPY, which takes them as they come, and needs no SQL built for each."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

BATCH = 1000
"""Each is waited for, so that rows never pile up in front of a slow database."""


def copy_in(model: type[models.Model], rows: Iterator[models.Model]) -> None:
    """The connection is taken until `rows` ends, so making them must need no query."""
    connection = connections[DEFAULT_DB_ALIAS]
    declared: Any = model._meta.concrete_fields
    fields = [field for field in declared if not (field.db_returning or field.generated)]
    quoted = connection.ops.quote_name
    statement = f"COPY {quoted(model._meta.db_table)} ({', '.join(quoted(each.column) for each in fields)}) FROM STDIN"
    for first in rows:
        with connection.cursor() as cursor, cursor.copy(statement) as copy:
            for row in chain([first], islice(rows, BATCH - 1)):
                copy.write_row([field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields])
