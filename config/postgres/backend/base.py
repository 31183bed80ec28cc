"""Django's PostgreSQL backend, with a pool that fails fast while the database is away and recovers once it is back."""

import time
from typing import Any, ClassVar

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

FIRST_PATIENCE, PATIENCE = 10, 3
"""Seconds: for a database that may still be starting; for one that has answered before."""


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool
    _patience: ClassVar[int] = FIRST_PATIENCE
    _give_up_at: ClassVar[float | None] = None
    """Shared by all threads: a quick restart fails no request, and a long outage does not have each wait in turn."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        shared = DatabaseWrapper
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                give_up_at = shared._give_up_at = shared._give_up_at or time.monotonic() + shared._patience
                self.pool.check()  # drops all the dead connections at once
                if time.monotonic() >= give_up_at:
                    return self._last_try(conn_params)
            else:
                shared._give_up_at, shared._patience = None, PATIENCE
                return connection

    def _last_try(self, conn_params: dict[str, Any]) -> Any:
        """Only a direct attempt says what is wrong. If it succeeds, the pool is merely slow or busy."""
        impatient: dict[str, Any] = {"connect_timeout": PATIENCE} | conn_params
        psycopg.connect(**impatient).close()
        return self.pool.getconn(timeout=FIRST_PATIENCE)
