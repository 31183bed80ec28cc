"""Does the streams' database work in a few threads, reading the log once for all the streams that woke together."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.db import connection
from django.urls import set_script_prefix

from campaigns.live.subscription import News, Subscription, stay

T = TypeVar("T")
THREADS = 2


class Reader:
    def __init__(self) -> None:
        # They draw links, and Django tells only the thread of a request under which path it is served.
        self._threads = ThreadPoolExecutor(THREADS, "stream", set_script_prefix, (settings.TABLEE_PATH,))
        self._gathering: dict[Hashable, tuple[list[Subscription], asyncio.Task[list[News | None]]]] = {}

    async def news_for(self, subscription: Subscription, *, beat: bool, look_around: bool) -> News | None:
        key: Any = type(subscription), subscription.place, beat, look_around
        if key not in self._gathering:
            self._gathering[key] = [], asyncio.create_task(self._read(key, beat, look_around))
        together, reading = self._gathering[key]
        place = len(together)
        together.append(subscription)
        return (await asyncio.shield(reading))[place]  # one client leaving must not cancel it for the others

    async def _read(self, key: Hashable, beat: bool, look_around: bool) -> list[News | None]:
        # Closed before the query starts: a stream that woke later may need an event that this read would miss.
        together, _reading = self._gathering.pop(key)

        def catch_up() -> list[News | None]:
            if beat:
                stay(together)
            return together[0].catch_up(together, look_around=look_around)

        return await self.in_thread(catch_up)

    async def in_thread(self, work: Callable[[], T]) -> T:
        def run() -> T:
            try:
                return work()
            finally:
                connection.close()  # back to the pool

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)
