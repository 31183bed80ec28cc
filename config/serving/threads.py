"""Runs ordinary requests in a pool of threads."""

from __future__ import annotations

import asyncio
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, nullcontext
from contextvars import copy_context
from typing import IO, Any

from config.serving.answers import write_answer
from config.serving.clients import Client
from config.serving.turns import Turns, campaign_in

THREADS = 8
SHARE = 3
"""For one campaign, whose requests may all be waiting for its lock."""


class Threads:
    def __init__(self, django: Any) -> None:
        self._django, self._pool, self._turns = django, ThreadPoolExecutor(THREADS, "django"), Turns(THREADS, SHARE)

    async def run(self, client: Client, answer: IO[bytes]) -> None:
        """A read is dropped if its client leaves while it waits. A write never is: it may be someone's last edit."""
        async with AsyncExitStack() as turn:
            async with client.while_there() if client.scope["method"] in ("GET", "HEAD") else nullcontext():
                await turn.enter_async_context(self._turns.take(_lane(client.scope["path"])))
            work = write_answer, self._django, client.environ(), answer
            await asyncio.get_running_loop().run_in_executor(self._pool, copy_context().run, *work)


def _lane(path: str) -> Hashable:
    """A campaign or, outside one, a part of the site, such as `log-in` or `static`."""
    if campaign := campaign_in(path):
        return campaign, "/quer" in path  # a table goes on rolling while its forecasts are awaited
    return path.removeprefix("/api/v1").lstrip("/").partition("/")[0]
