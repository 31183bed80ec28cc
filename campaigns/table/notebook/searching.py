"""Finding pages, among what the reader may see of them."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Any

from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from campaigns.table.notebook.blocks import lines_of
from campaigns.table.notebook.links import LINK, pages_linking_to
from campaigns.table.notebook.pages import Page
from campaigns.table.system import resolver
from systems.resolver import Id, Model, Sheet, View, field, piece

LONGEST_EXCERPT = 160
_ACCENTS = re.compile("[\u0300-\u036f]")
_MARKUP = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,200}\)|[*_`#>|~]")


class Found(Model):
    id: str
    name: str
    folder: str
    excerpt: str = ""


class FoundPages(Model):
    pages: list[Found]


def _plain(text: str) -> str:
    """Like `fold`, but quick on a long text, and it keeps the lines."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return text.replace("œ", "oe").replace("æ", "ae").replace("’", "'")


@lru_cache(1024)
def _searchable(text: str) -> str:
    return _plain("\n".join(lines_of(text)))


def _excerpt(text: str, word: str) -> str:
    """Around the word, on the first line that has it."""
    place = _searchable(text).find(word)
    if place < 0:
        return ""
    line = lines_of(text)[_searchable(text).count("\n", 0, place)]
    line = " ".join(_MARKUP.sub(" ", LINK.sub(lambda link: link[1], line)).split())
    start = max(0, _plain(line).find(word) - LONGEST_EXCERPT // 3)
    return "…" * bool(start) + line[start : start + LONGEST_EXCERPT] + "…" * (len(line) > start + LONGEST_EXCERPT)


def found(page: Page, excerpt: str = "") -> Found:
    return Found(id=page.id, name=page.name, folder=page.folder or "", excerpt=excerpt)


def search(view: View[Any], wanted: str, most: int) -> list[Found]:
    """The pages that have every word, whatever its case and accents. Those that have them in their name come first."""
    words = _plain(wanted).split()[:10]

    def has_them(page: Page, texts: list[str]) -> bool:
        parts = [_plain(page.name), _plain(page.folder or ""), *map(_searchable, texts)]
        return all(any(word in part for part in parts) for word in words)

    pages = [page for page in view.known(Page) if has_them(page, page.written_for(view.caller))]
    pages.sort(key=lambda page: not has_them(page, []))
    return [
        found(
            page,
            next(filter(None, (_excerpt(text, word) for word in words for text in page.written_for(view.caller))), ""),
        )
        for page in pages[:most]
    ]


class SearchParams(Model):
    words: Annotated[str, StringConstraints(max_length=100)] = field(..., _("Search"))


@resolver.query(_("Search the notebook"), id="search_pages")
def search_pages(view: View[Model], params: SearchParams) -> FoundPages:
    """Up to 50 pages that hold every word, in what the caller may read of them."""
    return FoundPages(pages=search(view, params.words, 50))


class BacklinksParams(Model):
    piece: Id = piece(Sheet, _("Sheet"))


@resolver.query(_("Mentioned in"), id="backlinks")
def backlinks(view: View[Model], params: BacklinksParams) -> FoundPages:
    """The pages that link to a page, a character or a random table, in what the caller may read of them."""
    linked = view.peek(params.piece, Sheet)
    return FoundPages(pages=list(map(found, pages_linking_to(view, linked))) if linked else [])
