"""A few places, of which no one table or person can take all."""

from __future__ import annotations

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

_CAMPAIGN = re.compile(r"/(?:c|api/v1/campaigns)/([^/]+)/")


def campaign_in(path: str) -> str | None:
    return found[1] if (found := _CAMPAIGN.match(path)) else None


class Turns:
    def __init__(self, places: int, share: int) -> None:
        self._places, self._share = asyncio.Semaphore(places), share
        self._lanes: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self.in_line = 0
        """Those who have a place, or are next for one. Whoever waits behind their own lane is not counted."""

    @asynccontextmanager
    async def take(self, *lanes: Hashable) -> AsyncIterator[None]:
        """Waits for a share of each lane, then for a place."""
        async with AsyncExitStack() as shares:
            for lane in lanes:
                await shares.enter_async_context(self._lanes.setdefault(lane, asyncio.Semaphore(self._share)))
            self.in_line += 1
            try:
                async with self._places:
                    yield
            finally:
                self.in_line -= 1


class UnderWay(Counter[Hashable]):
    """How many requests each caller has open."""

    @contextmanager
    def one_more(self, caller: Hashable) -> Iterator[None]:
        self[caller] += 1
        try:
            yield
        finally:
            self[caller] -= 1
            if not self[caller]:
                del self[caller]
