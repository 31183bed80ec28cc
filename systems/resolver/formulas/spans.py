"""Bounds on what a formula can give, found without throwing or counting anything."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from systems.resolver.formulas.pools import Pool
from systems.resolver.notation.operators import OPERATORS, TESTS, Value

Span: TypeAlias = tuple[Value, Value]


def span_of_pool(pool: Pool) -> Span:
    low, high = pool.ends_of_a_die
    if pool.dice.counting:
        low, high = -1 if pool.dice.counting.failure else 0, 1
    counts = pool.kept_of(pool.count)[0], pool.most_kept
    return _ends([count * end for count in counts for end in (low, high)])


def span_of_operation(key: str, spans: Sequence[Span]) -> Span:
    """A divisor's span must not hold zero."""
    low, high = spans[0]
    if key == "if":
        return _ends([*spans[1], *spans[2]])
    if key == "mod":
        return _ends([0, *spans[1]])
    if key in ("abs", "tens"):
        return _ends([OPERATORS[key](end) for end in (low, high, min(max(0, low), high))])
    if key == "units":
        return 0, 9
    if key in TESTS and key not in (">=", "<=", ">", "<"):
        return 0, 1
    if key in ("min", "max"):
        return OPERATORS[key](each[0] for each in spans), OPERATORS[key](each[1] for each in spans)
    return _ends([OPERATORS[key](*corner) for corner in product(*spans)])  # all the rest rise or fall steadily


def _ends(values: Sequence[Value]) -> Span:
    return min(values), max(values)
