"""For a rule that finds out only as it runs whom it is about to act on, such as a round that the last answer starts."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver.play.decisions import Decision
from systems.resolver.play.lines import Message
from systems.resolver.play.table import Table
from systems.resolver.rolls.keeping import STAYS_UNDONE, lapse
from systems.resolver.rolls.waiting import Waiting

STILL_CHOOSING = Message("table.still_choosing", _("{person} still has a choice to make ({roll})."))
GM_STILL_CHOOSING = Message("table.gm_still_choosing", _("The GM still has a choice to make ({roll})."))


def settle_first(table: Table[Any], characters: Collection[str]) -> None:
    """Settles, within this event, what waits on these characters and what that brings about. The pages ask first."""
    while roll := next((each for each in table.all(Waiting) if _is_in_the_way(table, each, characters)), None):
        while ahead := roll.ahead(table):
            roll = ahead[0]
        table.overtaken.append(roll.id)
        overtake(table, roll)


def _is_in_the_way(table: Table[Any], roll: Waiting, characters: Collection[str]) -> bool:
    """A more secret roll than the event is left waiting, or its lines would give it away."""
    audience = table.secrecy.audience
    as_open = (audience & roll.known_to()).stored() == audience.stored()
    return as_open and any(each in characters for each in roll.waits_on(table))


def overtake(table: Table[Any], roll: Waiting) -> None:
    """Settles one roll within this event, such as for an action that builds on it. The pages ask first."""
    if table.store.was_reopened(roll.id):
        for decision in roll.open_decisions(table):
            _ask_first(table, roll, decision)
        table.remove(roll)
        table.say(STAYS_UNDONE(mover=table.caller))
        return
    while decisions := roll.open_decisions(table):
        _ask_first(table, roll, decisions[0])
        lapse(table, roll, decisions[0])
    table.remove(roll)
    roll.settle(table)


def _ask_first(table: Table[Any], roll: Waiting, decision: Decision) -> None:
    """The caller did not name this character, so they are reminded even of an essential choice of their own."""
    by, caller = decision.by, table.caller
    person = next((each for each in table.people() if by and each.id == by.owner), None)
    own = person.id == caller.id if person else decision.open_to(caller)
    if decision.unlikely or (own and not decision.essential) or (by and caller not in by.known_to()):
        return
    which = " · ".join([str(roll.label), *([by.name] if by else [])])
    table.warn(STILL_CHOOSING(person=person, roll=which) if person else GM_STILL_CHOOSING(roll=which))
