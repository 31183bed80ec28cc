"""Serving under the path of `TABLEE_URL`. Django adds it to the addresses that it makes; the rest is here."""

from collections.abc import Awaitable, Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from campaigns.live.server import Message, Receive, Send

Application = Callable[[Message, Receive, Send], Awaitable[None]]


def without_the_path(application: Application) -> Application:
    """Takes it off each request, unless the proxy has, so that routes and limits are the same wherever Tablée is."""

    async def inner(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and f"{scope['path']}/".startswith(f"{settings.TABLEE_PATH}/"):
            scope = scope | {"path": scope["path"].removeprefix(settings.TABLEE_PATH) or "/"}
        await application(scope, receive, send)

    return inner if settings.TABLEE_PATH else application


def cookies_under_the_path(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """The rest of the site is sent none of them. Django has a setting for some, but not for that of its messages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        for cookie in response.cookies.values():
            if cookie["path"] == "/":
                cookie["path"] = settings.TABLEE_PATH or "/"
        return response

    return middleware
