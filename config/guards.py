"""Stands before Django's few threads: refuses floods and oversized bodies, and waits out slow senders."""

from __future__ import annotations

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.live.server import Message, Receive, Send
from campaigns.transfer.formats import MAX_BYTES
from systems.resolver.values.refusals import Problem, TooLarge, TooMany

MAX_AT_ONCE = 64
"""For one token, session or address. A rate would punish a fast script; one that waits for its answers is never hit."""
PATIENCE = 30
"""Seconds of silence in the middle of a body."""
CHUNK = FORM_OVERHEAD = 64 * 1024
IMPORTS = ("/import/", "/api/v1/import/")


class Guards:
    def __init__(self, inner: Callable[[Message, Receive, Send], Awaitable[None]]) -> None:
        self._inner = inner
        self._under_way: Counter[bytes | str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers: dict[bytes, bytes] = dict(scope["headers"])
        caller = headers.get(b"authorization") or headers.get(b"cookie") or (scope.get("client") or [""])[0]
        if self._under_way[caller] >= MAX_AT_ONCE:
            with _language_of(headers):
                problem = TooMany(_("Too many requests at once. Wait for the answers, then send more."))
            return await _refuse(send, problem)
        self._under_way[caller] += 1
        try:
            if b"content-length" not in headers and b"transfer-encoding" not in headers:
                return await self._inner(scope, receive, send)
            with SpooledTemporaryFile(16 * CHUNK) as body, suppress(TimeoutError, ConnectionError):
                await self._pass_on_whole(scope, headers, body, receive, send)
        finally:
            self._under_way[caller] -= 1
            if not self._under_way[caller]:
                del self._under_way[caller]

    async def _pass_on_whole(
        self, scope: Message, headers: dict[bytes, bytes], body: IO[bytes], receive: Receive, send: Send
    ) -> None:
        """A thread is taken only once the body is all here, so a phone on a bad line holds none."""
        limit = MAX_BYTES if scope["path"] in IMPORTS else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        more = True
        while more:
            if max(body.tell(), int(headers.get(b"content-length", 0))) > limit + FORM_OVERHEAD:
                with _language_of(headers):
                    problem = TooLarge(_("A request may hold at most {limit} bytes.").format(limit=limit))
                return await _refuse(send, problem)
            async with asyncio.timeout(PATIENCE):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body.write(message.get("body", b""))
            more = message.get("more_body", False)

        size = body.tell()
        body.seek(0)

        async def replay() -> Message:
            return {"type": "http.request", "body": body.read(CHUNK), "more_body": body.tell() < size}

        others = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
        return await self._inner(scope | {"headers": [*others, (b"content-length", b"%d" % size)]}, replay, send)


def _language_of(headers: dict[bytes, bytes]) -> translation.override:
    return translation.override("fr" if headers.get(b"accept-language", b"").startswith(b"fr") else "en")


async def _refuse(send: Send, problem: Problem) -> None:
    body = {"status": problem.status, "code": problem.code, "detail": problem.detail, "errors": {}}
    headers = [(b"content-type", b"application/problem+json")]
    await send({"type": "http.response.start", "status": problem.status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(body).encode()})
