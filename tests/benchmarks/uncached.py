"""Middleware that makes the server forget its odds before each request for some."""

from systems.cortex.rules import dice
from systems.siege.rules import rolls
from systems.skull_and_bones.rules.rolls import odds

CACHED = [dice._sum_of, rolls.check_of, rolls._odds, odds.success_distribution, odds.chance]


def middleware(get_response):
    def forget(request):
        if "/odds/" in request.path:
            for function in CACHED:
                function.cache_clear()
        return get_response(request)

    return forget
