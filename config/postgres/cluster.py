"""Makes, starts and stops the private cluster. It listens on a Unix socket that only its own user can reach."""

from __future__ import annotations

import fcntl
import os
import pwd
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from config.data_folder import is_root
from config.postgres import address, binaries


@contextmanager
def running(data_folder: Path) -> Iterator[None]:
    """Any number of commands may share the cluster. The last to leave stops it, even if another started it."""
    cluster = Cluster(data_folder)
    with (data_folder / "postgres.users").open("a") as users:
        try:
            with _alone(data_folder):
                fcntl.flock(users, fcntl.LOCK_SH)
                cluster.start()
            yield
        finally:
            with _alone(data_folder):
                try:
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    pass
                else:
                    cluster.stop()
                fcntl.flock(users, fcntl.LOCK_UN)


@contextmanager
def _alone(data_folder: Path) -> Iterator[None]:
    with (data_folder / "postgres.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


class Cluster:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.home = data_folder / "postgres"
        self.files, self.log = self.home / "data", self.home / "postgres.log"
        self.sockets = address.socket_folder(data_folder)

    def start(self) -> None:
        self._own_folder(self.home)
        self._check_reachable()
        self._own_folder(self.sockets)
        if not self.files.exists():
            self._create()
        if self._is_running():
            return
        sockets = str(self.sockets).replace("\\", "\\\\").replace("'", "''")
        conf = f"listen_addresses = ''\nport = 5432\nunix_socket_directories = '{sockets}'\n"
        (self.files / "tablee.conf").write_text(conf)
        (self.files / "tablee.conf").chmod(0o644)
        if self._run("pg_ctl", "start", "--wait", "-D", self.files, "-l", self.log).returncode:
            raise CommandError(f"PostgreSQL did not start. The end of {self.log}:\n{self.log.read_text()[-1500:]}")

    def stop(self) -> None:
        if (self.files / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=fast", "-D", self.files)

    def _is_running(self) -> bool:
        return self._run("pg_ctl", "status", "-D", self.files).returncode == 0

    def _create(self) -> None:
        draft = self.home / "data.new"  # so that an interrupted first start leaves no half-made cluster
        shutil.rmtree(draft, ignore_errors=True)
        made = self._run("initdb", "-D", draft, "-U", address.USER, "--auth=trust", "--encoding=UTF8", "--locale=C")
        if made.returncode:
            raise CommandError(f"Could not create the database:\n{made.stderr}")
        with (draft / "postgresql.conf").open("a") as conf:
            conf.write("include 'tablee.conf'\n")
        draft.rename(self.files)

    @cached_property
    def _programs(self) -> Path:
        made_by = self.files / "PG_VERSION"
        return binaries.find(self.data_folder, int(made_by.read_text()) if made_by.exists() else None)

    @cached_property
    def _user(self) -> pwd.struct_passwd:
        """Ourselves or, since PostgreSQL will not run as root, an unprivileged user."""
        if not is_root():
            return pwd.getpwuid(os.geteuid())
        if self.home.exists() and self.home.stat().st_uid:
            return pwd.getpwuid(self.home.stat().st_uid)
        known = {user.pw_name: user for user in pwd.getpwall()}
        return known.get("postgres") or pwd.getpwnam("nobody")

    def _own_folder(self, folder: Path) -> None:
        user = self._user
        folder.mkdir(0o700, exist_ok=True)
        if folder.is_symlink() or folder.stat().st_uid not in (user.pw_uid, os.geteuid()):
            raise CommandError(f"{folder} belongs to another user.")
        if is_root():
            os.chown(folder, user.pw_uid, user.pw_gid)

    def _check_reachable(self) -> None:
        if is_root() and subprocess.run(["test", "-w", self.home], **self._as_user()).returncode:
            raise CommandError(
                f"PostgreSQL cannot run as root, and the user {self._user.pw_name} cannot enter {self.data_folder}. "
                "Set TABLEE_DATA to a folder that other users can reach, or run Tablée as an ordinary user."
            )

    def _as_user(self) -> dict[str, Any]:
        return {"user": self._user.pw_uid, "group": self._user.pw_gid, "extra_groups": []} if is_root() else {}

    def _run(self, program: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        return subprocess.run(
            [self._programs / program, *arguments],
            cwd="/",
            env=environment | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            start_new_session=True,  # Ctrl-C is ours to handle: the server stops first, then the database
            **self._as_user(),
        )
