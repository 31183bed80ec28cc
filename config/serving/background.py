"""Threads of the `serve` command itself, so that each job runs once however many workers there are."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def in_background(*jobs: Callable[[threading.Event], None]) -> Iterator[None]:
    """Each job runs until its event is set. They are waited for, so that none starts what is about to be stopped."""
    stop = threading.Event()
    threads = [threading.Thread(target=job, args=[stop], name=job.__name__, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(10)
