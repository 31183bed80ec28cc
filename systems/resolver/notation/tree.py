"""A formula, as it was written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from django.utils.translation import gettext as _

from systems.resolver.notation.operators import COMPARISONS, READINGS
from systems.resolver.values.refusals import Invalid


class BadFormula(Invalid):
    """`column` counts from 1."""

    def __init__(self, why: str, column: int) -> None:
        super().__init__(_("Column {column}: {why}").format(column=column, why=why))
        self.why, self.column = why, column


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Name:
    text: str
    column: int


@dataclass(frozen=True)
class Test:
    sign: Literal[">=", "<=", "="]
    number: int

    def holds(self, value: int) -> bool:
        if self.sign == "=":
            return value == self.number
        return value >= self.number if self.sign == ">=" else value <= self.number


@dataclass(frozen=True)
class Reroll:
    test: Test
    once: bool


@dataclass(frozen=True)
class Explode:
    test: Test | None
    """None for the top face."""
    once: bool
    same_die: bool


@dataclass(frozen=True)
class Keep:
    count: int
    highest: bool
    drops: bool


@dataclass(frozen=True)
class Count:
    success: Test
    failure: Test | None


@dataclass(frozen=True)
class Dice:
    count: Node
    sides: Node | None
    """None for Fate dice."""
    column: int
    reroll: Reroll | None = None
    explode: Explode | None = None
    keep: Keep | None = None
    counting: Count | None = None

    @property
    def count_varies(self) -> bool:
        return not isinstance(self.count, Number)


@dataclass(frozen=True)
class Operation:
    """An operator or a function, by its key in `operators.OPERATORS`."""

    key: str
    operands: tuple[Node, ...]
    column: int


Node: TypeAlias = Number | Name | Dice | Operation


def walk(node: Node) -> Iterator[Node]:
    """From the left."""
    yield node
    if isinstance(node, Dice):
        yield from (each for part in (node.count, node.sides) if part for each in walk(part))
    elif isinstance(node, Operation):
        yield from (each for operand in node.operands for each in walk(operand))


class Reading(NamedTuple):
    """`highest(step)`, `lowest(step)`, or `count(step sign against)`."""

    key: str
    step: Name
    sign: str = ""
    against: Node | None = None

    @classmethod
    def of(cls, call: Operation) -> Reading | None:
        """None if it is not written in one of these ways."""
        match call.key, call.operands[0]:
            case "count", Operation(sign, (Name() as step, against)) if sign in COMPARISONS:
                rolls = any(isinstance(node, Dice) for node in walk(against))
                return None if rolls else cls(call.key, step, sign, against)
            case "highest" | "lowest", Name() as step:
                return cls(call.key, step)
        return None


@dataclass(frozen=True)
class Formula:
    text: str
    """Less its label."""
    root: Node
    label: str = ""

    @cached_property
    def names(self) -> list[Name]:
        return [node for node in walk(self.root) if isinstance(node, Name)]

    @cached_property
    def dice(self) -> list[Dice]:
        return [node for node in walk(self.root) if isinstance(node, Dice)]

    @cached_property
    def readings(self) -> list[Reading]:
        calls = (node for node in walk(self.root) if isinstance(node, Operation) and node.key in READINGS)
        return list(filter(None, map(Reading.of, calls)))

    @cached_property
    def size(self) -> int:
        return sum(1 for _node in walk(self.root))
