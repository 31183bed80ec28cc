"""Letting days pass, and ending the siege."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Refused, Table, Who, field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.actions.sieges.referee import BATTERED, GATHERED, TableReferee
from systems.siege.options import Options
from systems.siege.rules.sieges.days import LONGEST_RUN, end_without_besiegers, play_day
from systems.siege.rules.sieges.state import Ending, Side, SiegeState
from systems.siege.sheets.sieges.sides import battle_under_way
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import editing_state
from systems.siege.system import resolver

DAYS_CHARTED = 180

DAY = Message("siege.day", _("{name}, day {day}."))
QUIET = Message("siege.quiet", _("{name}: nothing of note until the end of day {day}."))
SIEGE_ENDS = Message("siege.ends", _("{name}: {ending}."))


class DaysResult(Model):
    days: int
    day: int
    breached: bool
    fallen: bool


def pass_days(table: Table[Options], siege: Siege, most: int) -> DaysResult:
    """Stops after the first eventful day. The log tells the last day in full, and sums up those before it."""
    siege.require_command(table.caller, siege.players_side)
    if battle := battle_under_way(table, siege):
        raise Refused(gettext("{name} is still being fought. End it first.").format(name=battle.name))
    first, start, referee = siege.day, len(table.lines), TableReferee(table, siege)
    with editing_state(table, siege) as state:
        if siege.besiegers.units and not state.besiegers.units:  # lost since the last day, outside the siege
            end_without_besiegers(state, referee)
        while state.day - first < most and not referee.eventful:
            del table.lines[start:]
            if state.day > first:
                _sum_up(referee, state.day)
            _record_for_chart(siege, state)
            table.say(DAY(name=siege, day=state.day + 1))
            play_day(state, referee)
    return DaysResult(days=siege.day - first, day=siege.day, breached=not siege.walls, fallen=siege.fallen)


def _sum_up(referee: TableReferee, day: int) -> None:
    table = referee.table
    table.say(QUIET(name=referee.siege, day=day))
    if referee.supplies:
        table.say(GATHERED(supplies=referee.supplies), to=referee.foraging_seen_by)
    for target, damage in referee.damage.items():
        table.say(BATTERED(target=target, damage=damage))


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
    help=_("Plays the standing orders, and stops at the first thing worth telling. It undoes as one step."),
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
