"""A roll made of named steps. Each is thrown once, however often the later ones read it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from systems.resolver.formulas.binding import MAX_DICE, Bound, Names, Step, StepNames, Term, bind, span, too_many
from systems.resolver.formulas.kept_dice import Look
from systems.resolver.formulas.pools import Pool, Throw
from systems.resolver.formulas.rolling import Rolled, roll
from systems.resolver.formulas.spans import Span
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula, Reading
from systems.resolver.play.lines import Face
from systems.resolver.values.words import fold

Handfuls: TypeAlias = list[list[tuple[int, int]]]
"""The dice of one step, as they were thrown together: the sides and the face of each."""


class Result(NamedTuple):
    total: int
    kept: tuple[int, ...] = ()


class Results(StepNames):
    """The steps so far, by folded name, before the roll's other names."""

    def __init__(self, names: Names, steps: Mapping[str, Result]) -> None:
        self._names, self.steps = names, dict(steps)

    def __call__(self, name: str) -> int | None:
        result = self.steps.get(fold(name))
        return self._names(name) if result is None else result.total

    def read(self, reading: Reading, against: Term | None) -> int | None:
        result = self.steps.get(fold(reading.step.text))
        assert not isinstance(against, Pool | Step)
        return None if result is None else int(Look(reading.key, reading.sign, against or 0).at(result.kept))

    def bound(self, formula: str) -> Bound:
        return bind(parse(formula), self, as_number=True)

    def value(self, formula: str) -> int:
        """Of one with no dice. A test that holds is 1. Raises `BadFormula`."""
        total = self.bound(formula).total
        assert isinstance(total, int)
        return total

    def beside(self, names: Mapping[str, int]) -> Results:
        """With these names too."""
        return Results(self._names, self.steps | {fold(name): Result(value) for name, value in names.items()})


class Spans(StepNames):
    """What each step could come to."""

    def __init__(self, names: Names) -> None:
        self._names, self._thrown = names, 0
        self._totals: dict[str, Span] = {}
        self._pools: dict[str, list[Pool]] = {}

    def __call__(self, name: str) -> Term | None:
        return _some(self._totals[fold(name)]) if fold(name) in self._totals else self._names(name)

    def read(self, reading: Reading, against: Term | None) -> Term | None:
        pools = self._pools.get(fold(reading.step.text))
        if pools is None:
            return None
        if reading.key == "count":
            return _some((0, sum(pool.most_kept for pool in pools)))
        ends = [end for pool in pools for end in pool.ends_of_a_die]
        never_empty = any(pool.kept_of(pool.count)[0] and not pool.dice.count_varies for pool in pools)
        return _some((min(ends if never_empty else [0, *ends]), max([0, *ends])))

    def check(self, formula: str) -> Bound:
        """Raises `BadFormula` for whatever could go wrong once the dice have fallen."""
        return bind(parse(formula), self, as_number=True)

    def add(self, name: str, formula: str, bonus: int = 0) -> None:
        bound = self.check(formula)
        for pool in bound.pools:
            self._thrown += pool.count
            if self._thrown > MAX_DICE:
                raise too_many(pool.dice)
        low, high = span(bound.total)
        self._totals[fold(name)] = low + bonus, high + bonus
        if parse(formula).dice:
            self._pools[fold(name)] = bound.pools


def _some(values: Span) -> Term:
    return int(values[0]) if values[0] == values[1] else Step("some", (), values)


class BadStep(BadFormula):
    def __init__(self, step: str, fault: BadFormula) -> None:
        super().__init__(fault.why, fault.column)
        self.step = step


@dataclass(frozen=True)
class ThrownSteps:
    results: Results
    totals: dict[str, int]
    """By name, as it is written, in order."""
    dice: dict[str, Handfuls]
    faces: list[Face]


@dataclass(frozen=True)
class Steps:
    """`formulas` are by name, in order. A name in `bonuses` has that much added to its total."""

    formulas: Mapping[str, str]
    names: Names
    bonuses: Mapping[str, int] = field(default_factory=dict)

    def check(self) -> Spans:
        """Raises `BadStep`. What it returns checks the formulas that read these steps."""
        spans = Spans(self.names)
        for name, formula in self.formulas.items():
            try:
                spans.add(name, formula, self.bonuses.get(name, 0))
            except BadFormula as fault:
                raise BadStep(name, fault) from None
        return spans

    def throw(self, thrower: Callable[[str, Bound], Throw], earlier: Mapping[str, Handfuls]) -> ThrownSteps:
        """`thrower` gives each step's dice, but for those that it had thrown `earlier`."""
        thrown = ThrownSteps(Results(self.names, {}), {}, {}, [])
        for name, formula in self.formulas.items():
            bound = thrown.results.bound(formula)
            thrown.dice[name] = []
            rolled = roll(bound, _again(thrower(name, bound), earlier.get(name, []), thrown.dice[name]))
            thrown.totals[name] = rolled.total + self.bonuses.get(name, 0)
            thrown.results.steps[fold(name)] = Result(thrown.totals[name], _kept(rolled))
            thrown.faces.extend(rolled.faces)
        return thrown


def _kept(rolled: Rolled) -> tuple[int, ...]:
    return tuple(die.value for _pool, dice in rolled.pools for die in dice if die.kept)


def _again(throw: Throw, earlier: Handfuls, record: Handfuls) -> Throw:
    """Each handful keeps the dice that it still calls for, so a pool that has grown throws only its new ones."""
    handfuls = iter(earlier)

    def handful(sides: Sequence[int]) -> list[int]:
        old = list(next(handfuls, []))
        faces = [old.pop(0)[1] if old and old[0][0] == size else None for size in sides]
        missing = [size for size, face in zip(sides, faces, strict=True) if face is None]
        new = iter(throw(missing) if missing else ())
        whole = [next(new) if face is None else face for face in faces]
        record.append(list(zip(sides, whole, strict=True)))
        return whole

    return handful
