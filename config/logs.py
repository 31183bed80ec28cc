"""Keeps secret links out of the server's output."""

import logging
import re

_SECRET_LINK = re.compile(r"/(join|back|sign-up)/[\w-]{20,}")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"/\1/…", super().format(record))
