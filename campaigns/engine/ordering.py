"""Makes things land in the order that they happened: what is settled before an action, and what settles after it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine.acting import Acting
from campaigns.secrecy.audiences import secrecy_of
from systems.resolver import Decision, Model, Sheet, Table, Waiting, registry
from systems.resolver.pieces.references import references
from systems.resolver.play.operations import Operation
from systems.resolver.rolls.forecasts import is_allowed
from systems.resolver.rolls.keeping import STAYS_UNDONE, CancelParams, KeepParams, lapse
from systems.resolver.values.fields import shapes

MOST_LINKS = 1000
"""One roll may bring about another, but a system whose rolls never end must not hold the campaign's lock for ever."""


class Move:
    """Which open choices an action ends."""

    def __init__(self, action: Operation, params: Model) -> None:
        named = list(references(params))
        self.answered = {each.id for each in named if issubclass(each.about.refers_to or Sheet, Waiting)}
        concludes = any(shape.about.concludes and getattr(params, name) for name, shape in shapes(type(params)).items())
        part_of_a_roll = bool(self.answered) or concludes
        housekeeping = action.system == registry.TABLE and not action.rolls
        aside = part_of_a_roll or action.by_hand or action.leaves_waiting or housekeeping
        self.cancels = action.id.endswith(".cancel")
        self.for_everyone = action.passes_turn
        self.characters = set() if aside else {each.id for each in named}
        groups = (name for name, shape in shapes(type(params)).items() if shape.about.or_everyone)
        self.on_everyone = not aside and any(not getattr(params, name) for name in groups)
        self.rollers = {each.id for each in named if each.about.acts and action.rolls and not self.answered}

    def overtakes(self, table: Table[Any], roll: Waiting) -> bool:
        """Whether the roll must be settled whole first."""
        if roll.id in self.answered or self.cancels:
            return False
        if characters := set(roll.waits_on(table)):
            behind = (table.find(each, Waiting) for each in self.answered)
            ahead = any(roll in each.ahead(table) for each in behind if each)
            return self.for_everyone or self.on_everyone or ahead or not characters.isdisjoint(self.characters)
        return False

    def ends(self, decision: Decision) -> bool:
        """Of a roll that waits on nobody concerned: whether this one decision lapses."""
        if decision.essential:
            return self.for_everyone and decision.fleeting
        return self.for_everyone or bool(decision.by and decision.by.id in self.rollers)


def landing_first(table: Table[Any], action: Operation, params: Model) -> list[Sheet]:
    """The characters whom a waiting roll may change before this action happens, as far as the caller knows."""
    move = Move(action, params)
    rolls = (roll for roll in table.known(Waiting) if move.overtakes(table, roll))
    characters = table.find_all((each for roll in rolls for each in roll.waits_on(table)), Sheet)
    return [each for each in characters if table.caller in each.known_to()]


def settle_before(acting: Acting, action: Operation, params: Model) -> bool:
    """Each roll that the action moves past is an event of its own. What that roll brings about is settled too.

    Returns whether all this must stand even if the action is then refused: it threw dice, and the action was allowed.
    """
    move, shared = Move(action, params), action.system == registry.TABLE
    systems = acting.store.systems() if shared else [action.system]
    moves = move.for_everyone or move.on_everyone or move.characters or move.rollers or move.answered
    if not (moves and [roll for roll in acting.waiting(systems) if _ask_about(acting, move, roll)]):
        return False
    was_allowed = not shared and is_allowed(acting.table(action.system), action, params)
    thrown = len(acting.earlier_dice.thrown)
    _until_done(lambda: any(_lapse(acting, move, roll) for roll in acting.waiting(systems)))
    return was_allowed and len(acting.earlier_dice.thrown) > thrown


def settle_after(acting: Acting, pending: str) -> None:
    """Lands the rolls that have no choice left, and brings on those that were behind one that has now landed."""
    seen = {pending} if not acting.freed else set()

    def one_more() -> bool:
        return any(_bring_on(acting, roll, seen) for roll in acting.waiting(acting.store.systems()) if roll not in seen)

    _until_done(one_more)


