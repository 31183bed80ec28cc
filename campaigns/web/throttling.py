"""Slows down the guessing of invites and links. Logins are django-axes' job."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from systems.resolver.values.refusals import Missing, TooMany

MISSES, WINDOW = 30, 60


@contextmanager
def guessing_limited(request: HttpRequest) -> Iterator[None]:
    """Only misses count, in each process's memory, so a whole club joining through one router is never refused."""
    key = f"misses:{request.META.get('REMOTE_ADDR')}"
    if cache.get(key, 0) >= MISSES:
        raise TooMany(_("Too many wrong links. Wait a minute, then try again."))
    try:
        yield
    except Missing:
        cache.set(key, cache.get(key, 0) + 1, WINDOW)
        raise
