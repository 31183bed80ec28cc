"""HTML as a tree of the elements that have an id, and the least that turns one such tree into another."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from selectolax.lexbor import LexborHTMLParser

_SLOT = secrets.token_hex(8)  # never sent, so no text that someone types can hold it
_SLOTS = re.compile(rf"{_SLOT}(\d+);")
_ROOT_ID = re.compile(r'<\w+[^>]*?\sid="([^"]+)"')
_PLAIN_ID = re.compile(r"[-\w.]+", re.ASCII)


def slot(number: int) -> str:
    """Stands in HTML for an element that is drawn apart."""
    return f"{_SLOT}{number};"


def cut_at_slots(html: str) -> tuple[tuple[str, ...], list[int]]:
    """The text between the slots, and their numbers."""
    pieces = _SLOTS.split(html)
    return tuple(pieces[::2]), [int(number) for number in pieces[1::2]]


def root_id(html: str) -> str:
    found = _ROOT_ID.match(html)
    assert found, f"a part is one element with an id, not {html[:80]!r}"
    return found[1]


@dataclass(frozen=True, eq=False)
class Element:
    id: str
    texts: tuple[str, ...]
    """Its HTML, cut where each of `inner` goes."""
    inner: tuple[Element, ...] = ()
    is_open: bool = False
    """Whether `inner` has every id inside it, or only the parts."""

    @property
    def html(self) -> str:
        return self.filled(lambda element: element.html)

    def filled(self, with_: Callable[[Element], str]) -> str:
        return "".join(text + part for text, part in zip(self.texts, [*map(with_, self.inner), ""], strict=True))

    @cached_property
    def digest(self) -> str:
        """The same on every server."""
        content = "\0".join([*self.texts, *(element.digest for element in self.inner)])
        return blake2b(content.encode(errors="replace"), digest_size=8).hexdigest()

    def opened(self) -> Element:
        return self if self.is_open else self._parsed

    @cached_property
    def _parsed(self) -> Element:
        if sum(text.count(' id="') for text in self.texts) == 1:
            return Element(self.id, self.texts, self.inner, is_open=True)
        numbers = iter(range(len(self.inner)))
        return _parse(self.filled(lambda element: slot(next(numbers))), self.inner)


def _parse(html: str, parts: Sequence[Element]) -> Element:
    tree, found = LexborHTMLParser(html), list(parts)
    for area in tree.css("textarea"):  # parsing drops a first newline, and writing does not put it back
        if area.first_child:
            area.first_child.insert_before("\n")
    nodes = tree.css("[id]")
    ids = [node.id or "" for node in nodes]
    repeated = {key for key in ids if ids.count(key) > 1} if len(set(ids)) < len(ids) else set()
    for node, key in zip(reversed(nodes), reversed(ids), strict=True):  # inner ones first
        if node is nodes[0] or (key not in repeated and _PLAIN_ID.fullmatch(key)):
            texts, numbers = cut_at_slots(node.html or "")
            found.append(Element(key, texts, tuple(found[number] for number in numbers), is_open=True))
            node.replace_with(slot(len(found) - 1))
    return found[-1]


def changes(old: Element, new: Element) -> Iterator[tuple[str, str]]:
    """The id and the new HTML of the smallest elements that differ.

    In one, the comment `<!--=id-->` stands for an element inside it that stays as it is.
    """
    if old is new or old.digest == new.digest:
        return
    if not _differ_only_inside(old, new):
        old, new = old.opened(), new.opened()
    if _differ_only_inside(old, new):
        for pair in zip(old.inner, new.inner, strict=True):
            yield from changes(*pair)
    else:
        yield new.id, _over(old, new)


def _differ_only_inside(old: Element, new: Element) -> bool:
    return old.texts == new.texts and [each.id for each in old.inner] == [each.id for each in new.inner]


def _over(old: Element, new: Element) -> str:
    before = {element.id: element for element in old.inner}

    def written(element: Element) -> str:
        was = before.get(element.id)
        if was is None:
            return element.html
        return f"<!--={element.id}-->" if was.digest == element.digest else _over(was.opened(), element.opened())

    return new.filled(written)
