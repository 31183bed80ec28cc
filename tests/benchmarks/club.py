"""A hundred tables of six open pages. Its clients make the requests that pages make, and read what they are sent."""

import asyncio
import json
import re
import secrets
import time
from statistics import median, quantiles
from urllib.parse import urlencode

from selectolax.lexbor import LexborHTMLParser

from tests.benchmarks import usage
from tests.benchmarks.evenings import USUAL_ROLLS, Evening
from tests.benchmarks.wire import Line

EVERY, ROLLS = 5, 10
RUNS = [(1, 50), (1, 100), (2, 100)]
"""Workers, and tables."""


class Page:
    def __init__(self, port, visitor):
        self.port, self.visitor, self.changed = port, visitor, asyncio.Event()

    def request(self, method, path, form=None):
        body = urlencode(form or [])
        headers = {"Host": "127.0.0.1", "Cookie": self.visitor.cookie, "Content-Length": len(body)}
        headers |= {"HX-Request": "true"} if "/do/" in path else {}
        if method == "POST":
            headers |= {"X-CSRFToken": self.visitor.cookies["csrftoken"], "Idempotency-Key": secrets.token_hex()}
            headers |= {"Content-Type": "application/x-www-form-urlencoded"}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode()

    async def open(self):
        self.stream = await Line.open(self.port)
        html = (await self.stream.send(self.request("GET", self.visitor.path))).decode()
        live = LexborHTMLParser(html).css_first("#live").attributes
        self.seq, self.drawn, self.entries, self.keep = int(live["data-seq"]), live["data-drawn"], set(), None
        query = f"{live['data-page']}&drawn={self.drawn}"
        await self.stream.head(self.request("GET", f"{live['data-updates']}stream/?{query}"))
        self.following = asyncio.create_task(self.follow())

    async def follow(self):
        while True:
            await self.stream.reader.readuntil(b"event: update\ndata: ")
            update = json.loads(await self.stream.reader.readline())
            assert update["from"] in (self.drawn, None), "an update was lost"
            self.seq, self.drawn, html = update["seq"], update["to"], "".join(update["html"].values())
            self.entries.update(map(int, re.findall(r'id="log-(\d+)"', html)))
            if "offers" in update["html"]:
                self.keep = LexborHTMLParser(update["html"]["offers"]).css_first('[hx-post$=".keep/"]')
            self.changed.set()

    async def shows(self, seq):
        while self.seq < seq:
            self.changed.clear()
            await asyncio.wait_for(self.changed.wait(), 60)
        assert seq in self.entries, "an entry was lost"

    def close(self):
        self.following.cancel()
        self.stream.writer.close()


def fields_of(dialog):
    inputs = LexborHTMLParser(dialog.decode()).css("input[name]:not([type=checkbox], [type=radio]), [name][checked]")
    return [(each.attributes["name"], each.attributes.get("value", "on") or "") for each in inputs]


class Table:
    def __init__(self, server, system):
        self.evening, self.delivered = Evening(server, system, log=0), []
        self.pages = [Page(server.port, visitor) for visitor in self.evening.visitors]

    async def open(self):
        for page in self.pages:
            await page.open()

    async def tap(self, page, path, form):
        """From sending it until all six pages show its entry."""
        start, line = time.perf_counter(), await Line.open(page.port)
        head = await line.head(page.request("POST", path, form))
        line.writer.close()
        seq = json.loads(re.search(rb"hx-trigger: (.*)\r", head)[1])["done"]["seq"]
        for each in self.pages:
            await each.shows(seq)
        self.delivered.append(1000 * (time.perf_counter() - start))

    async def roll(self, number):
        """The players take turns: each opens the dialog, rolls, and keeps the roll if it offers a choice."""
        page = self.pages[1 + number % 5]
        path = f"{self.evening.gm.path}do/{self.evening.action}/"
        preset = urlencode({"preset": json.dumps(self.evening.params | {"actor": page.visitor.hero})})
        line = await Line.open(page.port)
        dialog = await line.send(page.request("GET", f"{path}?{preset}"))
        line.writer.close()
        await self.tap(page, path, fields_of(dialog))
        if page.keep:
            button = page.keep.attributes
            await self.tap(page, button["hx-post"], json.loads(button["hx-vals"]))

    async def play(self, rolls, every, delay=0):
        await asyncio.sleep(delay)
        for number in range(rolls):
            start = time.perf_counter()
            await self.roll(number)
            await asyncio.sleep(max(0, start + every - time.perf_counter()))


def p99(tables):
    times = [taken for table in tables for taken in table.delivered]
    print(f"  {len(times)} taps, median {median(times):.0f} ms")
    for table in tables:
        table.delivered.clear()
    return quantiles(times, n=100)[-1]


async def a_club_of_pages(server, say):
    systems = list(USUAL_ROLLS)
    club = [Table(server, systems[number % len(systems)]) for number in range(100)]
    for workers, count in RUNS:
        server.stop()
        server.start("--workers", str(workers))
        print(f"{count} tables, with --workers {workers}:")
        tables = club[:count]
        for table in tables[: len(systems)]:  # one of each system, each alone
            await table.open()
            await table.play(5, 0)
            table.delivered.clear()
            await table.play(30, 0.1)
        lone = p99(tables)
        for table in tables[len(systems) :]:
            await table.open()
        await asyncio.sleep(3)
        used, start = usage.cpu_time(server), time.perf_counter()
        await asyncio.gather(*(each.play(ROLLS, EVERY, number * EVERY / count) for number, each in enumerate(tables)))
        used = usage.cpu_time(server) - used
        cores = f"{used / 1000 / (time.perf_counter() - start):.2f} cores, {used / count / ROLLS:.0f} ms a roll"
        say("p99 from a tap to all six pages, against a lone table", p99(tables), lone, "ms")
        print(f"  nothing lost; {cores}; at most {usage.peak_megabytes(server)} MB, PostgreSQL aside")
        for page in (page for table in tables for page in table.pages):
            page.close()
