"""What a waiting roll would do if it stood, in the words of the function that would do it."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from systems.resolver.play.dice import Dice
from systems.resolver.play.lines import Line
from systems.resolver.play.table import Table
from systems.resolver.play.view import S
from systems.resolver.rolls.waiting import Waiting


class _Undecided(Exception):
    """What comes next hangs on a die, or on someone's choice."""


def _no_die(sides: int) -> int:
    raise _Undecided


class _Rehearsal(Table[Any]):
    def add(self, sheet: S, name: str = "", *, owner: str | None = None, hidden: bool = False) -> S:
        if isinstance(sheet, Waiting):
            raise _Undecided
        return super().add(sheet, name, owner=owner, hidden=hidden)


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
    return [line for line in rehearsal.lines if table.caller in line.audience]
