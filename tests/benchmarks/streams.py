"""How long an event takes to reach the other screens: at one table, and at two hundred."""

import asyncio
import json
import re
import time
from pathlib import Path
from statistics import median, quantiles

import psycopg

from tests.benchmarks.rolls import Table
from tests.benchmarks.wire import Line, request


class Watched:
    """A table whose members all have a stream open."""

    def __init__(self, server, members):
        self.port, self.table = server.port, Table(server)
        others = [self.table.gm.invite(f"Player {number}") for number in range(members - 2)]
        self.seats, self.answered, self.delivered = [self.table.gm, self.table.player, *others], [], []

    async def connect(self):
        self.streams = [await Line.open(self.port) for _seat in self.seats]
        for line, seat in zip(self.streams, self.seats, strict=True):
            await line.head(request(seat, "GET", "stream/"))

    def disconnect(self):
        for line in self.streams:
            line.writer.close()
        self.delivered.clear()

    async def play(self, rolls, pause, delay=0):
        await asyncio.sleep(delay)
        for _roll in range(rolls):
            line, start = await Line.open(self.port), time.perf_counter()
            seq = json.loads(await line.send(self.table.roll))["seq"]
            self.answered.append(1000 * (time.perf_counter() - start))
            received = [await asyncio.wait_for(stream.next_seq(), 30) for stream in self.streams]
            self.delivered.append(1000 * (time.perf_counter() - start))
            assert received == [seq] * len(self.streams), "an event was lost or repeated"
            line.writer.close()
            await asyncio.sleep(max(0, start + pause - time.perf_counter()))


def footprint(server):
    """Of the server and its workers, without PostgreSQL."""
    pid = server.process.pid
    family = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    status = "".join(Path(f"/proc/{each}/status").read_text() for each in family)
    with psycopg.connect(server.database_url) as database:
        [connections] = database.execute(
            "SELECT count(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'"
        ).fetchone()
    threads, memory = (sum(map(int, re.findall(rf"{name}:\s+(\d+)", status))) for name in ("Threads", "VmRSS"))
    return f"{memory // 1024} MB, {threads} threads, {connections} database connections"


async def fan_out(server, say):
    table = Watched(server, 7)
    await table.connect()
    await table.play(200, 0.03)
    say(
        "From a roll's request to all 7 streams, against its answer",
        median(table.delivered),
        median(table.answered),
        "ms",
    )


async def a_club(server, say):
    tables = [Watched(server, 5) for _table in range(200)]
    for workers in ("1", "2"):
        if workers != "1":  # the first is the server as the other benchmarks have left it
            server.stop()
            server.start("--workers", workers)
        print(f"With --workers {workers}:")
        await tables[0].connect()
        await tables[0].play(200, 0.03)
        lone = quantiles(tables[0].delivered, n=100)[-1]
        print(f"With 5 streams: {footprint(server)}")
        for table in tables:
            table.delivered.clear()
        for table in tables[1:]:
            await table.connect()
        await asyncio.sleep(3)
        await asyncio.gather(*(table.play(6, 5, delay=number / 40) for number, table in enumerate(tables)))
        busy = quantiles([taken for table in tables for taken in table.delivered], n=100)[-1]
        say("p99 delivery at 200 tables of 5, against a lone table", busy, lone, "ms")
        print(f"With 1,000 streams: {footprint(server)}; no error and no lost event")
        for table in tables:
            table.disconnect()
        await asyncio.sleep(8)  # for the server to note who has left
