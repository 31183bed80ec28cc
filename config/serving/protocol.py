"""HTTP for uvicorn, which by itself waits for ever on a client that does not read."""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PATIENCE, BETWEEN_CHECKS = 30, 5
"""Seconds."""
KERNEL_BACKLOG = 32 * 1024
"""Bytes. The megabytes that the kernel takes by default would hide whether the client is reading."""


class ImpatientProtocol(HttpToolsProtocol):
    """Cuts the connection, which the application then sees as any client that has left."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._socket = transport.get_extra_info("socket")
        with suppress(AttributeError, OSError):  # not every system has it
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, KERNEL_BACKLOG)
        self._unsent = self._stalled = 0
        self._next_check = self.loop.call_later(BETWEEN_CHECKS, self._check)

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def resume_writing(self) -> None:
        self._stalled = 0
        super().resume_writing()

    def _check(self) -> None:
        before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
        self._stalled = self._stalled + BETWEEN_CHECKS if self._unsent >= max(before, 1) else 0
        if self._stalled < PATIENCE:
            self._next_check = self.loop.call_later(BETWEEN_CHECKS, self._check)
            return
        # uvloop does not abort a transport that is closing, and waits to send its last bytes first.
        with suppress(OSError), self._socket.dup() as same:
            same.shutdown(socket.SHUT_RDWR)
        self.transport.abort()
