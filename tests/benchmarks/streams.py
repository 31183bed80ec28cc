"""How long an event takes to reach the other screens: through the API's streams."""

import asyncio
import json
import time
from statistics import median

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

    async def play(self, rolls, pause):
        for _roll in range(rolls):
            line, start = await Line.open(self.port), time.perf_counter()
            seq = json.loads(await line.send(self.table.roll))["seq"]
            self.answered.append(1000 * (time.perf_counter() - start))
            received = [await asyncio.wait_for(stream.next_seq(), 30) for stream in self.streams]
            self.delivered.append(1000 * (time.perf_counter() - start))
            assert received == [seq] * len(self.streams), "an event was lost or repeated"
            line.writer.close()
            await asyncio.sleep(max(0, start + pause - time.perf_counter()))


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
