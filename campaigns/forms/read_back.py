"""What a form says under a formula, as it is typed."""

from __future__ import annotations

from typing import Any, NamedTuple

from systems.resolver import Line, Sheet, View
from systems.resolver.formulas.binding import bind, no_names
from systems.resolver.formulas.read_back import advice, read_back
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula


class Reading(NamedTuple):
    lines: list[Line]
    fault: str = ""
    before: str = ""
    rest: str = ""
    """The text before the fault's column, and from it on."""


def reading_of(text: str, view: View[Any], actor: Any) -> Reading | None:
    if not (text := text.strip()):
        return None
    sheet = view.find(actor, Sheet) if isinstance(actor, str) else None
    names = view.store.own_rules().names(view, sheet) if sheet else no_names
    try:
        formula = parse(text)
        return Reading([read_back(formula, names), *advice(formula, bind(formula, names))])
    except BadFormula as fault:
        return Reading([], fault.detail, text[: fault.column - 1], text[fault.column - 1 :])
