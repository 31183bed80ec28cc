"""Makes, starts and stops the private cluster. It listens on a Unix socket that only its own user can reach."""

from __future__ import annotations

import fcntl
import os
import pwd
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import psutil
from django.core.management import CommandError

from config.data_folder import is_root
from config.postgres import address, binaries, disk

SOCKET = ".s.PGSQL.5432"
LONGEST_STOP = 60
"""Seconds."""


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
        self.pid_file = self.files / "postmaster.pid"
        self._last_seen: psutil.Process | None = None

    def start(self) -> None:
        with _alone(self.data_folder):
            self._own_folder(self.home)
            self._check_reachable()
            self._own_folder(self.sockets)
            if not self.files.exists():
                self._create()
            if self.is_running():
                return
            self.stop()  # one that was told to stop would wait for ever for our connections to end
            if not self._answers():  # as one in another container would, whose process we cannot see
                self._launch()

    def stop(self) -> None:
        if postmaster := self._postmaster():
            with suppress(psutil.NoSuchProcess):
                postmaster.send_signal(signal.SIGINT)  # PostgreSQL's fast shutdown
            deadline = time.monotonic() + LONGEST_STOP
            while self._is_ours(postmaster) and time.monotonic() < deadline:
                time.sleep(0.02)

    def is_running(self) -> bool:
        """And not on its way out."""
        if not self._postmaster():
            return self._answers()
        with suppress(FileNotFoundError):
            return b"\nstopping" not in self.pid_file.read_bytes()
        return False

    def _postmaster(self) -> psutil.Process | None:
        """Never by the number in `postmaster.pid`, which after a power cut may be any other program's."""
        if not (self._last_seen and self._is_ours(self._last_seen)):
            self._last_seen = None
            for process in filter(self._is_ours, psutil.process_iter()):
                with suppress(psutil.Error):  # for an instant, a child of the postmaster looks the same
                    if not ((parent := process.parent()) and self._is_ours(parent)):
                        self._last_seen = process
        return self._last_seen

    def _is_ours(self, process: psutil.Process) -> bool:
        try:
            program, *arguments = process.cmdline()
            return (
                Path(program).name == "postgres"
                and self.files.samefile(arguments[arguments.index("-D") + 1])
                and process.uids().real == self.files.stat().st_uid
                and process.is_running()
            )
        except (psutil.Error, OSError, ValueError, IndexError):
            return False

    def _answers(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            return probe.connect_ex(str(self.sockets / SOCKET)) == 0

    def _launch(self) -> None:
        sockets = str(self.sockets).replace("\\", "\\\\").replace("'", "''")
        conf = self.files / "tablee.conf"
        wanted = f"listen_addresses = ''\nport = 5432\nunix_socket_directories = '{sockets}'\n".encode()
        if not conf.exists() or conf.read_bytes() != wanted:
            conf.write_bytes(wanted)
            conf.chmod(0o644)
        if not self._postmaster():  # PostgreSQL itself refuses to start while a child of a dead one lingers
            self.pid_file.unlink(missing_ok=True)
            (self.sockets / f"{SOCKET}.lock").unlink(missing_ok=True)
        if self._run("pg_ctl", "start", "--wait", "-D", self.files, "-l", self.log).returncode:
            if disk.is_full(self.home):
                raise CommandError(f"PostgreSQL did not start: the disk that holds {self.data_folder} is full.")
            said = self.log.read_bytes()[-1500:].decode(errors="replace") if self.log.exists() else ""
            raise CommandError(f"PostgreSQL did not start. The end of {self.log}:\n{said}")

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
