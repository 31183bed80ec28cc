"""One LISTEN connection for the process, which wakes the streams of whichever campaign has news."""

from __future__ import annotations

import asyncio
import itertools
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import psycopg
from django.db import connection

from campaigns.engine.ledger import CHANNEL, PRESENCE
from campaigns.live.subscription import HEARTBEAT

logger = logging.getLogger(__name__)
_TICKS = 100


@dataclass(eq=False)
class Bell:
    wants_presence: bool
    rung: asyncio.Event = field(default_factory=asyncio.Event)
    presence_changed: bool = False
    beat_due: bool = False

    def answer(self) -> tuple[bool, bool]:
        """Whether a heartbeat is due, and whether someone came or went. It then waits to be rung again."""
        reasons = self.beat_due, self.presence_changed
        self.beat_due = self.presence_changed = False
        self.rung.clear()
        return reasons


class Hub:
    def __init__(self) -> None:
        self._bells: defaultdict[str, set[Bell]] = defaultdict(set)
        self.closing = False

    @contextmanager
    def bell(self, campaign: str, wants_presence: bool) -> Iterator[Bell]:
        bell = Bell(wants_presence)
        self._bells[campaign].add(bell)
        try:
            yield bell
        finally:
            self._bells[campaign].discard(bell)
            if not self._bells[campaign]:
                del self._bells[campaign]

    async def listen(self, also_tell: Callable[[str, str], None]) -> None:
        """Runs until cancelled, and outlives a restart of the database."""
        parameters = connection.get_connection_params()
        for only_for_django in ("cursor_factory", "context"):
            parameters.pop(only_for_django, None)
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(**parameters, autocommit=True) as listener:
                    await listener.execute(f"LISTEN {CHANNEL}")
                    self.ring_all()  # for whatever happened while nobody was listening
                    async for notice in listener.notifies():
                        campaign, _space, news = notice.payload.partition(" ")
                        self._ring(campaign, news)
                        also_tell(campaign, news)
            except psycopg.OperationalError as error:
                logger.info("Live updates are waiting for the database: %s", error)
                await asyncio.sleep(1)

    async def beat(self) -> None:
        """Gives each campaign's streams their heartbeat together, and spreads the campaigns over the period."""
        for tick in itertools.cycle(range(_TICKS)):
            await asyncio.sleep(HEARTBEAT / _TICKS)
            for campaign, bells in self._bells.items():
                for bell in bells if hash(campaign) % _TICKS == tick else ():
                    bell.beat_due = True
                    bell.rung.set()

    def close(self) -> None:
        self.closing = True
        self.ring_all()

    def ring_all(self) -> None:
        for campaign in self._bells:
            self._ring(campaign)

    def _ring(self, campaign: str, news: str = "") -> None:
        for bell in self._bells.get(campaign, ()):
            if news != PRESENCE or bell.wants_presence:
                bell.presence_changed |= news == PRESENCE
                bell.rung.set()
