"""What each operator and function does. Real rolls and odds both go through this table."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

Value: TypeAlias = int | Fraction
"""Whole, except inside `ceil`, `floor` and `round`."""

COMPARISONS = (">=", "<=", ">", "<", "=", "!=")
TESTS = (*COMPARISONS, "and", "or", "not", "double")
ROUNDINGS = ("ceil", "floor", "round")
READINGS = ("count", "highest", "lowest")
"""They read the dice that a named step has kept, so they are not in the table below."""

OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "exact /": Fraction,
    "negative": operator.neg,
    ">=": lambda a, b: int(a >= b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    "<": lambda a, b: int(a < b),
    "=": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "and": lambda a, b: int(bool(a and b)),
    "or": lambda a, b: int(bool(a or b)),
    "not": lambda a: int(not a),
    "min": min,
    "max": max,
    "abs": abs,
    "mod": operator.mod,
    "ceil": math.ceil,
    "floor": math.floor,
    "round": lambda a: math.floor(a + Fraction(1, 2)),
    "tens": lambda a: abs(a) // 10,
    "units": lambda a: abs(a) % 10,
    "double": lambda a: int(a == 100 or (0 < a < 100 and a % 11 == 0)),
}
"""`if` is not here: it works out only the branch that it takes."""


class Function(NamedTuple):
    key: str
    operands: int
    or_more: bool = False


_FUNCTIONS = {
    Function("min", 2, or_more=True): ["minimum"],
    Function("max", 2, or_more=True): ["maximum"],
    Function("abs", 1): ["absolu"],
    Function("mod", 2): ["reste", "modulo"],
    Function("ceil", 1): ["plafond", "sup"],
    Function("floor", 1): ["plancher", "inf"],
    Function("round", 1): ["arrondi"],
    Function("tens", 1): ["dizaines", "dizaine"],
    Function("units", 1): ["unites", "unite"],
    Function("double", 1): [],
    Function("if", 3): ["si"],
    Function("count", 1): ["compte", "compter"],
    Function("highest", 1): ["meilleur", "plus haut"],
    Function("lowest", 1): ["pire", "plus bas"],
}
FUNCTIONS = {name: function for function, others in _FUNCTIONS.items() for name in (function.key, *others)}
"""By folded name, in English and in French."""
