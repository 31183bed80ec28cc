"""The other end of one request: reading its body, seeing it leave, and answering it."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from io import BytesIO
from typing import IO, Any, cast

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.live.server import Message, Receive, Send
from campaigns.pictures import decoding
from campaigns.transfer.formats import MAX_BYTES
from campaigns.transfer.spreadsheets import cells
from config.serving.answers import Environ, read_head
from systems.resolver.values.refusals import Problem, TooLarge

PATIENCE = 30
"""Seconds of silence in the middle of a body."""
RETRY_AFTER = "5"
CHUNK = FORM_OVERHEAD = 64 * 1024
IMPORTS = ("/import/", "/api/v1/import/")
PICTURE_UPLOAD = re.compile(r"/(c|api/v1/campaigns)/[^/]+/pictures/")
SPREADSHEET_UPLOAD = re.compile(r"/(c|api/v1/campaigns)/[^/]+/characters/(preview/)?")


class Gone(Exception):
    """The client has left."""


class Client:
    def __init__(self, scope: Message, receive: Receive, send: Send) -> None:
        self.scope, self._receive, self._send = scope, receive, send
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.opening = b""
        """The whole body of any request but a long import, picture or spreadsheet."""
        self._received = 0
        self._more = b"content-length" in self.headers or b"transfer-encoding" in self.headers

    async def read_opening(self) -> None:
        """A thread is taken only once this is here, so a phone on a bad line holds none."""
        chunks = []
        while self._more and self._received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE + FORM_OVERHEAD:
            chunks.append(await self._read())
        self.opening = b"".join(chunks)

    async def rest(self) -> AsyncIterator[bytes]:
        while self._more:
            yield await self._read()

    async def _read(self) -> bytes:
        self._check_size(int(self.headers.get(b"content-length", 0)))
        try:
            async with asyncio.timeout(PATIENCE):
                message = await self._receive()
        except TimeoutError:
            with self.language():
                raise Problem(_("The rest of the request never came.")) from None
        if message["type"] == "http.disconnect":
            raise Gone
        chunk: bytes = message.get("body", b"")
        self._received, self._more = self._received + len(chunk), message.get("more_body", False)
        self._check_size(self._received)
        return chunk

    def _check_size(self, size: int) -> None:
        if PICTURE_UPLOAD.fullmatch(self.scope["path"]):
            if size > decoding.MAX_BYTES:
                with self.language():
                    raise decoding.too_heavy()
            return
        if SPREADSHEET_UPLOAD.fullmatch(self.scope["path"]):
            if size > cells.MAX_BYTES + FORM_OVERHEAD:
                with self.language():
                    raise cells.too_heavy()
            return
        limit = MAX_BYTES if self.scope["path"] in IMPORTS else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size > limit + FORM_OVERHEAD:
            with self.language():
                raise TooLarge(_("A request may hold at most {limit} bytes.").format(limit=limit))

    def environ(self) -> Environ:
        """With as much of the body as has been read by `read_opening`."""
        environ = cast(Environ, build_environ(cast(Any, self.scope), cast(Any, BytesIO(self.opening))))
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        return environ | {"CONTENT_LENGTH": str(len(self.opening))}

    def language(self) -> translation.override:
        return translation.override("fr" if self.headers.get(b"accept-language", b"").startswith(b"fr") else "en")

    @asynccontextmanager
    async def while_there(self) -> AsyncIterator[None]:
        """Raises `Gone` in what is inside as soon as the client leaves. The body must have been read."""

        async def watch() -> None:
            while (await self._receive())["type"] != "http.disconnect":
                pass
            deadline.reschedule(0)

        try:
            async with asyncio.timeout(None) as deadline:
                watching = asyncio.create_task(watch())
                try:
                    yield
                finally:
                    watching.cancel()
        except TimeoutError:
            if deadline.expired():
                raise Gone from None
            raise

    async def start(self, status: int, headers: Iterable[tuple[str, str]]) -> None:
        sent = [(name.lower().encode("latin1"), value.strip().encode("latin1")) for name, value in headers]
        if status == 429:
            sent.append((b"retry-after", RETRY_AFTER.encode()))
        await self._send({"type": "http.response.start", "status": status, "headers": sent})

    async def write(self, answer: IO[bytes]) -> None:
        """Sends what the file holds so far."""
        while chunk := answer.read(CHUNK):
            await self._send({"type": "http.response.body", "body": chunk, "more_body": True})
            if len(chunk) == CHUNK:
                await asyncio.sleep(0)  # sending to a quick reader never waits, and would keep the loop to itself

    async def finish(self, last: bytes = b"") -> None:
        await self._send({"type": "http.response.body", "body": last})

    async def answer(self, answer: IO[bytes]) -> None:
        """Sends a finished answer."""
        async for _unwanted in self.rest():  # many clients read nothing until they have sent everything
            pass
        head = read_head(answer)
        assert head
        await self.start(*head)
        await self.write(answer)
        await self.finish()

    async def refuse(self, problem: Problem) -> None:
        """Without Django, so in one form for scripts and pages: a page shows the header as a notice."""
        body = {"status": problem.status, "code": problem.code, "detail": problem.detail, "errors": {}}
        notice = json.dumps({"notice": {"target": "body", "text": problem.detail}})
        await self.start(problem.status, [("content-type", "application/problem+json"), ("hx-trigger", notice)])
        await self.finish(json.dumps(body).encode())
