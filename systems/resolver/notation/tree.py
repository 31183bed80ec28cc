"""A formula, as it was written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from django.utils.translation import gettext as _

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
