"""A bounded cache that threads can share."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memory(Generic[T]):
    """Past `most`, counted by `weight`, it forgets what was used longest ago."""

    def __init__(self, most: int, weight: Callable[[T], int] = lambda value: 1) -> None:
        self._values: LRUCache[Hashable, T] = LRUCache(most, weight)
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._values.get(key)

    def keep(self, key: Hashable, value: T) -> T:
        with self._lock, suppress(ValueError):  # it weighs more than the whole
            self._values[key] = value
        return value
