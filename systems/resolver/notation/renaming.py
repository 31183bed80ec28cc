"""Writes a name into a formula."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from contextlib import suppress

from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula, Name
from systems.resolver.values.words import fold


def as_written(name: str) -> str:
    """In braces, unless it reads as a name without them."""
    with suppress(BadFormula):
        if parse(name).root == Name(name, 1):
            return name
    return f"{{{name}}}"


def names_in(formula: str) -> list[str]:
    """As they are written. A formula that cannot be read has none."""
    with suppress(BadFormula):
        return [name.text for name in parse(formula).names]
    return []


def with_names(formula: str, new_names: Mapping[str, str]) -> str:
    """The same formula, with each of `new_names` in place of its old name, which is folded."""
    if new_names.keys().isdisjoint(map(fold, names_in(formula))):
        return formula
    text = unicodedata.normalize("NFC", formula)
    for name in sorted(parse(formula).names, key=lambda name: -name.column):
        if new := new_names.get(fold(name.text)):
            start = name.column - 1
            braced = text[start] in "{｛"
            end = (
                next(at for at in range(start, len(text)) if text[at] in "}｝") + 1
                if braced
                else start + len(name.text)
            )
            text = text[:start] + (f"{{{new}}}" if braced else as_written(new)) + text[end:]
    return text
