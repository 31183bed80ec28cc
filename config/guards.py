"""Stands before Django: refuses floods and oversized bodies, and finds each request a thread or a child process."""

from __future__ import annotations

from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any

from django.utils.translation import gettext as _

from campaigns.live.server import Message, Receive, Send
from campaigns.web.slow_work import HANDOVER, Handover
from config.serving.children import Busy, Children
from config.serving.clients import Client, Gone
from config.serving.threads import Threads
from config.serving.turns import UnderWay
from systems.resolver.values.refusals import Problem, TooMany

MAX_AT_ONCE = 64
"""For one token, session or address. A rate would punish a fast script; one that waits for its answers is never hit."""
IN_MEMORY = 1024 * 1024
"""Bytes of an answer. A longer one waits on disk to be read."""


class Guards:
    def __init__(self, django: Any) -> None:
        self._threads, self._children, self._under_way = Threads(django), Children(), UnderWay()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        handover = Handover()
        client = Client(scope | {HANDOVER: handover}, receive, send)
        caller = client.headers.get(b"authorization") or client.headers.get(b"cookie") or (scope["client"] or [""])[0]
        if self._under_way[caller] >= MAX_AT_ONCE:
            with client.language():
                flood = TooMany(_("Too many requests at once. Wait for the answers, then send more."))
            return await client.refuse(flood)
        try:
            with self._under_way.one_more(caller), suppress(Gone):
                return await self._serve(client, handover)
        except Problem as problem:
            await client.refuse(problem)

    async def _serve(self, client: Client, handover: Handover) -> None:
        await client.read_opening()
        with SpooledTemporaryFile(IN_MEMORY) as answer:
            await self._threads.run(client, answer)
            if handover.asked:
                with suppress(Busy):  # for which the view has already worded its refusal
                    return await self._children.answer(client, handover.user)
            return await client.answer(answer)
