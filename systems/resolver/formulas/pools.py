"""One dice term with its count and sides known: how it is thrown, and what it is worth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from systems.resolver.notation.tree import Dice

MOST_REPEATS = 9
"""How often one die explodes, or is rerolled, in real rolls and in odds alike."""
FATE_SIDES = 3

Throw = Callable[[Sequence[int]], Sequence[int]]
"""Given the sides of some dice, their faces."""


@dataclass
class Thrown:
    """A die of a pool. `faces` holds those added to the same die, and `replaced` those that were rerolled."""

    faces: list[int]
    replaced: list[int] = field(default_factory=list)
    kept: bool = True

    @property
    def value(self) -> int:
        return sum(self.faces)


@dataclass(frozen=True)
class Pool:
    count: int
    sides: int
    dice: Dice

    @property
    def is_fate(self) -> bool:
        return self.dice.sides is None

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.is_fate else range(1, self.sides + 1)

    @property
    def rerolls(self) -> int:
        return _repeats(self.dice.reroll.once) if self.dice.reroll else 0

    @property
    def explosions(self) -> int:
        return _repeats(self.dice.explode.once) if self.dice.explode else 0

    @property
    def adds_dice(self) -> bool:
        return bool(self.dice.explode and not self.dice.explode.same_die)

    @property
    def ends_of_a_die(self) -> tuple[int, int]:
        """The least and the most that one die is worth, with all that is added to it."""
        length = 1 if self.adds_dice else 1 + self.explosions
        return min(self.faces[0], length * self.faces[0]), length * self.faces[-1]

    @property
    def most_kept(self) -> int:
        return self.kept_of(self.count * (1 + self.explosions if self.adds_dice else 1))[0]

    def is_rerolled(self, face: int) -> bool:
        return bool(self.dice.reroll and self.dice.reroll.test.holds(face))

    def explodes(self, face: int) -> bool:
        explode = self.dice.explode
        return explode is not None and (explode.test.holds(face) if explode.test else face == self.faces[-1])

    def score(self, value: int) -> int:
        """What a kept die adds to the total."""
        if (counting := self.dice.counting) is None:
            return value
        return counting.success.holds(value) - bool(counting.failure and counting.failure.holds(value))

    def kept_of(self, thrown: int) -> tuple[int, bool]:
        """How many of this many dice are kept, and whether they are the highest."""
        if (keep := self.dice.keep) is None:
            return thrown, True
        count = min(keep.count, thrown)
        return (thrown - count, not keep.highest) if keep.drops else (count, keep.highest)

    def throw(self, throw: Throw) -> list[Thrown]:
        """The first throw, then its rerolls, then its explosions, a round at a time. An added die is not rerolled."""

        def faces_for(count: int) -> list[int]:
            return [self.faces[face - 1] for face in throw([self.sides] * count)] if count else []

        dice = [Thrown([face]) for face in faces_for(self.count)]
        for _round in range(self.rerolls):
            again = [die for die in dice if self.is_rerolled(die.value)]
            for die, face in zip(again, faces_for(len(again)), strict=True):
                die.replaced, die.faces = [*die.replaced, die.value], [face]
        live = list(dice)
        for _round in range(self.explosions):
            live = [die for die in live if self.explodes(die.faces[-1])]
            if self.adds_dice:
                live = [Thrown([face]) for face in faces_for(len(live))]
                dice += live
            else:
                for die, face in zip(live, faces_for(len(live)), strict=True):
                    die.faces.append(face)
        count, highest = self.kept_of(len(dice))
        for die in sorted(dice, key=lambda die: die.value, reverse=highest)[count:]:
            die.kept = False
        return dice

    def total(self, dice: Sequence[Thrown]) -> int:
        return sum(self.score(die.value) for die in dice if die.kept)


def _repeats(once: bool) -> int:
    return 1 if once else MOST_REPEATS
