"""The exact odds of a roll made of steps: the joint distribution of what is read, graded like a real throw."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias, TypeVar

from systems.resolver.formulas.binding import Bound, Term, bind
from systems.resolver.formulas.kept_dice import KeptDice, Look
from systems.resolver.formulas.odds import Budget, Counting
from systems.resolver.formulas.steps import Result, Results, Steps
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import Formula, Name, Reading, walk
from systems.resolver.values.words import fold

G = TypeVar("G", bound=Hashable)
State: TypeAlias = tuple[tuple[str, Result], ...]
"""The steps that are still to be read, by folded name."""

BINDING, NODE, FRACTION = 40, 8, 14
"""What it costs to work a formula out, and for each of its nodes, and to add up a chance, in the budget's pairs."""


def odds_of_steps(
    steps: Steps, read: Iterable[str], grade: Callable[[Results], G], budget: Budget | None = None
) -> dict[G, Fraction]:
    """The chance of each value of `grade`, which may work out the formulas in `read`, and no others.

    The steps must have passed their `check`. Raises `TooCostly`.
    """
    return _Chain(steps, list(map(parse, read)), budget or Budget()).odds(grade)


class _Chain:
    def __init__(self, steps: Steps, read: Sequence[Formula], budget: Budget) -> None:
        self.steps, self.read, self.budget = steps, read, budget
        self.fixed = Results(steps.names, {})
        """The steps that no die affects."""
        self.thrown: dict[str, Formula] = {}
        self.counted: dict[Hashable, list[tuple[Result, Fraction]]] = {}
        for name, text in steps.formulas.items():
            formula = parse(text)
            budget.spend(_price(formula))
            if formula.dice or not {*map(fold, self.thrown)}.isdisjoint(_named([formula])):
                self.thrown[name] = formula
            else:
                self.fixed.steps[fold(name)] = Result(self.fixed.value(text) + steps.bonuses.get(name, 0))

    def odds(self, grade: Callable[[Results], G]) -> dict[G, Fraction]:
        states: dict[State, Fraction] = {(): Fraction(1)}
        for place, name in enumerate(self.thrown):
            states = self._after(states, name, [*list(self.thrown.values())[place + 1 :], *self.read])
        self.budget.spend(len(states) * (FRACTION + sum(map(_price, self.read))))
        odds: dict[G, Fraction] = defaultdict(Fraction)
        for state, chance in states.items():
            odds[grade(self._results(state))] += chance
        return dict(odds)

    def _results(self, state: State) -> Results:
        return Results(self.steps.names, self.fixed.steps | dict(state))

    def _after(self, states: dict[State, Fraction], name: str, later: Sequence[Formula]) -> dict[State, Fraction]:
        """States that differ only in what nothing reads any more become one."""
        key, formula, needed = fold(name), self.thrown[name], _named(later)
        if key not in needed:
            return states
        readings = [each for other in later for each in other.readings if fold(each.step.text) == key]
        totals = needed.count(key) > len(readings)
        self.budget.spend(len(states) * (_price(formula) + BINDING * len(readings)))
        after: dict[State, Fraction] = defaultdict(Fraction)
        for state, chance in states.items():
            results = self._results(state)
            looks = tuple(dict.fromkeys(self._looks(readings, results)))
            bound = bind(formula, results, as_number=True)
            outcomes = self._outcomes(name, bound, looks, totals=totals)
            self.budget.spend(len(outcomes) * FRACTION)
            kept = tuple(each for each in state if each[0] in needed)
            for result, odds in outcomes:
                after[(*kept, (key, result))] += chance * odds
        return after

    def _looks(self, readings: Sequence[Reading], results: Results) -> Iterator[Look]:
        unthrown = {*map(fold, self.thrown)} - results.steps.keys()
        for each in readings:
            if each.against is None:
                yield Look(each.key)
            elif any(isinstance(node, Name) and fold(node.text) in unthrown for node in walk(each.against)):
                yield Look("every")
            else:
                against = bind(Formula("", each.against), results, as_number=True).total
                assert isinstance(against, int)
                yield Look(each.key, each.sign, against)

    def _outcomes(
        self, name: str, bound: Bound, looks: tuple[Look, ...], *, totals: bool
    ) -> list[tuple[Result, Fraction]]:
        term, bonus = bound.total, self.steps.bonuses.get(name, 0)
        if isinstance(term, int):
            return [(Result(term + bonus), Fraction(1))]
        if (name, term, looks) not in self.counted:
            ways = self._ways(term, looks, totals=totals)
            every = sum(ways.values())
            self.budget.spend(len(ways) * FRACTION)
            self.counted[name, term, looks] = [
                (Result(total + bonus, kept), Fraction(count, every)) for (total, kept), count in ways.items()
            ]
        return self.counted[name, term, looks]

    def _ways(self, term: Term, looks: Sequence[Look], *, totals: bool) -> dict[tuple[int, tuple[int, ...]], int]:
        if looks:
            return dict(KeptDice(self.budget, term, looks, totals=totals).of(term))
        return {(total, ()): count for total, count in Counting(self.budget).of(term).items()}


def _named(formulas: Sequence[Formula]) -> list[str]:
    return [fold(name.text) for formula in formulas for name in formula.names]


def _price(formula: Formula) -> int:
    return BINDING + NODE * formula.size
