"""What a waiting roll or an action would do, told by the function that would do it."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from systems.resolver.play.dice import Dice
from systems.resolver.play.lines import Line
from systems.resolver.play.operations import Operation
from systems.resolver.play.table import Table
from systems.resolver.play.view import S
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.values.fields import Model
from systems.resolver.values.refusals import Problem


class _Undecided(Exception):
    """What comes next hangs on a die, or on someone's choice."""


def _no_die(sides: int) -> int:
    raise _Undecided


class _Rehearsal(Table[Any]):
    def add(self, sheet: S, name: str = "", *, owner: str | None = None, hidden: bool = False) -> S:
        if isinstance(sheet, Waiting):
            raise _Undecided
        return super().add(sheet, name, owner=owner, hidden=hidden)


def is_allowed(table: Table[Any], action: Operation, params: Model) -> bool:
    """Runs an action on a table that is then thrown away, as far as the first die or choice."""
    try:
        with suppress(_Undecided):
            action.function(
                _Rehearsal(table.store, table.caller, table.system, Dice(_no_die)), params.model_copy(deep=True)
            )
    except Problem:
        return False
    return True


def what_lands(table: Table[Any], roll: Waiting) -> list[Line]:
    """Settles a copy of the roll on a table that is then thrown away, as far as the first die or further choice."""
    if not roll.has_forecast:
        return []
    rehearsal = _Rehearsal(table.store, table.caller, table.system, Dice(_no_die))
    copy = rehearsal.get(roll.id, Waiting)
    try:
        while decisions := copy.open_decisions(rehearsal):
            copy.decline(rehearsal, decisions[0])
    except _Undecided:
        return []
    rehearsal.lines.clear()
    rehearsal.remove(copy)
    with suppress(_Undecided):
        copy.settle(rehearsal)
        table.store.own_rules().fire(rehearsal)
    return [line for line in rehearsal.lines if table.caller in line.audience]
