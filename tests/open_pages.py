"""A page that is open, with no browser: it takes updates from its stream as `static/js/redraw.js` does."""

import json
import re
from contextlib import contextmanager
from unittest import mock

from django.utils import timezone, translation
from selectolax.lexbor import LexborHTMLParser

from campaigns.drawing import canvas, pages, snapshots
from campaigns.drawing.memory import Memory
from campaigns.live.page_streams import PageStream


def parsed(html):
    """Parsing drops the first newline of a text area, so one is put back for the next time."""
    return LexborHTMLParser(re.sub(r"(<textarea[^>]*>)\n?", "\\1\n\n", html))


def normal(html):
    return parsed(html).body.inner_html


def element(html, key):
    [found] = parsed(html).css(f'[id="{key}"]')
    return found.html


def patched(html, changes):
    for key, new in changes.items():
        old = element(html, key)
        html = normal(html).replace(old, re.sub(r"<!--=(.*?)-->", lambda kept, old=old: element(old, kept[1]), new), 1)
    return normal(html)


@contextmanager
def nothing_kept():
    """All is read from the database and drawn for one reader alone."""
    with mock.patch.object(snapshots, "_latest", Memory(0)), mock.patch.object(canvas, "_kept", Memory(0)):
        yield


class OpenPage:
    def __init__(self, member, page, language="en", zone="UTC"):
        self.member, self.page, self.language, self.zone = member, page, language, zone
        self.received, self.fetches = [], 0
        self.fetch()
        seat = {"campaign": member.campaign_id, "member": member.pk, "user": member.user_id}
        self.stream = PageStream(**seat, language=language, zone=zone, query=page.query, shown=self.drawn)

    def __repr__(self):
        return f"{self.page} of {self.member.name}, in {self.language}"

    def draw(self):
        self.member.refresh_from_db()
        with translation.override(self.language), timezone.override(self.zone):
            drawing = pages.draw_or_leave(snapshots.snapshot_for(self.member), self.member, self.page)
        return drawing, normal("".join(part.html for part in drawing.parts.values()))

    def fetch(self):
        drawing, self.html = self.draw()
        self.drawn, self.frame = pages.remember(self.member, drawing).digest, drawing.frame
        self.fetches += 1

    def fresh(self):
        with nothing_kept():
            return self.draw()[1]

    def hear(self, frames):
        self.received.append(frames)
        for data in re.findall(r"event: update\ndata: (.*)", frames):
            update = json.loads(data)
            if update["frame"] != self.frame:
                self.fetch()
            else:
                assert update["from"] in (self.drawn, None)
                self.html, self.drawn = patched(self.html, update["html"]), update["to"]


def catch_up(open_pages):
    """What each was sent."""
    news = PageStream.catch_up([page.stream for page in open_pages], look_around=False)
    for page, each in zip(open_pages, news, strict=True):
        page.hear(each.frames)
    return [each.frames for each in news]
