"""Writes a name into a formula."""

from __future__ import annotations

import unicodedata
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


def with_name(formula: str, old: str, new: str) -> str:
    """The same formula, with `new` wherever it names `old`."""
    text = unicodedata.normalize("NFC", formula)
    for name in sorted(parse(formula).names, key=lambda name: -name.column):
        if fold(name.text) == fold(old):
            start = name.column - 1
            braced = text[start] in "{｛"
            end = (
                next(at for at in range(start, len(text)) if text[at] in "}｝") + 1
                if braced
                else start + len(name.text)
            )
            text = text[:start] + (f"{{{new}}}" if braced else as_written(new)) + text[end:]
    return text
