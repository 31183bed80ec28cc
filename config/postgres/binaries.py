"""Finds PostgreSQL's programs on this machine or, failing that, fetches conda-forge's build."""

import asyncio
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from django.core.management import CommandError

OLDEST, FETCHED = 14, 17
USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/local/pgsql/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)
COMPLETE = ".complete"


def find(data_folder: Path, major: int | None) -> Path:
    """The folder of a server's programs. An existing cluster needs the `major` version that made it."""
    downloads = data_folder / "programs"
    fetched = (marker.parent / "bin" for marker in downloads.glob(f"*/{COMPLETE}"))
    for folder in (*installed(), *fetched):
        version = major_version(folder)
        if version and (version == major if major else version >= OLDEST):
            return folder
    return fetch(downloads, major or FETCHED)


def find_client(data_folder: Path, major: int, program: str) -> Path:
    """Such as `pg_dump`. A machine whose database is elsewhere may have it without a server's programs."""
    for folder in installed():
        if (folder / program).is_file():
            answer = subprocess.run([folder / program, "--version"], capture_output=True, text=True).stdout
            if re.search(rf"\) {major}\b", answer):
                return folder / program
    return find(data_folder, major) / program


def installed() -> Iterator[Path]:
    if on_path := shutil.which("initdb"):
        yield Path(on_path).resolve().parent
    if pg_config := shutil.which("pg_config"):
        yield Path(subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout.strip())
    for pattern in USUAL_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)


def major_version(folder: Path) -> int | None:
    if not all((folder / program).is_file() for program in ("initdb", "pg_ctl", "postgres")):
        return None
    answer = subprocess.run([folder / "postgres", "--version"], capture_output=True, text=True).stdout
    found = re.search(r"\) (\d+)", answer)
    return int(found[1]) if found else None


def fetch(downloads: Path, major: int) -> Path:
    import rattler  # large, and needed at most once

    prefix = downloads / f"postgresql-{major}"
    print(f"PostgreSQL {major} is not installed. Fetching it once from conda-forge (some 40 MB)…", file=sys.stderr)

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"postgresql {major}.*"],
            gateway=rattler.Gateway(cache_dir=downloads / "cache", show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=downloads / "cache", show_progress=True)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base class
        raise CommandError(
            f"Could not fetch PostgreSQL {major}: {error}\nInstall it with your package manager, or set DATABASE_URL."
        ) from error
    shutil.rmtree(downloads / "cache", ignore_errors=True)
    (prefix / COMPLETE).touch()
    return prefix / "bin"
