"""The ASGI wrapper that serves streams, so that an open one holds neither a thread nor a database connection."""

from __future__ import annotations

import asyncio
import json
import multiprocessing
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

from django.db import DatabaseError, connection

from campaigns.live import posting
from campaigns.live.hub import Bell, Hub
from campaigns.live.subscription import HEADER, HEARTBEAT, PRESENCE, Subscription

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]
T = TypeVar("T")


class LiveServer:
    def __init__(self, django: Callable[[Message, Receive, Send], Awaitable[None]]) -> None:
        self._django, self._hub = django, Hub()
        self._threads = ThreadPoolExecutor(3, "stream")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        if not (scope["method"] == "GET" and scope["path"].endswith("/stream/")):
            return await self._django(scope, receive, send)

        answer: list[Message] = []

        async def hold(message: Message) -> None:
            answer.append(message)

        await self._django(scope, receive, hold)
        headers = dict(answer[0]["headers"])
        if ticket := headers.pop(HEADER.encode(), None):
            headers.pop(b"content-length", None)
            await send(answer[0] | {"headers": list(headers.items())})
            return await self._stream(Subscription(**json.loads(ticket)), receive, send)
        for message in answer:
            await send(message)
        return None

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        listening = asyncio.create_task(self._hub.listen())
        stop_posting = posting.start()
        self._end_streams_on_signals()
        _stop_with_parent()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        stop_posting.set()
        listening.cancel()
        await asyncio.wait([listening])
        await send({"type": "lifespan.shutdown.complete"})

    def _end_streams_on_signals(self) -> None:
        """uvicorn waits for every response to end before it shuts down, and a stream never would."""
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):

            def handle(*arguments: Any, uvicorns: Any = signal.getsignal(number)) -> None:  # noqa: B008
                loop.call_soon_threadsafe(self._hub.close)
                uvicorns(*arguments)

            signal.signal(number, handle)

    async def _stream(self, subscription: Subscription, receive: Receive, send: Send) -> None:
        async def write(text: str) -> None:
            async with asyncio.timeout(2 * HEARTBEAT):  # a client that never reads is let go
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})

        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        presence = None
        with self._hub.bell(subscription.campaign, subscription.wants_presence) as bell:
            with suppress(DatabaseError):
                presence = await self._in_thread(subscription.arrive)
            tasks = [
                asyncio.create_task(job) for job in (self._feed(subscription, bell, presence, write), until_gone())
            ]
            done, _waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
        with suppress(DatabaseError):
            if presence:
                await self._in_thread(lambda: subscription.leave(presence))
        with suppress(TimeoutError):
            done.pop().result()
            await send({"type": "http.response.body", "body": b""})

    async def _feed(
        self, subscription: Subscription, bell: Bell, presence: int | None, write: Callable[[str], Awaitable[None]]
    ) -> None:
        await write("retry: 1000\n: connected\n\n")
        next_beat = time.monotonic() + HEARTBEAT
        while not self._hub.closing:
            bell.rung.clear()
            try:
                if (caught_up := await self._in_thread(subscription.catch_up)) is None:
                    return
                frames, more = caught_up
                if frames:
                    await write(frames)
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + HEARTBEAT
                    # Scripts ignore a comment. A page cannot see one, and needs to know that the line is alive.
                    await write("event: beat\ndata:\n\n" if subscription.wants_presence else ": beat\n\n")
                    await self._in_thread(lambda: subscription.stay(presence or 0))
            except DatabaseError:  # it is restarting: the log will still be there
                await asyncio.sleep(1)
                continue
            if bell.presence_changed:
                bell.presence_changed = False
                await write(f"event: {PRESENCE}\ndata:\n\n")
            if not more:
                with suppress(TimeoutError):
                    await asyncio.wait_for(bell.rung.wait(), next_beat - time.monotonic())

    async def _in_thread(self, work: Callable[[], T]) -> T:
        def run() -> T:
            try:
                return work()
            finally:
                connection.close()  # back to the pool

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)


def _stop_with_parent() -> None:
    """A worker whose supervisor was killed would otherwise hold the port for ever."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()
