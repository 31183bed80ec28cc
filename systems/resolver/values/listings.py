"""Reads a list that a table writes for itself, such as its skills: one item a line, as typed or pasted."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext as _

from systems.resolver.values.words import Word, fold

W = TypeVar("W", bound=Word)

MOST_ITEMS, LONGEST_NAME = 200, 100
_BULLET = re.compile(r"^(?:[-–—•*·]|[0-9]{1,3}[.)])\s+")
_PARTS = re.compile(r"(?P<name>[^:\t]*)[:\t](?P<detail>.*)|(?P<bare>[^(]*)\((?P<bracketed>[^()]*)\)")


class Listed(NamedTuple):
    """A line: `Name`, `Name: detail` or `Name (detail)`. `= Old name` may end it, to rename an item."""

    line: int
    name: str
    detail: str
    was: str

    def fault(self, why: str) -> ValueError:
        return ValueError(_("Line {line}: {why}").format(line=self.line, why=why))

    def word(self, kind: type[W]) -> W:
        """The one that its detail names."""
        if word := kind.named(self.detail):
            return word
        choices = ", ".join(str(each.label) for each in kind)
        why = _("after “{name}” and a colon, write one of these: {choices}.")
        raise self.fault(why.format(name=self.name, choices=choices))


def read_list(text: str, identity: Callable[[str], Hashable] = fold) -> list[Listed]:
    """Raises `ValueError`. Two names with one `identity`, such as a skill's in two languages, are the same item."""
    lines = unicodedata.normalize("NFC", text).replace("\ufeff", "").splitlines()
    items = [_item(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    if len(items) > MOST_ITEMS:
        raise ValueError(_("A list holds at most {most} lines.").format(most=MOST_ITEMS))
    seen: dict[Hashable, Listed] = {}
    for item in items:
        if not item.name or max(len(item.name), len(item.was)) > LONGEST_NAME:
            raise item.fault(_("it needs a name, of at most {most} characters.").format(most=LONGEST_NAME))
        for name in filter(None, (item.name, item.was)):
            if (first := seen.setdefault(identity(name), item)) is not item:
                raise item.fault(_("“{name}” is already on line {line}.").format(name=name, line=first.line))
    return items


def _item(number: int, line: str) -> Listed:
    said, _equals, was = _BULLET.sub("", line).partition("=")
    parts = _PARTS.fullmatch(said.strip())
    name, detail = (said, "") if parts is None else [each for each in parts.groups() if each is not None]
    return Listed(number, *(" ".join(each.split()) for each in (name, detail, was)))
