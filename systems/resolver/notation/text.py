"""A formula as text: in a field, and on a page."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from pydantic import AfterValidator, StringConstraints

from systems.resolver.notation.parsing import MAX_LENGTH, parse
from systems.resolver.notation.tree import BadFormula

_SIGNS = {">=": "≥", "<=": "≤", "!=": "≠", "-": "−", "*": "×", "{": "", "}": ""}


def _parses(text: str) -> str:
    try:
        parse(text)
    except BadFormula as fault:
        raise ValueError(fault.detail) from None
    return text


_Typed: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LENGTH)]
FormulaText: TypeAlias = Annotated[_Typed, AfterValidator(_parses)]
"""It can be read. Its names are not checked: a trait may come and go."""
OptionalFormula: TypeAlias = Annotated[_Typed, AfterValidator(lambda text: text and _parses(text))]


def as_shown(formula: str) -> str:
    """With the signs of print, and no braces."""
    for typed, sign in _SIGNS.items():
        formula = formula.replace(typed, sign)
    return formula
