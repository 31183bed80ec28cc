"""The ASGI wrapper that serves streams, so that an open one holds neither a thread nor a database connection."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

from django.db import DatabaseError

from campaigns.engine.ledger import PRESENCE
from campaigns.live import posting
from campaigns.live.hub import Bell, Hub
from campaigns.live.reader import Reader
from campaigns.live.subscription import HEADER, Subscription
from campaigns.live.upkeep import Upkeep

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]


class LiveServer:
    def __init__(self, django: Callable[[Message, Receive, Send], Awaitable[None]]) -> None:
        self._django, self._hub, self._reader = django, Hub(), Reader()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        if not (scope["method"] == "GET" and scope["path"].endswith("/stream/")):
            return await self._django(scope, receive, send)

        answer: list[Message] = []

        async def hold(message: Message) -> None:
            answer.append(message)

        await self._django(scope, receive, hold)
        headers = dict(answer[0]["headers"]) if answer else {}
        if ticket := headers.pop(HEADER.encode(), None):
            headers.pop(b"content-length", None)
            await send(answer[0] | {"headers": list(headers.items())})
            return await self._stream(Subscription.of_ticket(ticket), receive, send)
        for message in answer:
            await send(message)
        return None

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        upkeep = Upkeep(self._reader)
        jobs = self._hub.listen(upkeep.hear), self._hub.beat(), upkeep.index_logs(), upkeep.prune_receipts()
        background = [asyncio.create_task(job) for job in (*jobs, upkeep.prune_pictures())]
        stop_posting = posting.start()
        self._end_streams_on_signals()
        _stop_with_parent()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        stop_posting.set()
        for task in background:
            task.cancel()
        await asyncio.wait(background)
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
            await send({"type": "http.response.body", "body": text.encode(), "more_body": True})

        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        with self._hub.bell(subscription.campaign, subscription.wants_presence) as bell:
            with suppress(DatabaseError):
                await self._reader.in_thread(subscription.arrive)
            tasks = [asyncio.create_task(job) for job in (self._feed(subscription, bell, write), until_gone())]
            done, _waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
        with suppress(DatabaseError):
            await self._reader.in_thread(subscription.leave)
        done.pop().result()
        await send({"type": "http.response.body", "body": b""})

    async def _feed(self, subscription: Subscription, bell: Bell, write: Callable[[str], Awaitable[None]]) -> None:
        await write("retry: 1000\n: connected\n\n")
        while not self._hub.closing:
            beat, presence_changed = bell.answer()
            try:
                news = await self._reader.news_for(subscription, beat=beat, look_around=beat or presence_changed)
            except DatabaseError:  # it is restarting: the log will still be there
                await asyncio.sleep(1)
                continue
            if news is None:
                return
            # Scripts ignore a comment. A page cannot see one, and needs to know that the line is alive.
            heartbeat = "event: beat\ndata:\n\n" if subscription.wants_presence else ": beat\n\n"
            if text := news.frames + heartbeat * beat + f"event: {PRESENCE}\ndata:\n\n" * presence_changed:
                await write(text)
            if not news.more:
                await bell.rung.wait()


def _stop_with_parent() -> None:
    """A worker whose supervisor was killed would otherwise hold the port for ever."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()
