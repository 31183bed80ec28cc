"""A roll that someone else answers with one of their own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from django.utils.translation import gettext as _

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.decisions import Decision
from systems.resolver.play.table import Table
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.values.refusals import Invalid


class Opposed(Waiting):
    """Calls for an answer, and rolls the plainest one if none is chosen. `prevailing` then gives the verdict.

    List it before the system's own roll among the bases: `class Contest(Opposed, Roll)`.
    """

    answer_key: ClassVar[str] = "answer"
    """The key of the decision that calls for the answer."""

    ambush: bool = False
    """It is secret only because its roller is hidden, so a player who may answer it is asked."""

    def awaits_answer(self, table: Table[Any]) -> bool:
        """Whether the other side has yet to answer."""
        raise NotImplementedError

    def calls(self, table: Table[Any]) -> Sequence[Decision]:
        """What is asked while the answer is awaited: the decision keyed `answer_key`, if it can be answered at all."""
        raise NotImplementedError

    def answer_by_default(self, table: Table[Any]) -> None:
        """Makes the answer of someone who declines to choose one."""
        raise NotImplementedError

    @classmethod
    def to_answer(cls, table: Table[Any], roll: str) -> Self:
        """The roll that an action answers. Refuses unless the answer is awaited, and is the caller's to give."""
        opposed = table.get(roll, cls)
        opposed.require(table, cls.answer_key)
        return opposed

    def decisions(self, table: Table[Any]) -> list[Decision]:
        return [*(self.calls(table) if self.awaits_answer(table) else ()), *super().decisions(table)]

    def note_ambush(self, table: Table[Any], roller: Sheet) -> None:
        self.ambush = roller.head.hidden and not table.secrecy.asked_for

    def is_unseen(self, roller: Sheet) -> bool:
        """Whether some who know of the roll do not know of its roller."""
        return (self.known_to() & roller.known_to()).stored() != self.known_to().stored()

    def wait(self, table: Table[Any]) -> None:
        """An ambush shows only once there is an answer to give, so that a miss gives nothing away."""
        super().wait(table)
        for decision in self.open_decisions(table) if self.ambush else ():
            if decision.key == self.answer_key and decision.by and decision.by.owner:
                self.show_to(self.known_to() | decision.by.known_to())

    def decline(self, table: Table[Any], decision: Decision) -> None:
        if decision.key == self.answer_key:
            self.answer_by_default(table)
        super().decline(table, decision)


def require_another(actor: str, other: str, *, field: str) -> None:
    """Refuses, on the param `field`, a character who is set against themself."""
    if actor == other:
        raise Invalid(_("Choose someone else."), field=field)
