"""A page of the notebook, drawn for one reader: a link to what they may not see is plain text."""

from __future__ import annotations

import json
from typing import Any

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.drawing.canvas import Part
from campaigns.drawing.markdown import Dice, Link, Picture, Spot, as_html, is_dice
from campaigns.drawing.reads import ShowingStore
from campaigns.drawing.snapshots import Snapshot
from campaigns.secrecy.pieces import see_piece
from campaigns.table.notebook.links import Target, names_linked, pages_linking_to, targets_of
from campaigns.table.notebook.pages import Page
from systems.resolver import Person, Role, Sheet, View, fold, name_order, parse, registry


def view_of(snapshot: Snapshot, reader: Person) -> View[Any]:
    return View(ShowingStore(snapshot), reader, registry.TABLE)


def _targets(snapshot: Snapshot, reader: Person, page: str, names: frozenset[str]) -> dict[str, Target]:
    view = view_of(snapshot, reader)
    return targets_of(view, view.peek(page, Page) or Page(), names)


def backlinks(snapshot: Snapshot, reader: Person, piece: str) -> list[Target]:
    view = view_of(snapshot, reader)
    linked = view.peek(piece, Sheet)
    pages = pages_linking_to(view, linked) if linked else []
    return sorted((Target(page.id, page.name) for page in pages), key=lambda each: name_order(each.name))


def pages_known(snapshot: Snapshot, reader: Person) -> list[tuple[str, int]]:
    """Changes whenever the notebook may look otherwise to this reader."""
    return [(page.id, page.head.version) for page in view_of(snapshot, reader).known(Page)]


class Writing:
    """Draws texts of one page. Its `secret` ones roll in secret; on paper, nothing is `live`."""

    def __init__(self, store: ShowingStore, reader: Person, page: str, *texts: str, live: bool = True) -> None:
        names = frozenset[str]().union(*map(names_linked, texts))
        self._targets = store.ask(_targets, reader, page, names) if names else {}
        self._campaign, self._reader, self._live = store.campaign.id, reader, live
        self._sheets = reverse("sheet", args=[self._campaign, "-"]).removesuffix("-/")
        self._rolls = reverse("act", args=[self._campaign, "table.roll"])

    def html(self, text: str, *, secret: bool = False) -> SafeString:
        return as_html(text, lambda spot: self._draw(spot, secret=secret))

    def _draw(self, spot: Spot, *, secret: bool) -> str:
        match spot:
            case Picture(picture, words):
                address = reverse("picture", args=[self._campaign, picture])
                return format_html('<img src="{}" alt="{}" loading="lazy" data-zooms>', address, words)
            case Link(name, words) if target := self._targets.get(fold(name)):
                words = words or (name if fold(name) == fold(target.name) else target.name)
                return (
                    format_html('<a href="{}{}/">{}</a>', self._sheets, target.id, words)
                    if self._live
                    else escape(words)
                )
            case Link(name, words) if is_dice(name):
                return self._dice(name, words or name, secret=secret)
            case Link(name, words):
                return self._nowhere(name, words or name)
            case Dice(formula):
                return self._dice(formula, formula, secret=secret)

    def _dice(self, formula: str, words: str, *, secret: bool) -> str:
        """One that names a trait opens its dialog, to ask whose."""
        if not self._live or self._reader.role is Role.SPECTATOR:
            return escape(words)
        sent = {"preset": json.dumps({"expression": formula}), **({"secret": "1"} if secret else {})}
        verb = "get" if parse(formula).names else "post"
        button = '<button type="button" class="dice" hx-{}="{}" hx-vals="{}" hx-sync="this:drop">{}</button>'
        return format_html(button, verb, self._rolls, json.dumps(sent), words)

    def _nowhere(self, name: str, words: str) -> str:
        """The GM can start the page that is missing."""
        if not (self._live and self._reader.is_gm):
            return escape(words)
        sent = {"preset": json.dumps({"kind": Page.kind, "name": name[:100], "hidden": True})}
        button = '<button type="button" class="link missing" title="{}" hx-get="{}" hx-vals="{}">{}</button>'
        address = reverse("act", args=[self._campaign, "table.create"])
        return format_html(button, _("Start this page"), address, json.dumps(sent), words)


def page_text(part: Part, piece: str, place: str) -> str:
    """Its text as the reader may see it, with no secrets. `place` keeps ids apart. Raises `Missing`."""
    page = see_piece(part.store, piece, part.reader)
    text = page.data["text"]
    html = Writing(part.store, part.reader, piece, text).html(text, secret=page.hidden)
    return format_html('<div class="markdown" id="{}-{}">{}</div>', place, piece, html)
