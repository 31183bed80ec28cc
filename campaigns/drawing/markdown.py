"""A page's Markdown as HTML. What is the same for every reader is worked out once, a block at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.drawing.memory import Memory
from campaigns.log.links import split_links
from campaigns.table.notebook.blocks import blocks_of, parser
from campaigns.table.notebook.links import LINK
from systems.resolver import BadFormula, parse

_DICE = re.compile(r"(?<![\w'’])([0-9]{0,3}[dD](?:[0-9]{1,4}|%)(?: ?[-+−x×] ?[0-9]{1,4}(?![0-9dD]))?)(?![\w%])")
_PICTURE = re.compile("picture:([-A-Za-z0-9_]{1,64})")
_CUT = "\x00"
"""The parser lets none through."""


class Link(NamedTuple):
    name: str
    words: str


class Dice(NamedTuple):
    formula: str


class Picture(NamedTuple):
    id: str
    words: str


Spot: TypeAlias = Link | Dice | Picture
"""What is drawn otherwise for each reader, or in each campaign."""


def as_html(text: str, draw: Callable[[Spot], str]) -> SafeString:
    """`draw` must return HTML that is safe."""
    parts = (part for block in blocks_of(text) for part in _parts_of(block.text))
    return mark_safe("".join(part if isinstance(part, str) else draw(part) for part in parts))


def is_dice(text: str) -> bool:
    with suppress(BadFormula):
        return bool(parse(text).dice)
    return False


_drawn: Memory[list[str | Spot]] = Memory(8_000_000, lambda parts: sum(len(part) + 50 for part in parts))


def _parts_of(block: str) -> list[str | Spot]:
    if (kept := _drawn.get(block)) is not None:
        return kept
    spots: list[Spot] = []
    texts = _MARKDOWN.render(block, {"spots": spots}).split(_CUT)
    return _drawn.keep(block, [texts[0], *(part for pair in zip(spots, texts[1:], strict=True) for part in pair)])


def _double_brackets(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found is None or state.linkLevel:
        return False
    if not silent:
        state.push("own_link", "", 0).meta = {"link": Link(found[1].strip(), (found[2] or "").lstrip("\\|").strip())}
    state.pos = found.end()
    return True


Env: TypeAlias = MutableMapping[str, Any]


def _spot(spot: Spot, env: Env) -> str:
    env["spots"].append(spot)
    return _CUT


class _Renderer(RendererHTML):
    def own_link(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:
        return _spot(tokens[at].meta["link"], env)

    def text(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:
        return escape(tokens[at].content) if env.get("in_link") else "".join(self._live(tokens[at].content, env))

    def _live(self, text: str, env: Env) -> Iterator[str]:
        """Web addresses and dice need no markup."""
        for part, is_address in split_links(text):
            if is_address:
                yield f"{_opening(part)}{escape(part)}</a>"
                continue
            for place, bit in enumerate(_DICE.split(part)):
                yield _spot(Dice(bit), env) if place % 2 and is_dice(bit) else escape(bit)

    def image(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:
        """Only ours: one from elsewhere would tell its host who is reading."""
        ours, words = _PICTURE.fullmatch(str(tokens[at].attrs["src"])), tokens[at].content
        return _spot(Picture(ours[1], words), env) if ours else escape(words)

    def link_open(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:
        address = str(tokens[at].attrs["href"])
        env["in_link"] = "</a>" if address.lower().startswith(("http://", "https://")) else "</span>"
        return _opening(address) if env["in_link"] == "</a>" else "<span>"

    def link_close(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:
        return str(env.pop("in_link", ""))

    def renderToken(self, tokens: Sequence[Token], at: int, options: Any, env: Env) -> str:  # noqa: N802
        """The page's name is its first heading. The content policy refuses a `style`, so a cell gets a class."""
        token = tokens[at]
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        if alignment := token.attrs.pop("style", None):
            token.attrs["class"] = str(alignment).replace("text-align:", "to-")
        html = super().renderToken(tokens, at, options, env)
        return {"table_open": f'<div class="scrolls" tabindex="0">{html}', "table_close": f"{html}</div>"}.get(
            token.type, html
        )


def _opening(address: str) -> str:
    return f'<a href="{escape(address)}" target="_blank" rel="noopener noreferrer nofollow">'


_MARKDOWN = parser()
_MARKDOWN.renderer = _Renderer(_MARKDOWN)
_MARKDOWN.inline.ruler.before("link", "own_link", _double_brackets)
