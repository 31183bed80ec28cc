"""Lets a view hand a long request to a child process. A busy thread would slow every roll, through the GIL."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _

from systems.resolver.values.refusals import TooMany

HANDOVER = "tablee.handover"
"""The key of a `Handover` in the ASGI scope. Only the server's own threads see one."""
QUICK_BYTES = 32 * 1024
MANY_PIECES = 500
"""To read more than this is slow work."""


@dataclass
class Handover:
    asked: bool = False
    user: int | None = None


def leave_long_upload_to_child(request: HttpRequest) -> None:
    if int(request.headers.get("Content-Length") or 0) > QUICK_BYTES:
        leave_to_child(request)


def leave_to_child(request: HttpRequest) -> None:
    """Call it once the caller is checked, and before any write: the child runs the whole request again.

    In a server thread it raises the refusal that the caller gets if no child can be had. In a child, and under
    Django's test client, it does nothing.
    """
    if handover := request.META.get("asgi.scope", {}).get(HANDOVER):
        handover.asked, handover.user = True, request.user.pk
        raise TooMany(_("The server is busy with other long tasks. Try again in a moment."))
