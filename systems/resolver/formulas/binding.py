"""Gives a formula's names their values, and refuses now whatever could go wrong once its dice have fallen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from django.utils.translation import gettext as _

from systems.resolver.formulas.pools import FATE_SIDES, Pool
from systems.resolver.formulas.spans import Span, span_of_operation, span_of_pool
from systems.resolver.notation.operators import COMPARISONS, OPERATORS, READINGS, TESTS, Value
from systems.resolver.notation.tree import BadFormula, Dice, Formula, Name, Node, Number, Reading

MAX_DICE, MAX_SIDES, MAX_RESULT = 100, 1000, 10**9

Names: TypeAlias = Callable[[str], int | None]
"""The value of a name, if it has one."""


@dataclass(frozen=True)
class Step:
    """An operation on something that is yet to be thrown."""

    key: str
    operands: tuple[Term, ...]
    span: Span


Term: TypeAlias = int | Pool | Step


@dataclass(frozen=True)
class Bound:
    """With a `comparison`, `total` is its left side."""

    total: Term
    comparison: tuple[str, Term] | None = None
    is_test: bool = False
    """It succeeds or fails."""

    @property
    def terms(self) -> list[Term]:
        return [self.total, *(self.comparison[1:] if self.comparison else ())]

    @property
    def pools(self) -> list[Pool]:
        return [part for term in self.terms for part in parts_of(term) if isinstance(part, Pool)]

    def succeeds(self, total: Value, *against: Value) -> bool:
        return bool(OPERATORS[self.comparison[0]](total, *against) if self.comparison else total)


class StepNames:
    """Names of which some are a roll's earlier steps. Before the dice fall, these are terms with only a span."""

    def __call__(self, name: str) -> Term | None:
        raise NotImplementedError

    def read(self, reading: Reading, against: Term | None) -> Term | None:
        """None if it names no step."""
        raise NotImplementedError


def no_names(name: str) -> None:
    return None


def bind(formula: Formula, names: Names | StepNames = no_names, *, as_number: bool = False) -> Bound:
    """Raises `BadFormula`. `as_number`, a test that holds has a total of 1."""
    if unknown := next((name for name in formula.names if names(name.text) is None), None):
        raise BadFormula(_unknown(unknown.text, names), unknown.column)
    root = formula.root
    key = "" if as_number else getattr(root, "key", "")
    if key in COMPARISONS:
        left, right = (_bind(side, names) for side in getattr(root, "operands", ()))
        bound = Bound(left, (key, right), is_test=True)
    else:
        bound = Bound(_bind(root, names), is_test=key in TESTS)
    if not all(-MAX_RESULT <= end <= MAX_RESULT for term in bound.terms for end in span(term)):
        raise BadFormula(_("The most allowed is {limit}.").format(limit=MAX_RESULT), 1)
    thrown = 0
    for pool in bound.pools:
        if (thrown := thrown + pool.count) > MAX_DICE:
            raise too_many(pool.dice)
    return bound


def span(term: Term) -> Span:
    """It holds every value that the term can take, and perhaps more."""
    return term.span if isinstance(term, Step) else span_of_pool(term) if isinstance(term, Pool) else (term, term)


def parts_of(term: Term) -> Iterator[Term]:
    yield term
    yield from (part for operand in getattr(term, "operands", ()) for part in parts_of(operand))


def _unknown(name: str, names: Names | StepNames) -> str:
    if names is no_names:
        return _("“{name}” is neither dice nor a number. For a trait, say which character rolls.").format(name=name)
    return _("This character has no figure called “{name}”.").format(name=name)


def _bind(node: Node, names: Names | StepNames) -> Term:
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Name):
        return names(node.text) or 0
    if isinstance(node, Dice):
        return _pool(node, names)
    if node.key in READINGS and (reading := Reading.of(node)):
        return _read(reading, names)
    first = _bind(node.operands[0], names)
    if node.key == "if" and not isinstance(first, Pool | Step):
        return _bind(node.operands[1 if first else 2], names)
    operands = (first, *(_bind(operand, names) for operand in node.operands[1:]))
    spans = [span(operand) for operand in operands]
    if node.key in ("/", "exact /", "mod") and spans[1][0] <= 0 <= spans[1][1]:
        raise BadFormula(_("This could divide by zero."), node.column)
    if any(isinstance(operand, Pool | Step) for operand in operands):
        return Step(node.key, operands, span_of_operation(node.key, spans))
    known: int = OPERATORS[node.key](*operands)
    return known


def _read(reading: Reading, names: Names | StepNames) -> Term:
    against = _bind(reading.against, names) if reading.against else None
    found = names.read(reading, against) if isinstance(names, StepNames) else None
    if found is None:
        raise no_such_step(reading)
    return found


def no_such_step(reading: Reading) -> BadFormula:
    why = _("“{name}” is not an earlier step that throws dice.").format(name=reading.step.text)
    return BadFormula(why, reading.step.column)


def _pool(dice: Dice, names: Names | StepNames) -> Term:
    """A count that is worked out may come to nothing: no die is then thrown.

    Where an earlier step gives the count or the sides, it stands for its smallest and its largest form.
    """
    counts, sides = span(_bind(dice.count, names)), span(_bind(dice.sides, names) if dice.sides else FATE_SIDES)
    if dice.count == Number(0) or counts[1] > MAX_DICE or not 1 <= sides[0] <= sides[1] <= MAX_SIDES:
        raise too_many(dice)
    smallest, largest = (Pool(max(int(count), 0), int(size), dice) for count, size in zip(counts, sides, strict=True))
    if dice.explode and not any(map(smallest.explodes, smallest.faces)):
        why = _("These dice never show that face. To compare their total, put them in parentheses: (3d6!) >= 10.")
        raise BadFormula(why, dice.column)
    if smallest == largest:
        return largest
    return Step("either", (largest,), span_of_operation("if", [(0, 1), span(smallest), span(largest)]))


def too_many(dice: Dice) -> BadFormula:
    why = _("Roll 1 to {dice} dice, of 1 to {sides} sides.").format(dice=MAX_DICE, sides=MAX_SIDES)
    return BadFormula(why, dice.column)
