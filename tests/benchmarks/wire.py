"""A minimal HTTP client, so that the figures are the server's and not a client library's."""

import asyncio
import json
import time
from statistics import median


def request(seat, method, path, body=None, cookie=""):
    content = b"" if body is None else json.dumps(body).encode()
    path = path if path.startswith("/") else f"/api/v1/campaigns/{seat.campaign}/{path}"
    who = f"Cookie: {cookie}" if cookie else f"Authorization: Token {seat.token}"
    head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{who}\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


class Line:
    """One kept-alive connection."""

    @classmethod
    async def open(cls, port):
        line = cls()
        line.reader, line.writer = await asyncio.open_connection("127.0.0.1", port, limit=2**22)
        return line

    async def head(self, sent):
        self.writer.write(sent)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        assert head[9:10] == b"2", head
        return head

    async def send(self, sent):
        length = (await self.head(sent)).split(b"content-length: ")[1].split()[0]
        return await self.reader.readexactly(int(length))

    async def next_seq(self):
        await self.reader.readuntil(b"id: ")
        return int(await self.reader.readline())


async def medians(port, requests, rounds):
    """In milliseconds, by name. The requests take turns, so that a noisy moment falls on them all."""
    line, times = await Line.open(port), {name: [] for name in requests}
    for _round in range(rounds + 5):
        for name, sent in requests.items():
            start = time.perf_counter()
            await line.send(sent)
            times[name].append(1000 * (time.perf_counter() - start))
    line.writer.close()
    return {name: median(taken[5:]) for name, taken in times.items()}


async def throughput(port, requests, seconds):
    """Requests a second, with one connection for each of `requests`."""

    async def loop(sent):
        line, count, end = await Line.open(port), 0, time.monotonic() + seconds
        while time.monotonic() < end:
            await line.send(sent)
            count += 1
        line.writer.close()
        return count

    start = time.monotonic()
    return sum(await asyncio.gather(*map(loop, requests))) / (time.monotonic() - start)
