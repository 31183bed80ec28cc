"""How to reach the private cluster. The settings read this without starting anything."""

import hashlib
from pathlib import Path
from typing import Any

USER = "tablee"
_LONGEST_SOCKET_FOLDER = 85  # a socket's whole path must fit in 104 bytes on macOS


def socket_folder(data_folder: Path) -> Path:
    inside = data_folder / "postgres" / "socket"
    if len(bytes(inside)) <= _LONGEST_SOCKET_FOLDER and "," not in str(inside):
        return inside
    return Path("/tmp") / f"tablee-{hashlib.sha256(bytes(data_folder)).hexdigest()[:16]}"


def django_database(data_folder: Path) -> dict[str, Any]:
    host = str(socket_folder(data_folder))
    return {"ENGINE": "django.db.backends.postgresql", "HOST": host, "PORT": 5432, "USER": USER, "NAME": "postgres"}
