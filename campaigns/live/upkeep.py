"""The server's chores, away from any request: indexing the logs for search, and pruning receipts and pictures."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from django.db import OperationalError

from campaigns.engine import receipts
from campaigns.live.reader import Reader
from campaigns.log.search import indexing
from campaigns.pictures import keeping
from systems.resolver import Missing

logger = logging.getLogger(__name__)
INDEX_EVERY = indexing.BATCH // 2
"""In events. Being less than a batch, it also wears down any lag."""
PRUNE_EVERY = 3600


class Upkeep:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._due: set[str] = set()
        self._woken, self._busy = asyncio.Event(), asyncio.Lock()

    def hear(self, campaign: str, news: str) -> None:
        if news.isdecimal() and int(news) % INDEX_EVERY == 0:
            self._due.add(campaign)
            self._woken.set()

    async def index_logs(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            while self._due:
                await self._do(partial(indexing.index_some, self._due.pop()))

    async def prune_receipts(self) -> None:
        while True:
            while await self._do(receipts.prune):
                pass
            await asyncio.sleep(PRUNE_EVERY)

    async def prune_pictures(self) -> None:
        while True:
            await self._do(keeping.prune)
            await asyncio.sleep(PRUNE_EVERY)

    async def _do(self, chore: Callable[[], object]) -> object:
        """One at a time, which leaves a thread to the streams. What fails is done at the next occasion."""
        async with self._busy:
            try:
                return await self._reader.in_thread(chore)
            except (OperationalError, Missing):  # the database is restarting, or the campaign is gone
                pass
            except Exception:
                logger.exception("A chore of the server's failed.")
        return None
