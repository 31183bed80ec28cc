"""What the host may ask of the backups, through the page or the API."""

from contextlib import suppress
from typing import Any

from django.http import FileResponse, HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.keys import digest
from campaigns.web.slow_work import leave_to_child
from config.backups import shelf
from config.backups.shelf import Backup, Reason
from systems.resolver import Forbidden, Missing, Refused

MEDIA_TYPE = "application/octet-stream"
LAST_REQUEST = ".last-request"
NO_ROOM = gettext_lazy("There is not enough room on the disk. Free some space.")


def require_host(user: Any) -> None:
    if not user.is_host:
        raise Forbidden(_("Only the host can do this."))


def make(request: HttpRequest, key: str | None) -> Backup:
    """Sent again with the same key, it gives the backup that it made."""
    leave_to_child(request)
    note, sent = shelf.folder() / LAST_REQUEST, digest(key or "")
    with shelf.locked():
        with suppress(OSError, Missing):
            last, _space, name = note.read_text().partition(" ")
            if key and last == sent:
                return _named(name)
        try:
            made = shelf.add_during_play(Reason.BY_HAND)
        except shelf.Failed as error:
            raise Refused(_("No backup was made. {cause}").format(cause=NO_ROOM if error.no_room else error)) from None
        with suppress(OSError):
            note.write_text(f"{sent} {made.path.name}")
        return made


def download(request: HttpRequest, name: str) -> FileResponse:
    path = _named(name).path
    leave_to_child(request)
    response = FileResponse(path.open("rb"), as_attachment=True, filename=f"tablee-{name}", content_type=MEDIA_TYPE)
    response.block_size = 256 * 1024
    response["Cache-Control"] = "private, no-store"
    return response


def _named(name: str) -> Backup:
    for each in shelf.backups():
        if each.path.name == name:
            return each
    raise Missing
