"""Where an installation keeps its secret key and its private database."""

import os
import secrets
from pathlib import Path

import platformdirs

SECRET_FILE = "secret_key"


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def location() -> Path:
    if chosen := os.environ.get("TABLEE_DATA"):
        return Path(chosen).expanduser().resolve()
    # PostgreSQL will not run as root, and the user it runs as cannot enter root's home.
    return Path("/var/lib/tablee") if is_root() else platformdirs.user_data_path("tablee")


def prepare(folder: Path) -> None:
    """Makes the folder and its secret key, if they are not there yet."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / SECRET_FILE).exists():
        return
    if not any(folder.iterdir()):  # a folder that holds anything else is not ours to open up or close
        folder.chmod(0o711 if is_root() else 0o700)
    draft = folder / f"{SECRET_FILE}.{os.getpid()}"
    draft.touch(0o600)
    draft.write_text(secrets.token_urlsafe(50))
    try:
        os.link(draft, folder / SECRET_FILE)  # of two commands that start together, the first wins
    except FileExistsError:
        pass
    finally:
        draft.unlink()


def secret_key(folder: Path) -> str:
    try:
        return (folder / SECRET_FILE).read_text().strip()
    except OSError:  # Django refuses an empty key as soon as something needs one
        return ""
