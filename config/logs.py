"""Keeps secret links out of the server's output, and an outage from flooding it."""

import logging
import re
import time

from config.health.troubles import trouble_behind

_SECRET_LINK = re.compile(r"/(join|back|sign-up)/[\w-]{20,}")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"/\1/…", super().format(record))


class BriefOnOutages(logging.Filter):
    """While the database is away every request fails, and their tracebacks would bury the line that says why."""

    QUIET = 60
    """Seconds."""
    _next = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not trouble_behind(error):
            return error is not None or getattr(record, "status_code", None) != 503  # which /health/ answers
        if time.monotonic() < self._next:
            return False
        self._next = time.monotonic() + self.QUIET
        record.msg, record.args = "Requests are failing: %s", (str(error).partition("\n")[0],)
        record.exc_info = record.exc_text = None
        return True
