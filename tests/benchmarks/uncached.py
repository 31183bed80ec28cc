"""Middleware that makes the server forget its odds before each request for some."""

from systems.siege import d20
from systems.skull_and_bones import successes

CACHED = [d20.check_of, d20._odds, successes.spread_of, successes.chance]


def middleware(get_response):
    def forget(request):
        if "/odds/" in request.path:
            for function in CACHED:
                function.cache_clear()
        return get_response(request)

    return forget
