import os
import re
import socket
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.urls import reverse

from campaigns.models import AccountLink, User
from config import hosts, schema
from config.backups import daily
from config.health import watchdog
from config.locks import only_server
from config.serving.background import in_background
from config.serving.protocol import ImpatientProtocol

EVERY_INTERFACE = ("0.0.0.0", "::")
PUBLIC_ADDRESS = re.compile(r"https?://[^/?#\s]+(/[\w~-][\w.~-]*)*", re.ASCII | re.IGNORECASE)


class Command(BaseCommand):
    help = "Migrates the database and serves Tablée, until SIGINT or SIGTERM."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to the phones in the room")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="server processes")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= port <= 65535 or workers < 1:
            raise CommandError("--port is 1 to 65535, and --workers at least 1.")
        if settings.TABLEE_URL and not PUBLIC_ADDRESS.fullmatch(settings.TABLEE_URL):
            raise CommandError(
                "TABLEE_URL must look like https://table.example or https://club.example/tablee, "
                "with no accent or space in its path."
            )
        _check_port(host, port)
        with only_server():
            schema.migrate()
            self._announce(host, port)
            connection.close()
            self._serve(host, port, workers)

    def _serve(self, host: str, port: int, workers: int) -> None:
        with in_background(watchdog.watch, daily.keep_up):
            uvicorn.run(
                "config.asgi:application",
                host=host,
                port=port,
                workers=workers,
                http=ImpatientProtocol,
                ws="none",
                log_level="warning",
                access_log=False,  # paths hold invite links
                server_header=False,
                timeout_graceful_shutdown=5,
            )

    def _announce(self, host: str, port: int) -> None:
        local = "127.0.0.1" if host == "0.0.0.0" else "[::1]" if host == "::" else f"[{host}]" if ":" in host else host
        address = settings.TABLEE_URL.removesuffix(settings.TABLEE_PATH) or f"http://{local}:{port}"
        self.stdout.write(f"Tablée is at {address}{settings.TABLEE_PATH}/")
        if host in EVERY_INTERFACE and not settings.TABLEE_URL and (room := hosts.room_address()):
            # Through the environment too, since each worker reads the settings anew.
            settings.TABLEE_ROOM_URL = os.environ["TABLEE_ROOM_URL"] = f"http://{room}:{port}"
            self.stdout.write(f"Phones in the room reach it at {settings.TABLEE_ROOM_URL}/")
        if not User.objects.filter(is_host=True).exists():
            link = reverse("sign_up_by_link", args=[AccountLink.issue(for_host=True)])
            self.stdout.write(f"Make the first account with this one-time link: {address}{link}")
        self.stdout.flush()


def _check_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None
