"""Counts a step's total together with what later formulas read of its dice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from systems.resolver.formulas.binding import Step, Term, parts_of
from systems.resolver.formulas.odds import Budget, Counting, TooCostly, Ways
from systems.resolver.formulas.pools import Pool
from systems.resolver.notation.operators import OPERATORS


class Look(NamedTuple):
    """One thing that is read of some dice. `every` is all of them, for a count whose bar is not known yet."""

    key: str
    sign: str = ""
    against: int = 0

    def at(self, dice: Sequence[int]) -> Any:
        if self.key == "count":
            return sum(OPERATORS[self.sign](die, self.against) for die in dice)
        if self.key == "every":
            return tuple(sorted(dice))
        return (max if self.key == "highest" else min)(dice, default=0)


class KeptDice(Counting):
    """Its values are a total and a handful of kept dice, which stands for all that look the same.

    So odds read a handful with the very code that reads a real throw. Unless `totals`, each total is 0.
    """

    nothing = (0, ())

    def __init__(self, budget: Budget, term: Term, looks: Sequence[Look], *, totals: bool) -> None:
        super().__init__(budget, price=2)
        self._looks = looks
        self._totals = totals or any(isinstance(part, Step) and part.key == "if" for part in parts_of(term))
        self._handfuls: dict[Any, tuple[int, ...]] = {}
        self._joined: dict[Any, tuple[int, ...]] = {}

    def worth(self, pool: Pool, value: int) -> Any:
        return pool.score(value) * self._totals, self._join((), (value,))

    def add(self, one: Any, other: Any) -> Any:
        return one[0] + other[0], self._join(one[1], other[1])

    def less(self, score: int, dropped: int) -> Any:
        raise TooCostly

    def of(self, term: Term) -> Ways:
        if isinstance(term, Pool):
            return super().of(term)
        if not isinstance(term, Step):
            return {(term * self._totals, ()): 1}
        first, *others = map(self.of, term.operands)
        if term.key == "if":
            return self._branching(first, *others)
        function = OPERATORS[term.key] if self._totals else lambda *totals: 0
        if not others:
            return self.each(lambda value: (function(value[0]), value[1]), first)

        def apply(one: Any, other: Any) -> Any:
            return function(one[0], other[0]), self._join(one[1], other[1])

        return reduce(lambda left, right: self.pairs(apply, left, right, price=3), others, first)

    def _branching(self, test: Ways, yes: Ways, no: Ways) -> Ways:
        """The test's own dice are kept too."""

        def branch(holds: bool, then: Ways) -> tuple[Ways, int]:
            ways = {value: count for value, count in test.items() if bool(value[0]) is holds}
            both = self.pairs(lambda one, other: self.add((0, one[1]), other), ways, then) if ways else then
            return both, sum(ways.values())

        return self.either(*branch(True, yes), *branch(False, no))

    def _join(self, one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
        if (one, other) not in self._joined:
            dice = one + other
            self.spend(2 + len(self._looks) * (2 + len(dice) / 4))
            alike = bool(dice), *(look.at(dice) for look in self._looks)
            self._joined[one, other] = self._handfuls.setdefault(alike, dice)
        return self._joined[one, other]
