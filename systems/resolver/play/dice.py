"""Dice are handed in: from a generator, or from faces read off real dice."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from systems.resolver.values.refusals import DiceNeeded, Invalid


class Die(NamedTuple):
    sides: int
    value: int
    typed: bool


class DiceAwaited(Exception):
    """The next dice are those of a member who rolls their own, so the action has to wait for them."""

    def __init__(
        self, member: str, piece: str | None, sides: Sequence[int], roller: str, labels: Sequence[str]
    ) -> None:
        self.member, self.piece, self.sides, self.roller, self.labels = member, piece, list(sides), roller, list(labels)


class Dice:
    """The dice of one request. With `typed` faces, they are used in order until a die is not the caller's.

    `shown` gives the sides of the boxes that the faces were typed in, `earlier` the dice that an action had thrown
    before it had to wait, and `own_dice` the members who are asked for theirs.
    """

    def __init__(
        self,
        generate: Callable[[int], int],
        typed: Sequence[int] | None = None,
        *,
        shown: Sequence[int] | None = None,
        earlier: Sequence[Die] = (),
        own_dice: Collection[str] = (),
    ) -> None:
        self._generate, self._shown, self._earlier, self.own_dice = generate, shown, list(earlier), own_dice
        self.real = typed is not None
        self._typed = None if typed is None else list(typed)
        self.thrown: list[Die] = []
        self.optional = False
        """Once the typed faces have run out, the server throws the rest."""

    def throw(
        self,
        sides: Sequence[int],
        *,
        callers: bool,
        roller: str = "",
        labels: Sequence[str] = (),
        awaited: DiceAwaited | None = None,
        someone_elses: bool = False,
    ) -> list[Die]:
        """`awaited` is raised rather than let the server roll. With `someone_elses`, even the GM is not asked."""
        dice = self._again(sides)
        if sides and not dice:
            if not callers or (not self._typed and (self.optional or (awaited and someone_elses))):
                self.finish()  # before anyone else rolls, since nothing may be refused after that
            if self._typed is not None:
                dice = self._read(self._typed, sides, roller, labels)
            elif awaited:
                raise awaited
            else:
                dice = [Die(size, self._generate(size), typed=False) for size in sides]
        self.thrown += dice
        return dice

    def finish(self) -> None:
        """Faces that are left over are a mistake, unless a page drew boxes for dice that have since left the pool."""
        if self._typed and self._shown is None:
            raise Invalid(_("That is more dice than you roll here."), field="dice")
        self._typed = None

    def _again(self, sides: Sequence[int]) -> list[Die]:
        """If the table has changed meanwhile and other dice are now called for, the earlier ones no longer count."""
        dice = self._earlier[: len(sides)]
        fits = [die.sides for die in dice] == list(sides)
        self._earlier = self._earlier[len(sides) :] if fits else []
        return dice if fits else []

    def _read(self, typed: list[int], sides: Sequence[int], roller: str, labels: Sequence[str]) -> list[Die]:
        faces, done = typed[: len(sides)], len(self.thrown)
        if self._shown is not None and list(self._shown[done : done + len(faces)]) != list(sides[: len(faces)]):
            faces = []
        for size, face in zip(sides, faces, strict=False):
            if not 1 <= face <= size:
                raise Invalid(_("A d{sides} cannot show {face}.").format(sides=size, face=face), field="dice")
        if len(faces) < len(sides):
            raise DiceNeeded(list(sides[len(faces) :]), roller, labels[len(faces) :], kept=done + len(faces))
        del typed[: len(sides)]
        return [Die(size, face, typed=True) for size, face in zip(sides, faces, strict=True)]
