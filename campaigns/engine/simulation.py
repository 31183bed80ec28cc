"""Runs a long computation in a child process, so that it never holds up the table's rolls."""

from __future__ import annotations

import multiprocessing
import os
import random
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Any, TypeVar

import django
from django.utils.translation import gettext as _

from systems.resolver.values.refusals import TooMany

T = TypeVar("T")

# Each one that waits holds a server thread.
_places = threading.BoundedSemaphore(3)


def simulate(function: Callable[..., T], *arguments: Any) -> T:
    if not _places.acquire(blocking=False):
        raise TooMany(_("The server is busy with other forecasts. Try again in a moment."))
    try:
        try:
            return _child().submit(_run, function, arguments).result()
        except BrokenProcessPool:  # the child was killed: start another
            _child.cache_clear()
            return _child().submit(_run, function, arguments).result()
    finally:
        _places.release()


@cache
def _child() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_start)


def _start() -> None:
    def stop_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=stop_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.setsid()  # Ctrl-C is the server's to handle
        os.nice(10)
    django.setup()


def _run(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    chance = random.Random().random
    return function(lambda sides: int(chance() * sides) + 1, *arguments)
