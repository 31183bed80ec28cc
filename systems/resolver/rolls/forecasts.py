"""What a waiting roll would do if it stood, in the words of the function that would do it."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from systems.resolver.play.dice import Dice
from systems.resolver.play.lines import Line
from systems.resolver.play.table import Table
from systems.resolver.rolls.waiting import Waiting


class _DieNeeded(Exception):
    pass


def _no_die(sides: int) -> int:
    raise _DieNeeded


def what_lands(table: Table[Any], roll: Waiting) -> list[Line]:
    """Settles a copy of the roll, on a table that is then thrown away. It stops at the first die."""
    rehearsal: Table[Any] = Table(table.store, table.caller, table.system, Dice(_no_die))
    copy = rehearsal.get(roll.id, Waiting)
    try:
        while decisions := copy.open_decisions(rehearsal):
            copy.decline(rehearsal, decisions[0])
    except _DieNeeded:
        return []
    rehearsal.lines.clear()
    rehearsal.remove(copy)
    with suppress(_DieNeeded):
        copy.settle(rehearsal)
    return [line for line in rehearsal.lines if table.caller in line.audience]
