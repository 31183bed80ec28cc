"""How a system's characters are made, step by step, and what they can raise afterwards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple

from systems.resolver.play.scene import C
from systems.resolver.play.view import View
from systems.resolver.values.fields import Option
from systems.resolver.values.words import Text


class Rating(NamedTuple):
    key: str
    """A word's key, or a name as it was written."""
    label: Text
    help: Text = ""
    """What it is for, in a line, with an example or two."""


class Chance(NamedTuple):
    label: Text
    """Of a typical roll, such as "An ordinary test"."""
    odds: Fraction


class Ratings(Generic[C]):
    """One sort of number on a sheet, such as its attributes or its skills. `sheet.house_rules` gives the options."""

    key: ClassVar[str]
    """Stored data."""
    label: ClassVar[Text]
    new_label: ClassVar[Text] = ""
    """If a player may name one of their own: what the button says, such as "Another talent"."""

    def listed(self, sheet: C) -> Sequence[Rating]:
        """Those that are suggested, then any others that the sheet has. A change of value must not reorder them."""
        raise NotImplementedError

    def scale(self, sheet: C, key: str) -> Sequence[Option]:
        """The whole numbers that it can be, lowest first, each as a sheet shows it. The first may be to lack it."""
        raise NotImplementedError

    def value(self, sheet: C, key: str) -> int:
        """It may be off the scale, after a hand edit."""
        raise NotImplementedError

    def put(self, sheet: C, key: str, value: int) -> None:
        """In place. It may raise `Refused`. What follows is as after a hand edit."""
        raise NotImplementedError

    def cost(self, sheet: C, key: str, value: int) -> int:
        """What this value takes from a new character's budget. By default, a point for each step up the scale."""
        return sum(step.value < value for step in self.scale(sheet, key))

    def budget(self, sheet: C) -> int | None:
        """What a new character may spend on them all. None for no limit."""
        raise NotImplementedError

    def price(self, sheet: C, key: str, value: int) -> int | None:
        """In experience, of going up one step, to this value. None if it cannot be bought."""
        raise NotImplementedError

    def chance(self, view: View[Any], sheet: C, key: str) -> Chance | None:
        """What its present value gives, from the function that grades real rolls."""
        return None


class Pick(NamedTuple):
    """A ready answer, one tap away. It sets the field at `path`. To a list, it adds a `value` that is not one."""

    path: str
    value: Any
    label: Text
    help: Text = ""


@dataclass(frozen=True)
class MakingStep:
    """It shows its picks, then its fields, then its ratings."""

    title: Text
    intro: Text
    picks: Sequence[Pick] = ()
    fields: Sequence[str] = ()
    """Paths. A list of rows gets its rows, and a button to add one."""
    ratings: Sequence[Ratings[Any]] = ()
    new_labels: Mapping[str, Text] = field(default_factory=dict)
    """By path: what the button that adds a row calls it. Left out, it is the list's label."""
