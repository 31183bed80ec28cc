"""Cuts Markdown into its paragraphs, headings, tables and so on."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt


def parser() -> MarkdownIt:
    """With no HTML. A line that is typed is a line, and no block refers to another, so that each stands alone."""
    return MarkdownIt("js-default", {"maxNesting": 20, "breaks": True}).disable("reference")


_BLOCKS = parser().disable("inline")


class Block(NamedTuple):
    start: int
    end: int
    """Lines, from 0."""
    text: str


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


@lru_cache(256)
def blocks_of(text: str, *, items_apart: bool = False) -> tuple[Block, ...]:
    """With `items_apart`, each item of a list is a block."""
    lines, blocks = lines_of(text), []
    for token in _BLOCKS.parse(text):
        is_list = token.type.endswith("list_open")
        is_item = token.type == "list_item_open" and token.level == 1
        if token.map and (is_item if items_apart and (is_list or token.level) else token.level == 0):
            start, end = token.map
            blocks.append(Block(start, end, "\n".join(lines[start:end]).rstrip()))
    return tuple(blocks)
