"""A formula's exact odds. Each count is priced before it is made, and past the budget there are none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import partial, reduce
from itertools import accumulate
from math import comb, gcd
from operator import add
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

from systems.resolver.formulas.binding import Bound, Step, Term
from systems.resolver.formulas.pools import Pool
from systems.resolver.notation.operators import OPERATORS
from systems.resolver.values.refusals import Invalid

BUDGET = 600_000
"""In pairs of values put together, of which a core does about three million a second."""
MOST_TOTALS = 10_000

Ways: TypeAlias = Mapping[Any, int]
"""By value, in how many equally likely ways it comes."""


class TooCostly(Invalid):
    def __init__(self) -> None:
        super().__init__(_("This can be rolled, but has too many combinations for exact odds."))


def chances(bound: Bound) -> dict[int, Fraction]:
    """By total, lowest first; for a test, by True and False. Raises `TooCostly`."""
    counting = Counting(Budget())
    ways, *against = map(counting.of, bound.terms)
    if bound.is_test:
        graded = counting.pairs(bound.succeeds, ways, against[0]) if against else counting.each(bound.succeeds, ways)
        ways = {False: 0, True: 0, **graded}
    if len(ways) > MOST_TOTALS:
        raise TooCostly
    total = sum(ways.values())
    return {value: Fraction(ways[value], total) for value in sorted(ways)}


class Budget:
    """What may be spent on one answer, which can be several odds. `share` is of the usual budget."""

    def __init__(self, share: float = 1) -> None:
        self._left = BUDGET * share

    def spend(self, pairs: float) -> None:
        self._left -= pairs
        if self._left < 0:
            raise TooCostly


class Counting:
    """No die is read twice in a formula, so the operands of an operation are independent.

    It counts totals. A subclass that counts more overrides `nothing`, `add` and `worth`.
    """

    nothing: Any = 0
    add: Callable[..., Any] = staticmethod(add)

    def __init__(self, budget: Budget, price: int = 1) -> None:
        self._budget, self._price = budget, price

    def spend(self, pairs: float) -> None:
        self._budget.spend(pairs * self._price)

    def worth(self, pool: Pool, value: int) -> Any:
        """Of one kept die."""
        return pool.score(value)

    def of(self, term: Term) -> Ways:
        if isinstance(term, Pool):
            return self._pool(term)
        if not isinstance(term, Step):
            return {term: 1}
        first, *others = map(self.of, term.operands)
        if term.key == "if":
            truth = self.each(bool, first)
            return self.either(others[0], truth.get(True, 0), others[1], truth.get(False, 0))
        function, price = OPERATORS[term.key], 12 if isinstance(term.span[0] * term.span[1], Fraction) else 1
        if not others:
            return self.each(function, first)
        return reduce(lambda left, right: self.pairs(function, left, right, price=price), others, first)

    def each(self, function: Callable[[Any], Hashable], ways: Ways) -> Ways:
        return self.pairs(lambda value, _nothing: function(value), ways, {None: 1}, price=3)

    def pairs(self, function: Callable[[Any, Any], Hashable], left: Ways, right: Ways, price: int = 1) -> Ways:
        digits = max(left.values()).bit_length() * max(right.values()).bit_length()
        self.spend(len(left) * len(right) * (price + digits / 100_000))
        ways: dict[Any, int] = {}
        for one, ones in left.items():
            for other, others in right.items():
                value = function(one, other)
                ways[value] = ways.get(value, 0) + ones * others
        return ways

    def either(self, one: Ways, ones: int, other: Ways, others: int) -> Ways:
        """`one`, in `ones` ways, or else `other`, in `others`."""
        self.spend(len(one) + len(other))
        ways: Counter[Any] = Counter()
        for branch, weight in ((one, ones * sum(other.values())), (other, others * sum(one.values()))):
            ways.update({value: count * weight for value, count in branch.items()} if weight else {})
        return ways

    def _pool(self, pool: Pool) -> Ways:
        if not pool.count:
            return {self.nothing: 1}
        if pool.adds_dice and pool.dice.keep:
            return self._keeping_of_a_growing_pool(pool)
        worth = partial(self.worth, pool)
        if pool.adds_dice:
            scores = self._chain(pool, worth, self.add)
        elif pool.dice.keep:
            return self._keeping(pool, self._chain(pool, int, add))
        else:
            scores = self.each(worth, self._chain(pool, int, add))
        return reduce(lambda total, die: self.pairs(self.add, total, die), [scores] * pool.count)

    def _chain(self, pool: Pool, worth: Callable[[int], Any], join: Callable[[Any, Any], Any]) -> Ways:
        """One die with all that it adds: the `worth` of each of their faces, put together by `join`."""
        plain = dict.fromkeys(pool.faces, 1)
        throws = [self._rerolled(pool), *[plain] * pool.explosions]
        after = self.each(worth, throws.pop())
        for faces in reversed(throws):
            on, off = (
                {face: n for face, n in faces.items() if pool.explodes(face) is going} for going in (True, False)
            )
            goes_on = self.pairs(join, self.each(worth, on), after) if on else {None: 1}
            stops = self.each(worth, off) if off else {None: 1}
            after = self._reduced(self.either(goes_on, sum(on.values()), stops, sum(off.values())))
        return after

    def _rerolled(self, pool: Pool) -> Ways:
        ways, again = dict.fromkeys(pool.faces, 1), sum(map(pool.is_rerolled, pool.faces))
        for _reroll in range(pool.rerolls):
            self.spend(len(ways))
            later = sum(ways.values())
            ways = {face: again * count + (not pool.is_rerolled(face)) * later for face, count in ways.items()}
        return ways

    def _reduced(self, ways: Ways) -> Ways:
        divisor = gcd(*ways.values())
        return {value: count // divisor for value, count in ways.items()}

    def _keeping(self, pool: Pool, die: Ways) -> Ways:
        """Goes through the values from the best, and settles how many dice show each until enough are kept.

        icepool does the same, but recurses once for each value, which a d1000 is too large for.
        """
        kept, highest = pool.kept_of(pool.count)
        totals: list[Counter[Any]] = [Counter({self.nothing: 1}), *(Counter() for _die in range(kept))]
        worse, plus = sum(die.values()), self.add
        for value in sorted(die, reverse=highest):
            ways, worse = die[value], worse - die[value]
            scores = list(accumulate([self.worth(pool, value)] * kept, plus, initial=self.nothing))
            for placed in reversed(range(kept)):
                left, needed = pool.count - placed, kept - placed
                self.spend(len(totals[placed]) * needed * 2 + left * 5)
                showing = [comb(left, count) * ways**count for count in range(left + 1)]
                enough = sum(showing[count] * worse ** (left - count) for count in range(needed, left + 1))
                for count, weight in enumerate([*showing[1:needed], enough], 1):
                    after = totals[placed + count]
                    for total, so_far in totals[placed].items():
                        after[plus(total, scores[count])] += so_far * weight
        return +totals[kept]

    def _keeping_of_a_growing_pool(self, pool: Pool) -> Ways:
        """Follows the few dice that are kept, or dropped, along with the score of all."""
        keep = pool.dice.keep
        assert keep

        def join(one: Any, other: Any) -> Any:
            extreme = tuple(sorted(one[0] + other[0], reverse=keep.highest)[: keep.count])
            return extreme, one[1] + other[1]

        def total(state: Any) -> Any:
            if keep.drops:
                return self.less(state[1], sum(map(pool.score, state[0])))
            return reduce(self.add, (self.worth(pool, face) for face in state[0]), self.nothing)

        self._price *= 5  # each pair is sorted
        die = self._chain(pool, lambda face: ((face,)[: keep.count], pool.score(face) * keep.drops), join)
        ways = self.each(total, reduce(lambda so_far, next_one: self.pairs(join, so_far, next_one), [die] * pool.count))
        self._price //= 5
        return ways

    def less(self, score: int, dropped: int) -> Any:
        return score - dropped
