"""Rolls a formula at a table."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from systems.resolver.formulas.binding import Bound
from systems.resolver.formulas.pools import Throw
from systems.resolver.formulas.rolling import Rolled, roll
from systems.resolver.notation.tree import BadFormula
from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.table import Table
from systems.resolver.values.audience import EVERYONE, Audience, Person


def throw(
    table: Table[Any], bound: Bound, *, by: Sheet | Person | None, to: Audience = EVERYONE, name: str = ""
) -> Rolled:
    return roll(bound, dice_for(table, bound, by=by, to=to, name=name))


def dice_for(
    table: Table[Any], bound: Bound, *, by: Sheet | Person | None, to: Audience = EVERYONE, name: str = ""
) -> Throw:
    """For whoever types them, each die is labelled with `name`."""
    fate = {pool.sides for pool in bound.pools if pool.is_fate} - {
        pool.sides for pool in bound.pools if not pool.is_fate
    }

    def label(sides: int) -> str:
        return _("1 for −, 2 for blank, 3 for +") if sides in fate else name

    return lambda sides: table.roll_all(sides, by=by, to=to, labels=[label(each) for each in sides])


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Puts a formula's fault on the param that holds it."""
    try:
        yield
    except BadFormula as fault:
        fault.errors = {field: [fault.detail]}
        raise
