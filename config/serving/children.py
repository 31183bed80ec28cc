"""Runs the requests that a view has left to a child process, and sends their answers as they are written."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import shutil
import sys
import threading
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from functools import cache
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, Any

from config.serving import child
from config.serving.answers import Environ, read_head
from config.serving.clients import Client
from config.serving.turns import Turns, UnderWay, campaign_in

CHILDREN, QUEUE = 2, 8
MAX_FOR_ONE = 4
"""One person's slow requests, from their arrival until they have been read. One runs at a time."""
LONGEST_WAIT = 30
"""Seconds."""
GLANCE = 0.05
"""Seconds between two looks at a child's progress."""

# Starting a process collects the exit code of the others, which only one thread can read.
_collecting = threading.Lock()


class Busy(Exception):
    """No child can be had."""


class Children:
    def __init__(self) -> None:
        self._turns, self._under_way = Turns(CHILDREN, share=1), UnderWay()

    async def answer(self, client: Client, user: int | None) -> None:
        if self._under_way[user] >= MAX_FOR_ONE or self._turns.in_line >= CHILDREN + QUEUE:
            raise Busy
        folder = Path(mkdtemp(prefix="tablee-request-"))
        try:
            with self._under_way.one_more(user), (folder / child.ANSWER).open("w+b") as answer:
                await _save_body(client, folder / child.BODY)
                await self._run(client, user, folder, answer)
        finally:
            await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

    async def _run(self, client: Client, user: int | None, folder: Path, answer: IO[bytes]) -> None:
        abandoned, job = threading.Event(), None
        environ = {name: value for name, value in client.environ().items() if isinstance(value, str)}
        try:
            async with client.while_there():
                turn = await self._wait_for_turn(user, campaign_in(client.scope["path"]))
                job = asyncio.create_task(_during(turn, asyncio.to_thread(_supervise, environ, folder, abandoned)))
                await _relay(client, answer, job)
        finally:
            abandoned.set()
            if job:
                await asyncio.wait([job])  # its folder is about to go
        await client.finish()

    async def _wait_for_turn(self, user: int | None, campaign: str | None) -> AsyncExitStack:
        turn = AsyncExitStack()
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await turn.enter_async_context(self._turns.take(user, *filter(None, [campaign])))
        except TimeoutError:
            raise Busy from None
        return turn


async def _save_body(client: Client, path: Path) -> None:
    with path.open("wb") as body:
        body.write(client.opening)
        async for chunk in client.rest():
            await asyncio.to_thread(body.write, chunk)


async def _during(turn: AsyncExitStack, work: Awaitable[int]) -> int:
    """The turn ends with the child, and not with the download."""
    async with turn:
        return await work


async def _relay(client: Client, answer: IO[bytes], job: asyncio.Task[int]) -> None:
    started = False
    while True:
        ended, _running = await asyncio.wait([job], timeout=GLANCE)
        if ended and job.result():  # uvicorn then answers 500, or cuts the download short where the client can tell
            raise ChildProcessError(f"A slow request's process ended with code {job.result()}.")
        if not started and (head := read_head(answer)):
            await client.start(*head)
            started = True
        if started:
            await client.write(answer)
        if ended:
            return


def _supervise(environ: Environ, folder: Path, abandoned: threading.Event) -> int:
    """Blocks until the child has ended, and returns its exit code."""
    process = _processes().Process(target=child.run, args=(environ, folder), daemon=True)
    with _collecting:
        process.start()
    while not wait([process.sentinel], GLANCE):
        if abandoned.is_set():
            process.kill()
    with _collecting:
        process.join()
        code: int = process.exitcode
        process.close()
    return code


@cache
def _processes() -> Any:
    """Forked from a process that has Django loaded, a child starts at once. That is not safe on macOS."""
    if sys.platform in ("darwin", "win32"):
        return multiprocessing.get_context("spawn")
    os.environ["PYTHONSAFEPATH"] = "1"  # or it would import `config` from the current folder, if that has one
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["config.serving.preloaded"])
    return context
