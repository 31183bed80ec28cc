"""Walks through a campaign's pages, and opens the dialogs of their buttons."""

import html
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from config.testing.seats import Seat

DIALOG_BUTTON = re.compile(r'hx-get="([^"]+)"(?: hx-vals="([^"]*)")?')


class Screen(NamedTuple):
    address: str
    status: int
    html: str


def every_screen(seat: Seat, language: str) -> Iterator[Screen]:
    browser, headers, buttons = seat.pages(), {"Accept-Language": language}, {}
    sheets = [f"sheets/{piece['id']}/{mode}" for piece in seat.pieces() for mode in ("", "?edit")]
    for path in ["", "screen/", "rules/", "add/", *sheets]:
        page = browser.get(f"/c/{seat.campaign}/{path}", headers=headers, follow=True)
        yield Screen(path, page.status_code, page.text)
        for url, values in DIALOG_BUTTON.findall(page.text):
            sent = json.loads(html.unescape(values) or "{}")
            # One button of each shape is enough: the same address, with the same params given.
            buttons[re.sub("[0-9a-f]{16}", "", url), *json.loads(sent.get("preset", "{}"))] = url, sent
    assert buttons
    for url, sent in buttons.values():
        dialog = browser.get(url, sent, headers=headers | {"HX-Request": "true"})
        yield Screen(f"{url} {sent}", dialog.status_code, dialog.text)
