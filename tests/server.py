"""Runs the real `tablee` command on a throwaway data folder."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

import httpx
from django.conf import settings

from config.postgres import address
from config.testing.seats import Seat


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return found


def raw_request(server, head, body=b"", room=1024):
    """A connection with only so much `room`, in bytes, for an answer that is not read."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, room)
    connection.settimeout(20)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(f"{head}\r\nHost: 127.0.0.1\r\n\r\n".encode() + body)
    return connection


class Server:
    program = Path(sys.executable).with_name("tablee")

    def __init__(self, folder, data):
        self.folder, self.data, self.log = folder, folder / data, folder / "server.log"
        self.port, self.process = free_port(), None
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        ours = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if name not in ours}
        self.env["TABLEE_DATA"] = str(self.data)
        self.env["TABLEE_DAILY_BACKUPS"] = "off"

    @classmethod
    @contextmanager
    def fresh(cls, data="data"):
        server = cls(Path(tempfile.mkdtemp(prefix="tablee-")), data)
        server.folder.chmod(0o755)  # as root, PostgreSQL's own user must be able to enter
        if (fetched := settings.TABLEE_DATA / "programs").exists():
            server.data.mkdir()
            (server.data / "programs").symlink_to(fetched)
        try:
            yield server
        finally:
            server.stop()
            server.http.close()
            shutil.rmtree(server.folder)

    @property
    def database_url(self):
        return f"postgres://{address.USER}@{quote(str(address.socket_folder(self.data)), safe='')}/postgres"

    def start(self, *flags):
        with self.log.open("a") as log:
            command = [self.program, "--port", str(self.port), *flags]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        wait_until(self._healthy, 180)

    def _healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.answers()

    def answers(self):
        with suppress(httpx.TransportError):
            return self.http.get("/health/").status_code == 200
        return False

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.process.wait(30)

    def run(self, *arguments):
        return subprocess.run([self.program, *arguments], env=self.env, capture_output=True, text=True, timeout=120)

    def setup_link(self):
        return re.findall(r"one-time link: (\S+)", self.log.read_text())[-1]

    def transport(self, method, path, content, headers):
        return self.http.request(method, path, content=content, headers=headers | {"Content-Type": "application/json"})

    @cached_property
    def account(self):
        return Seat(self.run("token", "script").stdout.split()[-1], transport=self.transport)
