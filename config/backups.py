"""The whole installation in one zip: a `pg_dump` of its tables, and its secret key, on which logins depend."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from campaigns.log.search import lookup
from config import data_folder
from config.postgres import binaries

FORMAT, VERSION = "tablee.backup", 1
MANIFEST, DUMP = "manifest.json", "database.dump"
TABLE_PREFIXES = ("campaigns_", "auth_", "axes_", "django_")
CACHES = "campaigns_search*"


def our_tables() -> list[str]:
    return [table for table in connection.introspection.table_names() if table.startswith(TABLE_PREFIXES)]


def holds_data() -> bool:
    if "campaigns_user" not in our_tables():
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM campaigns_user LIMIT 1")
        return cursor.fetchone() is not None


def back_up(target: Path) -> None:
    """`pg_dump` reads one snapshot, so play can go on. The file appears only once it is whole."""
    applied = sorted(MigrationLoader(connection).applied_migrations)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        dump, draft = Path(scratch) / DUMP, Path(scratch) / "backup"
        tables = [f'--table="{table}"' for table in our_tables()]
        _run("pg_dump", "--format=custom", f"--file={dump}", f"--exclude-table-data={CACHES}", *tables)
        draft.touch(0o600)
        with zipfile.ZipFile(draft, "w") as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "version": VERSION, "migrations": applied}))
            archive.writestr(data_folder.SECRET_FILE, settings.SECRET_KEY)
            archive.write(dump, DUMP)
        draft.replace(target)


def back_up_by_itself(reason: str) -> Path:
    folder: Path = settings.TABLEE_DATA / "backups"
    folder.mkdir(0o700, exist_ok=True)
    target = folder / f"{timezone.now():%Y-%m-%d-%H%M%S}-{reason}.zip"
    back_up(target)
    return target


def restore(source: Path) -> None:
    """In one transaction: if it fails, what was there still is."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, script = Path(scratch), Path(scratch) / "restore.sql"
        _unpack(source, folder)
        wanted = f"--use-list={_list_contents(folder)}"
        _run("pg_restore", "--no-owner", "--no-privileges", wanted, f"--file={script}", str(folder / DUMP))
        drops = "".join(f'DROP TABLE "{table}" CASCADE;' for table in our_tables())
        _run("psql", "-X", "--single-transaction", "-v", "ON_ERROR_STOP=1", "-c", drops or "SELECT", "-f", str(script))
        (settings.TABLEE_DATA / data_folder.SECRET_FILE).write_bytes((folder / data_folder.SECRET_FILE).read_bytes())


def _list_contents(folder: Path) -> Path:
    """All but the index that needs pg_trgm. Migrating makes it again, if this PostgreSQL can."""
    contents = folder / "contents.txt"
    _run("pg_restore", "--list", f"--file={contents}", str(folder / DUMP))
    lines = contents.read_bytes().splitlines(keepends=True)
    contents.write_bytes(b"".join(line for line in lines if lookup.WITH_WORDS.encode() not in line.split()))
    return contents


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            if manifest["format"] != FORMAT:
                raise ValueError(manifest["format"])
            known = MigrationLoader(None).disk_migrations
            if manifest["version"] > VERSION or any(tuple(each) not in known for each in manifest["migrations"]):
                raise CommandError(f"{source} comes from a newer Tablée. Upgrade first.")
            archive.extractall(folder, [DUMP, data_folder.SECRET_FILE])
    except (zipfile.BadZipFile, LookupError, ValueError, TypeError):
        raise CommandError(f"{source} is not a Tablée backup, or is damaged.") from None


def _run(program: str, *arguments: str) -> None:
    database = connection.settings_dict
    names = {"PGHOST": "HOST", "PGPORT": "PORT", "PGUSER": "USER", "PGPASSWORD": "PASSWORD", "PGDATABASE": "NAME"}
    target = {name: str(database[key]) for name, key in names.items() if database[key]}
    target |= {f"PG{name.upper()}": value for name, value in database["OPTIONS"].items() if name.startswith("ssl")}
    major = connection.pg_version // 10_000  # type: ignore[attr-defined]
    command = [str(binaries.find_client(settings.TABLEE_DATA, major, program)), *arguments]
    done = subprocess.run(command, env=os.environ | target, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(f"{program} failed:\n{done.stderr}")
