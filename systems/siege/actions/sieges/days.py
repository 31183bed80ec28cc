"""Letting days pass, and ending the siege."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Audience,
    CharacterSheet,
    Line,
    Message,
    Model,
    Refused,
    Sheet,
    Table,
    Waiting,
    Who,
    field,
)
from systems.siege.actions.occasions import DAY_ENDS
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import DayReferee, TableReferee
from systems.siege.options import Options
from systems.siege.rules.sieges.days import LONGEST_RUN, end_without_besiegers, play_day
from systems.siege.rules.sieges.state import Ending, Side, SiegeState
from systems.siege.sheets.battles.stored import StoredBattle
from systems.siege.sheets.sieges.sides import battle_under_way
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

DAYS_CHARTED = 180

DAY = Message("siege.day", _("{name}, day {day}."), place="summary")
QUIET = Message("siege.quiet", _("{name}: nothing of note until the end of day {day}."))
OTHERWISE_QUIET = Message(
    "siege.otherwise_quiet", _("{name}: nothing else of note until the end of day {day}."), place="working"
)
GATHERED_MEANWHILE = Message(
    "siege.gathered_meanwhile", _("In that time, foraging raised supplies by {supplies}."), place="working"
)
BATTERED_MEANWHILE = Message(
    "siege.battered_meanwhile",
    _("In that time, the bombardment dealt {damage} damage ({target})."),
    place="working",
)
SIEGE_ENDS = Message("siege.ends", _("{name}: {ending}."), place="outcome")


class DaysResult(Model):
    days: int
    day: int
    breached: bool
    fallen: bool


def pass_days(table: Table[Options], siege: Siege, most: int) -> DaysResult:
    """Stops after the first eventful day, which the log tells in full.

    It sums up those before it, but for what the table's triggers did in them.
    """
    siege.require_command(table.caller, siege.players_side)
    if battle := battle_under_way(table, siege):
        raise Refused(gettext("A battle is still being fought ({name}). End it first.").format(name=battle.name))
    first, start, referee = siege.day, len(table.lines), DayReferee(table, siege)
    triggered: list[Line] = []
    while siege.day - first < most and not referee.eventful:
        if siege.besiegers.units and not siege.standing_units(table, Side.BESIEGERS):  # lost outside a day's rules
            with editing_state(table, siege) as state:
                end_without_besiegers(state, referee)
            break
        table.lines[start:] = triggered
        if siege.day > first:
            _sum_up(referee, siege.day, told=_audience_of(triggered))
        _play(referee)
        if lines := _follow_triggers(referee):
            heading = DAY(name=siege, day=siege.day)
            triggered += [replace(heading, audience=heading.audience & _audience_of(lines)), *lines]
    return DaysResult(days=siege.day - first, day=siege.day, breached=not siege.walls, fallen=siege.fallen)


def _play(referee: DayReferee) -> None:
    table, siege = referee.table, referee.siege
    with editing_state(table, siege) as state:
        referee.state = state
        _record_for_chart(siege, state)
        table.say(DAY(name=siege, day=state.day + 1))
        play_day(state, referee)


def _follow_triggers(referee: DayReferee) -> list[Line]:
    """Returns what they said. The days stop for an offer, and for a breach or a battle that they bring about."""
    table, siege = referee.table, referee.siege
    start, walls, known = len(table.lines), siege.walls, set(table.sheets)
    referee.settle()
    if not siege.ending:
        DAY_ENDS.comes(table, siege, siege.day, among=_concerned(table, siege))
    added = (sheet for key, sheet in table.sheets.items() if key not in known and not sheet.head.version)
    referee.eventful |= any(isinstance(sheet, Waiting | StoredBattle) for sheet in added)
    referee.eventful |= bool(siege.ending or (walls and not siege.walls))
    return table.lines[start:]


def _concerned(table: Table[Options], siege: Siege) -> set[str]:
    """The units on both sides and their armies, and every character and zone."""
    units = [unit for side in Side for unit in siege.standing_units(table, side)]
    sheets: list[Sheet] = [*units, *table.all(CharacterSheet), *table.all(Zone)]
    return {each.id for each in sheets} | {unit.army for unit in units if unit.army}


def _audience_of(lines: Iterable[Line]) -> Audience:
    """Who sees any of them."""
    return Audience(frozenset(key for line in lines for key in line.audience.keys))


def _sum_up(referee: TableReferee, day: int, *, told: Audience) -> None:
    """`told` have read of something in those days. The others must not learn that there was anything."""
    table = referee.table
    for message, to in ((OTHERWISE_QUIET, told), (QUIET, Audience(EVERYONE.keys - told.keys))):
        if to.keys:
            table.say(message(name=referee.siege, day=day), to=to)
    if referee.supplies:
        table.say(GATHERED_MEANWHILE(supplies=referee.supplies), to=referee.foraging_seen_by)
    for target, damage in referee.damage.items():
        table.say(BATTERED_MEANWHILE(target=target, damage=damage))


def _record_for_chart(siege: Siege, state: SiegeState) -> None:
    for side in Side:
        camp, today = siege.camp(side), state.camp(side)
        camp.past_supplies = [*camp.past_supplies, round(today.supplies, 2)][-DAYS_CHARTED:]
        camp.past_morale = [*camp.past_morale, today.morale][-DAYS_CHARTED:]


@resolver.action(pgettext_lazy("siege", "Next day"), id="next_day", who=Who.GM, rolls=True, passes_turn=True)
def next_day(table: Table[Options], params: SiegeParams) -> DaysResult:
    """Play one day. Dice, each if due: besiegers' morale, defenders', the standing forage and shot, the riot's d6."""
    return pass_days(table, table.get(params.siege, Siege), 1)


class AdvanceParams(SiegeParams):
    days: int = field(LONGEST_RUN, _("Days at most"), ge=1, le=LONGEST_RUN)


@resolver.action(
    _("Advance until something happens"),
    id="advance",
    help=_(
        "Days pass under the standing orders, until there is something worth telling. One Undo takes them all back."
    ),
    who=Who.GM,
    rolls=True,
    passes_turn=True,
)
def advance(table: Table[Options], params: AdvanceParams) -> DaysResult:
    """Play day after day, until morale moves, food runs short, units suffer, a zone wears out or a wall falls."""
    return pass_days(table, table.get(params.siege, Siege), params.days)


class EndSiegeParams(SiegeParams):
    ending: Ending = field(Ending.LIFTED, _("How the siege ended"), public=True)


@resolver.action(_("End the siege"), id="end_siege", who=Who.GM, passes_turn=True)
def end_siege(table: Table[Options], params: EndSiegeParams) -> None:
    """Lift the siege, accept a surrender, or rule that it has ended in some other way."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, siege.players_side)
    siege.ending = params.ending
    table.say(SIEGE_ENDS(name=siege, ending=params.ending))
