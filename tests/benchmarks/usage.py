"""What a server and its database use, from `/proc`."""

import re
from contextlib import suppress
from pathlib import Path


def family(pid):
    """The server's does not hold PostgreSQL: `pg_ctl` lets go of it."""
    yield pid
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in task.read_text().split():
                yield from family(int(child))


def cpu_time(server):
    """In milliseconds: the server's and PostgreSQL's, over all their threads."""
    postmaster = int(next(server.data.rglob("postmaster.pid")).read_text().split()[0])
    total = 0
    for pid in (*family(server.process.pid), *family(postmaster)):
        with suppress(OSError):
            total += sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return total / 1e6


def peak_megabytes(server):
    """PostgreSQL aside."""
    status = "".join(Path(f"/proc/{pid}/status").read_text() for pid in family(server.process.pid))
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", status))) // 1024


def megabytes(server):
    """Now, PostgreSQL aside. What the server's processes share is counted for each."""
    pages = 0
    for pid in family(server.process.pid):
        with suppress(OSError):
            pages += int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * 4096 / 1e6
