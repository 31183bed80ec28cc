"""The choices that an NPC's roll passed over on the pages. They stay on its log entry until play moves on."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.engine.store import CampaignStore
from campaigns.engine.undo import put_back
from campaigns.models import Event
from campaigns.secrecy.audiences import secrecy_of
from campaigns.secrecy.events import SeenEvent
from campaigns.table.own_rules.effects import UNDER_RULE
from campaigns.table.own_rules.offers import OFFERED_FOR
from campaigns.table.system import resolver
from systems.resolver import (
    Audience,
    Choice,
    Decision,
    Message,
    Model,
    Opposed,
    Person,
    Refused,
    Table,
    Waiting,
    Who,
    field,
    registry,
)
from systems.resolver.play.dice import Dice, Die
from systems.resolver.rolls.keeping import KeepParams
from systems.resolver.values.refusals import Problem
from systems.resolver.values.validation import validate

REPLACES = Message("table.second_thoughts", _("The GM has second thoughts: this replaces the last roll's outcome."))

RECONSIDER = "table.reconsider"
MOST_REMARKS = 20
"""After this many entries, even if they are only talk, play has moved on."""


class _OtherDice(Exception):
    """Played again, the action calls for a die that it did not throw."""


def _no_die(sides: int) -> int:
    raise _OtherDice


class _Replay(Table[Any]):
    def declines(self, decision: Decision) -> bool:
        """An NPC still answers by itself, so that its die is thrown again."""
        return decision.key == Opposed.answer_key and super().declines(decision)


class Reopened(NamedTuple):
    """A table on which an entry's roll has not landed, and what the GM could choose there."""

    table: Table[Any]
    choices: list[Choice]
    had_landed: bool


def _takes_second_thoughts(system: str) -> bool:
    kinds = registry.resolvers()[system].kinds.values()
    return any(issubclass(kind, Waiting) and kind.second_thoughts for kind in kinds)


def choices_on_entry(store: CampaignStore, gm: Person, event: SeenEvent) -> list[Choice]:
    system = registry.system_of(event.action)
    if not (system in store.systems() and _takes_second_thoughts(system) and _has_an_npc(store, event.pieces)):
        return []
    reopened = _reopen(store, gm, event.seq)
    choices = enumerate(reopened.choices if reopened else [])
    return [Choice(choice.label, RECONSIDER, {"event": event.seq, "choice": number}) for number, choice in choices]


def _has_an_npc(store: CampaignStore, pieces: Iterable[str]) -> bool:
    """Among these, or in a roll among them."""
    records = filter(None, map(store.record, pieces))
    return any(
        _has_an_npc(store, each.data["about"]) if issubclass(each.kind, Waiting) else not each.head.owner
        for each in records
    )


def _reopen(store: CampaignStore, gm: Person, seq: int) -> Reopened | None:
    """Nothing is saved."""
    event = _latest_move(store, seq)
    action = registry.actions().get(event.action) if event else None
    if not (event and action and action.system in store.systems() and _takes_second_thoughts(action.system)):
        return None
    table: Table[Any] = Table(store, gm, action.system)
    if (roll := table.find(event.pending, Waiting)) and roll.second_thoughts:
        table.secrecy = secrecy_of(table, KeepParams(roll=roll.id), secret=False)
        return Reopened(table, _choices(_take_up(table, roll)), had_landed=False)
    with suppress(Problem, _OtherDice):
        return _replay(store, gm, event)
    return None


def _latest_move(store: CampaignStore, seq: int) -> Event | None:
    """This entry, unless a later one has thrown a die or changed something."""
    events = list(store.log().filter(seq__gte=seq).order_by("seq")[: MOST_REMARKS + 1])
    moved_on = len(events) > MOST_REMARKS or any(
        each.dice or each.changes or each.undoes or each.action == RECONSIDER for each in events[1:]
    )
    return events[0] if events and events[0].seq == seq and not moved_on else None


def _replay(store: CampaignStore, gm: Person, event: Event) -> Reopened | None:
    """Puts back what the entry changed, and runs its action again, with the same dice, up to the NPC's choice."""
    action, thrown = registry.actions()[event.action], [Die(d["sides"], d["value"], d["typed"]) for d in event.dice]
    author = next((person for person in store.people() if person.id == event.author), None)
    if author is None or not (thrown or "roll" in event.params["all"]):
        return None
    if any(line["code"] in (UNDER_RULE.code, OFFERED_FOR.code) for line in event.lines):
        return None  # what a trigger did may reach further than what is put back
    dice = Dice(_no_die, earlier=thrown)
    table = _Replay(store, gm, action.system, dice, npcs_keep=True)
    # A request that the roll met stays met.
    changes = (each for each in event.changes if registry.system_of(each["kind"]) == action.system)
    for piece, group in groupby((each for each in changes if not each.get("derived")), key=lambda each: each["piece"]):
        sheet = put_back(table, piece, list(group), by_hand=False)
        if isinstance(sheet, Waiting) and sheet.second_thoughts and not store.campaign.hold_npc_rolls:
            _take_up(table, sheet)
    params = validate(action.params, event.params["all"])
    table.secrecy = secrecy_of(table, params, secret=False)
    table.secrecy.show_to(Audience.of(*event.audience))
    table.caller, table.action, table.ticked = author, action.id, event.params.get("modifiers") or ()
    action.function(table, params)
    roll = table.find(table.pending, Waiting)
    if roll is None or not roll.second_thoughts or dice.thrown != thrown:
        return None
    return Reopened(table, _choices(list(filter(_is_passed_over, roll.open_decisions(table)))), had_landed=True)


def _is_passed_over(decision: Decision) -> bool:
    return not (decision.essential or decision.key == Opposed.answer_key or (decision.by and decision.by.owner))


def _take_up(table: Table[Any], roll: Waiting) -> list[Decision]:
    """Opens the NPCs' declined decisions again, and returns them."""
    passed = [each for each in roll.decisions(table) if each.key in roll.declined and _is_passed_over(each)]
    roll.declined = [key for key in roll.declined if key not in {each.key for each in passed}]
    return passed


def _choices(decisions: list[Decision]) -> list[Choice]:
    """A dialog could not name a roll that is no longer on the table."""
    return [choice for decision in decisions for choice in decision.choices if not choice.dialog]


class ReconsiderParams(Model):
    event: int = field(..., ge=1, le=2**31 - 1, help=_("The log entry of the roll."))
    choice: int = field(0, ge=0, help=_("Which of the choices on that entry, from 0."))


@resolver.action(_("Second thoughts"), id="reconsider", who=Who.GM)
def reconsider(table: Table[Model], params: ReconsiderParams) -> Model:
    """Make a choice that an NPC's roll passed over, if play has not moved on. The roll lands again, with its dice."""
    assert isinstance(table.store, CampaignStore)
    table.event(params.event)
    reopened = _reopen(table.store, table.caller, params.event)
    if reopened is None or params.choice >= len(reopened.choices):
        raise Refused(gettext("That choice is not open on this roll."))
    table.sheets, table.secrecy = table.sheets | reopened.table.sheets, reopened.table.secrecy
    if reopened.had_landed:
        table.say(REPLACES())
    choice = reopened.choices[params.choice]
    action = registry.actions()[choice.action]
    with table.playing(action.system):
        result: Model = action.function(table, validate(action.params, choice.params))
    return result
