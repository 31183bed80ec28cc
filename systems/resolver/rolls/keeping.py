"""`keep` and `cancel`, which every system gets for its waiting rolls."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver.pieces.references import piece
from systems.resolver.play.decisions import Decision
from systems.resolver.play.lines import Message
from systems.resolver.play.table import Table
from systems.resolver.rolls.waiting import NO_CHOICE_LEFT, Waiting
from systems.resolver.values.fields import Id, Model, Name, field
from systems.resolver.values.refusals import Forbidden

KEPT = Message("table.kept", _("{name} lets it stand."))
KEPT_BY_GM = Message("table.kept_by_gm", _("The GM lets it stand."))
CANCELLED = Message("table.cancelled", _("The GM cancels what was waiting: it has no effect."))


class CancelParams(Model):
    roll: Id = piece(Waiting, _("Roll"))


class KeepParams(CancelParams):
    decision: Name | None = field(None, help=_("The one decision to decline. Left out, all that are the caller's."))


def keep(table: Table[Any], params: KeepParams) -> Model:
    """Decline the choices left on a waiting roll. It settles once nobody has one."""
    roll = table.get(params.roll, Waiting)
    if params.decision:
        _decline(table, roll, roll.require(table, params.decision))
        return roll.proceed(table)
    if not any(decision.open_to(table.caller) for decision in roll.offers(table)):
        raise Forbidden(_("That choice is someone else's."))
    return keep_where(table, roll, lambda decision: decision.open_to(table.caller))


def keep_where(table: Table[Any], roll: Waiting, passed: Callable[[Decision], bool]) -> Model:
    if not roll.open_decisions(table):
        table.say(NO_CHOICE_LEFT())
    while decision := next(filter(passed, roll.open_decisions(table)), None):
        _decline(table, roll, decision)
    return roll.proceed(table)


def _decline(table: Table[Any], roll: Waiting, decision: Decision) -> None:
    line = KEPT(name=decision.by) if decision.by else KEPT_BY_GM()
    if decision.decline and not decision.essential and line not in table.lines:
        table.say(line)
    roll.decline(table, decision)


def cancel(table: Table[Any], params: CancelParams) -> None:
    """Drop a waiting roll with no consequence. What was already spent on it stays spent."""
    table.remove(table.get(params.roll, Waiting))
    table.say(CANCELLED())
