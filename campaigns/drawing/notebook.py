"""The parts that show a page of the notebook."""

from __future__ import annotations

from django.utils.html import format_html

from campaigns.drawing.canvas import Part
from campaigns.secrecy.pieces import see_piece


def page_text(part: Part, piece: str, place: str) -> str:
    """Its text as the reader may see it, with no secrets. `place` keeps ids apart. Raises `Missing`."""
    text = see_piece(part.store, piece, part.reader).data["text"]
    return format_html('<div class="markdown" id="{}-{}">{}</div>', place, piece, text)