def _until_done(step: Callable[[], bool]) -> None:
    if all(step() for _link in range(MOST_LINKS)):
        raise RuntimeError("these waiting rolls never settle")


def _ask_about(acting: Acting, move: Move, key: str) -> bool:
    """Whether the move concerns this roll. All is asked before any is settled, which may stop at someone's dice."""
    table, roll = acting.open(key)
    if key in move.answered or acting.caller not in roll.known_to():
        return False
    whole = move.overtakes(table, roll)
    could_end = whole or move.for_everyone or move.rollers
    ending = [each for each in (roll.offers(table) if could_end else ()) if whole or move.ends(each)]
    for decision in (each for each in ending if each.choices):
        _ask_first(acting, roll, decision)
    return whole or bool(ending)


def _lapse(acting: Acting, move: Move, key: str, *, whole: bool = False) -> bool:
    """Whether anything of this roll has lapsed."""
    table, roll = acting.open(key)
    # A roll that the caller does not know of is not theirs to settle, and its event would tell them of it.
    if key in move.answered or acting.caller not in roll.known_to():
        return False
    whole = whole or move.overtakes(table, roll)
    if ahead := roll.ahead(table):
        return whole and any(_lapse(acting, move, each.id, whole=True) for each in ahead)
    if not (whole or any(map(move.ends, roll.offers(table)))):
        return False
    params = KeepParams(roll=key)
    table.secrecy = secrecy_of(table, params, secret=False)
    if acting.store.was_reopened(key):
        _drop(acting, table, roll)
        return True
    for decision in roll.one_by_one(table, lambda each: whole or move.ends(each)):
        _ask_first(acting, roll, decision)
        lapse(table, roll, decision)
    acting.commit(table, f"{table.system}.keep", params, roll.proceed(table))
    return True


def _bring_on(acting: Acting, key: str, seen: set[str]) -> bool:
    table, roll = acting.open(key)
    if roll.ahead(table):
        return False
    decisions = roll.open_decisions(table)
    its_turn = not acting.freed.isdisjoint(roll.waits_on(table)) and any(map(table.declines, decisions))
    if decisions and not its_turn:
        return False
    seen.add(key)
    if acting.store.was_reopened(key):
        return False
    if acting.caller not in roll.known_to():  # an event is always shown to its author
        table, roll = acting.open(key, by=next(person for person in table.people() if person.is_gm))
    params = KeepParams(roll=key)
    table.secrecy = secrecy_of(table, params, secret=False)
    result = roll.proceed(table)
    if not table.lines:
        table.say(roll.no_choice_left(table))
    acting.commit(table, f"{table.system}.keep", params, result)
    return True


def _drop(acting: Acting, table: Table[Any], roll: Waiting) -> None:
    """What was undone never lands again by itself."""
    for decision in roll.open_decisions(table):
        _ask_first(acting, roll, decision)
    table.remove(roll)
    table.say(STAYS_UNDONE(mover=acting.caller))
    acting.commit(table, f"{table.system}.cancel", CancelParams(roll=roll.id), None)


def _ask_first(acting: Acting, roll: Waiting, decision: Decision) -> None:
    """Notes whose choice this is, and which, unless it is the caller's own."""
    caller, owner = acting.caller, decision.by.owner if decision.by else None
    if owner and not any(each.id == owner and each in roll.known_to() for each in acting.store.people()):
        owner = None  # a roll that is secret from them is the GM's to answer
    if decision.unlikely or owner == caller.id or (not owner and decision.open_to(caller)):
        return
    if decision.by and caller not in decision.by.known_to():
        return
    person = next((each.name for each in acting.store.people() if each.id == owner), None)
    text = (
        _("{person} still has a choice to make ({roll}).")
        if person
        else _("The GM still has a choice to make ({roll}).")
    )
    which = " · ".join([str(roll.label), *([decision.by.name] if decision.by else [])])
    acting.questions.setdefault(owner or "gm", text.format(person=person, roll=which))
