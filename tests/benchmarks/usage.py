"""What a server and its database use, from `/proc`."""

import re
from contextlib import suppress
from pathlib import Path


def family(pid):
    children = (child for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split())
    return [pid, *(each for child in children for each in family(int(child)))]


def is_postgres(pid):
    return Path(f"/proc/{pid}/comm").read_text().startswith("postgres")


def own_processes(server):
    return [pid for pid in family(server.process.pid) if not is_postgres(pid)]


def cpu_time(server):
    """In milliseconds: the server's and PostgreSQL's, over all their threads."""
    postmaster = int(next(server.data.rglob("postmaster.pid")).read_text().split()[0])
    total = 0
    for pid in (*own_processes(server), *family(postmaster)):
        with suppress(OSError):
            total += sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return total / 1e6


def peak_megabytes(server):
    """PostgreSQL aside."""
    status = "".join(Path(f"/proc/{pid}/status").read_text() for pid in own_processes(server))
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", status))) // 1024
