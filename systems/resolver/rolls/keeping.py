"""`keep` and `cancel`, which every system gets for its waiting rolls."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver.pieces.references import piece
from systems.resolver.play.decisions import Decision
from systems.resolver.play.lines import Line, Message
from systems.resolver.play.table import Table
from systems.resolver.rolls.waiting import Waiting
from systems.resolver.values.fields import Id, Model, Name, field
from systems.resolver.values.refusals import Forbidden

KEPT = Message("table.kept", _("{name} lets it stand."), place="quiet")
KEPT_BY_GM = Message("table.kept_by_gm", _("The GM lets it stand."), place="quiet")
KEPT_FOR = Message("table.kept_for", _("The GM lets it stand for {name}."), place="quiet")
LAPSED = Message("table.lapsed", _("{mover} moves on, and {name}'s choice lapses."), place="aside")
NPCS_LAPSED = Message("table.npcs_choice_lapsed", LAPSED.text, place="working")
GMS_LAPSED = Message("table.gms_choice_lapsed", _("{mover} moves on, and the GM's choice lapses."), place="working")
STAYS_UNDONE = Message("table.stays_undone", _("{mover} moves on, and the roll that was reopened has no effect."))
CANCELLED = Message("table.cancelled", _("The GM cancels what was waiting: it has no effect."))


class CancelParams(Model):
    roll: Id = piece(Waiting, _("Roll"))


class KeepParams(CancelParams):
    decision: Name | None = field(None, help=_("The one decision to decline. Left out, all that are the caller's."))


def keep(table: Table[Any], params: KeepParams) -> Model:
    """Decline the choices left on a waiting roll. It settles once nobody has one."""
    roll = table.get(params.roll, Waiting)
    if params.decision:
        table.kept = roll.require(table, params.decision)
        _decline(table, roll, table.kept)
        return roll.proceed(table)
    if not any(decision.open_to(table.caller) for decision in roll.offers(table)):
        raise Forbidden(_("That choice is someone else's."))
    if not roll.open_decisions(table):
        table.say(roll.no_choice_left(table))
    for decision in roll.one_by_one(table, lambda each: each.open_to(table.caller)):
        _decline(table, roll, decision)
    return roll.proceed(table)


def _decline(table: Table[Any], roll: Waiting, decision: Decision) -> None:
    by = decision.by
    if by and by.owner not in (None, table.caller.id) and table.caller.is_gm:
        _say_once(table, KEPT_FOR(name=by))
    elif decision.decline and not decision.essential:
        _say_once(table, KEPT(name=by) if by else KEPT_BY_GM())
    roll.decline(table, decision)


def lapse(table: Table[Any], roll: Waiting, decision: Decision) -> None:
    """Takes the plainest answer to a decision that its owner has not made, because the caller has moved on."""
    mover, by = table.caller, decision.by
    _say_once(table, (LAPSED if by.owner else NPCS_LAPSED)(mover=mover, name=by) if by else GMS_LAPSED(mover=mover))
    roll.decline(table, decision)


def _say_once(table: Table[Any], line: Line) -> None:
    if line not in table.lines:
        table.say(line)


def cancel(table: Table[Any], params: CancelParams) -> None:
    """Drop a waiting roll with no consequence. What was already spent on it stays spent."""
    table.remove(table.get(params.roll, Waiting))
    table.say(CANCELLED())
