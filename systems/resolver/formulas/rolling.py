"""Throws a formula's dice, term by term from the left, and works it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from systems.resolver.formulas.binding import Bound, Step, Term, parts_of
from systems.resolver.formulas.pools import Pool, Throw, Thrown
from systems.resolver.notation.operators import OPERATORS
from systems.resolver.play.lines import FATE, Face, Mark


@dataclass(frozen=True)
class Rolled:
    total: int
    success: bool | None
    pools: list[tuple[Pool, list[Thrown]]]

    @property
    def faces(self) -> list[Face]:
        return [face for pool, dice in self.pools for die in dice for face in _faces(pool, die)]


def roll(bound: Bound, throw: Throw) -> Rolled:
    pools: list[tuple[Pool, list[Thrown]]] = []
    throw = _all_at_once(bound, throw) if _is_one_handful(bound) else throw

    def value(term: Term) -> int:
        if isinstance(term, Pool):
            pools.append((term, term.throw(throw)))
            return term.total(pools[-1][1])
        if not isinstance(term, Step):
            return term
        if term.key == "if":
            return value(term.operands[1 if value(term.operands[0]) else 2])
        result: int = OPERATORS[term.key](*map(value, term.operands))
        return result

    total, *against = map(value, bound.terms)
    return Rolled(total, bound.succeeds(total, *against) if bound.is_test else None, pools)


def _is_one_handful(bound: Bound) -> bool:
    """Whether every die is known before any is thrown. Whoever rolls real dice is then asked once."""
    branches = any(isinstance(part, Step) and part.key == "if" for term in bound.terms for part in parts_of(term))
    return not branches and not any(pool.rerolls or pool.explosions for pool in bound.pools)


def _all_at_once(bound: Bound, throw: Throw) -> Throw:
    faces = iter(throw([pool.sides for pool in bound.pools for _die in range(pool.count)]))

    def next_ones(sides: Sequence[int]) -> list[int]:
        return list(islice(faces, len(sides)))

    return next_ones


def _faces(pool: Pool, die: Thrown) -> Iterator[Face]:
    sides, score = FATE if pool.is_fate else pool.sides, pool.score(die.value)
    mark: Mark = "counts" if not pool.dice.counting or score > 0 else "special" if score < 0 else ""
    yield from (Face(sides, face, "spent") for face in die.replaced)
    yield from (Face(sides, face, mark if die.kept else "spent") for face in die.faces)
