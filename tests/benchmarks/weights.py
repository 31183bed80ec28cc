"""What a sheet's first load weighs, and how long a large campaign takes to go out and come back."""

import re
import time
from urllib.parse import urljoin

from tests.benchmarks.rolls import Table, lengthen

LINKED = re.compile(r"""(?:src="|stylesheet" href="|url\("|from "|import ")([^"]+)""")


async def first_load(server, say):
    table = Table(server)
    browser, waiting, weights = table.browser(server, "gm"), [f"/c/{table.gm.campaign}/sheets/{table.hero}/"], {}
    for _roll in range(30):
        table.player.act("chill.test", actor=table.hero, trait="agility")
    while waiting:
        if (path := waiting.pop()) not in weights:
            answer = browser.get(path, headers={"Accept-Encoding": "gzip"}).raise_for_status()
            weights[path] = answer.num_bytes_downloaded
            if "text/" in answer.headers["Content-Type"] and ".min." not in path:
                waiting += [urljoin(path, link) for link in LINKED.findall(answer.text)]
    print(f"A sheet's first load: {sum(weights.values()) // 1000} KB compressed, in {len(weights)} files")


async def export_and_import(server, say):
    table = Table(server)
    table.player.act("chill.test", actor=table.hero, trait="agility", dice=[11])
    lengthen(server, table, 50_000)
    server.http.timeout = 600
    start = time.monotonic()
    file = table.gm.send("GET", "export/").content
    exported = time.monotonic()
    assert table.gm.imports(file).events("after=49999") == table.gm.events("after=49999")
    times = f"out in {exported - start:.0f} s, back in {time.monotonic() - exported:.0f} s"
    print(f"50,000 rolls: {len(file) // 2**20} MiB, {times}")
