"""What one table's slow requests cost another's rolls, and the memory that they take."""

import asyncio
import json
import time
from contextlib import ExitStack
from statistics import median, quantiles
from tempfile import TemporaryFile

from campaigns.transfer.formats import MAX_BYTES
from tests.benchmarks import usage
from tests.benchmarks.rolls import Table, lengthen
from tests.benchmarks.wire import Line
from tests.server import raw_request


async def _rolls_during(server, table, work):
    """The time of each in milliseconds, and the most memory seen."""
    line, work, times, peak = await Line.open(server.port), asyncio.ensure_future(work), [], 0
    while not work.done():
        start = time.perf_counter()
        await line.send(table.roll)
        times.append(1000 * (time.perf_counter() - start))
        peak = max(peak, usage.megabytes(server))
        await asyncio.sleep(0.1)
    line.writer.close()
    work.result()
    return times, peak


async def _compare(server, say, what, work):
    other = Table(server)
    idle, _peak = await _rolls_during(server, other, asyncio.sleep(10))
    start = time.monotonic()
    busy, peak = await _rolls_during(server, other, work)
    say(f"another table's roll during {what}, against idle", median(busy), median(idle), "ms")
    say("  their 95th percentiles", quantiles(busy, n=20)[-1], quantiles(idle, n=20)[-1], "ms")
    print(f"  {time.monotonic() - start:.0f} s, at most {peak:.0f} MB, slowest roll {max(busy):.0f} ms", flush=True)


def _write_largest_file(table, file):
    table.player.act("chill.test", actor=table.hero, trait="agility", dice=[11])
    document = table.gm.ok("GET", "export/")
    roll = document["events"][-1]
    file.write(json.dumps(document).removesuffix("]}").encode())
    while file.tell() < MAX_BYTES - 10_000:
        roll["seq"] += 1
        file.write(f",\n{json.dumps(roll)}".encode())
    file.write(b"]}")
    file.seek(0)


async def during_the_largest_import(server, say):
    table = Table(server)

    def send(file):
        headers = {"Authorization": f"Token {table.gm.token}", "Content-Type": "application/json"}
        answer = server.http.post("/api/v1/import/", content=file, headers=headers, timeout=1800)
        assert answer.status_code == 201, answer.text

    with TemporaryFile() as file:
        _write_largest_file(table, file)
        await _compare(server, say, "the largest import", asyncio.to_thread(send, file))


async def during_unread_downloads(server, say):
    table = Table(server)
    table.player.act("chill.test", actor=table.hero, trait="agility", dice=[11])
    lengthen(server, table, 20_000)

    async def ask_and_never_read():
        with ExitStack() as connections:
            for seat, path in [(table.gm, "export"), (table.player, "journal")] * 8:
                head = f"GET /api/v1/campaigns/{seat.campaign}/{path}/ HTTP/1.1\r\nAuthorization: Token {seat.token}"
                connections.enter_context(raw_request(server, head))
            await asyncio.sleep(20)

    await _compare(server, say, "16 unread downloads", ask_and_never_read())
