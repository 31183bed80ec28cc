"""Dice are handed in: from a generator, or from faces read off real dice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from systems.resolver.values.refusals import DiceNeeded, Invalid


class Die(NamedTuple):
    sides: int
    value: int
    typed: bool


class Dice:
    """The dice of one action. With `typed` faces, they are used in order until a die is not the caller's."""

    def __init__(self, generate: Callable[[int], int], typed: Sequence[int] | None = None) -> None:
        self._generate = generate
        self.real = typed is not None
        self._typed = None if typed is None else list(typed)

    def throw(self, sides: Sequence[int], *, callers: bool, roller: str = "") -> list[Die]:
        if sides and not callers:
            self.finish()  # before the server rolls, since nothing may be refused after that
        if self._typed is None:
            return [Die(size, self._generate(size), typed=False) for size in sides]
        faces, self._typed = self._typed[: len(sides)], self._typed[len(sides) :]
        for size, face in zip(sides, faces, strict=False):
            if not 1 <= face <= size:
                raise Invalid(_("A d{sides} cannot show {face}.").format(sides=size, face=face), field="dice")
        if len(faces) < len(sides):
            raise DiceNeeded(list(sides[len(faces) :]), roller)
        return [Die(size, face, typed=True) for size, face in zip(sides, faces, strict=True)]

    def finish(self) -> None:
        if self._typed:
            raise Invalid(_("That is more dice than you roll here."), field="dice")
        self._typed = None
