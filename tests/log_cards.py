"""The log's cards as a reader sees them, with nothing unfolded."""

from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser


class SeenCard(NamedTuple):
    lines: list[str]
    details: list[str]
    styles: list[str]
    buttons: list[str]


def _texts(node, selector):
    return [" ".join(each.text().split()) for each in node.css(selector)]


def rounds(seat, language="en", path=""):
    """Each finished round's title and rows, newest first."""
    found = LexborHTMLParser(seat.page(path, language)).css("#journal > .round" if "journal" in path else ".round")
    return [_texts(each, ".round > .eyebrow, .round > .lines > p") for each in found]


def cards(seat, language="en", path="journal/"):
    """Newest first."""
    return [
        SeenCard(
            _texts(card, "div.lines > p, details.lines > summary"),
            _texts(card, "details p"),
            card.attributes["class"].split(),
            _texts(card, "footer > button:not(.star)"),
        )
        for card in LexborHTMLParser(seat.page(path, language)).css(
            "#journal .entry" if "journal" in path else ".entry"
        )
    ]
