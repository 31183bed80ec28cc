"""Whether PostgreSQL has room to write."""

import shutil
from pathlib import Path

LEAST_ROOM = 20_000_000
"""Bytes. Its write-ahead log grows by 16 MiB at a time, and it stops dead if it cannot."""


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < LEAST_ROOM
