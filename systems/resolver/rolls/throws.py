"""The usual waiting roll: dice on the table, which whoever threw them may still improve."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from systems.resolver.play.decisions import Decision
from systems.resolver.play.table import Table
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.values.fields import Model

T = TypeVar("T")


class WaitingRoll(Waiting, Generic[T]):
    """Makes one offer for each of its throws, then concludes and lands. `T` is what the system calls a throw."""

    def throws(self, table: Table[Any]) -> Sequence[T]:
        """The throws that are open to a choice, in the order in which they are offered."""
        raise NotImplementedError

    def offer(self, table: Table[Any], throw: T) -> Decision:
        """What its roller could do about one throw. With no choices, nothing is asked."""
        raise NotImplementedError

    def conclude(self, table: Table[Any]) -> None:
        """What every roll of the system does once it stands, such as telling its outcome."""

    def land(self, table: Table[Any]) -> Model:
        """What this kind of roll brings about, such as a wound. Returns the result."""
        return self.standing(table)

    def decisions(self, table: Table[Any]) -> list[Decision]:
        return [self.offer(table, throw) for throw in self.throws(table)]

    def settle(self, table: Table[Any]) -> Model:
        self.conclude(table)
        return self.land(table)
