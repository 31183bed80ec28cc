"""Letting days pass, and ending the siege."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Message, Model, Table, Who, field, number_chips
from systems.siege.sieges.chronicle import BATTERED, GATHERED, Chronicle
from systems.siege.sieges.day import LONGEST_RUN, melt_away, play_day
from systems.siege.sieges.muster import mustered
from systems.siege.sieges.siege import Siege, SiegeParams
from systems.siege.sieges.state import Ending, Side, State
from systems.siege.system import Options, resolver

DAYS_CHARTED = 180

DAY = Message("siege.day", _("{name}, day {day}."))
QUIET = Message("siege.quiet", _("{name}: nothing of note until the end of day {day}."))
ENDS = Message("siege.ends", _("{name}: {ending}."))


class DaysPassed(Model):
    days: int
    day: int
    breached: bool
    fallen: bool


def pass_days(table: Table[Options], siege: Siege, most: int) -> DaysPassed:
    """Stops after the first eventful day. The log tells the last day in full, and sums up those before it."""
    siege.require_command(table.caller, siege.players_side)
    first, start, chronicle = siege.day, len(table.lines), Chronicle(table, siege)
    with mustered(table, siege) as state:
        if siege.besiegers.units and not state.besiegers.companies:  # lost since the last day, outside the siege
            melt_away(state, chronicle)
        while state.day - first < most and not chronicle.eventful:
            del table.lines[start:]
            if state.day > first:
                _sum_up(chronicle, state.day)
            _chart(siege, state)
            table.say(DAY(name=siege, day=state.day + 1))
            play_day(state, chronicle)
    return DaysPassed(days=siege.day - first, day=siege.day, breached=not siege.walls, fallen=siege.fallen)


def _sum_up(chronicle: Chronicle, day: int) -> None:
    table = chronicle.table
    table.say(QUIET(name=chronicle.siege, day=day))
    if chronicle.supplies:
        table.say(GATHERED(supplies=chronicle.supplies), to=chronicle.foraging_seen_by)
    for target, damage in chronicle.damage.items():
        table.say(BATTERED(target=target, damage=damage))


def _chart(siege: Siege, state: State) -> None:
    for side in Side:
        camp, host = siege.camp(side), state.host(side)
        camp.past_supplies = [*camp.past_supplies, round(host.supplies, 2)][-DAYS_CHARTED:]
        camp.past_morale = [*camp.past_morale, host.morale][-DAYS_CHARTED:]


@resolver.action(pgettext_lazy("siege", "Next day"), id="next_day", who=Who.GM, rolls=True)
def next_day(table: Table[Options], params: SiegeParams) -> DaysPassed:
    """Play one day. Dice, each if due: besiegers' morale, defenders', the standing forage and shot, the riot's d6."""
    return pass_days(table, table.get(params.siege, Siege), 1)


class AdvanceParams(SiegeParams):
    days: int = field(LONGEST_RUN, _("Days at most"), ge=1, le=LONGEST_RUN, chips=number_chips(7, 14, 30, 90))


@resolver.action(
    _("Advance until something happens"),
    id="advance",
    help=_("Plays the standing orders, and stops at the first thing worth telling. It undoes as one step."),
    who=Who.GM,
    rolls=True,
)
def advance(table: Table[Options], params: AdvanceParams) -> DaysPassed:
    """Play day after day, until morale moves, food runs short, units suffer, a zone wears out or a wall falls."""
    return pass_days(table, table.get(params.siege, Siege), params.days)


class EndParams(SiegeParams):
    ending: Ending = field(Ending.LIFTED, _("How the siege ended"), public=True)


@resolver.action(_("End the siege"), id="end_siege", who=Who.GM)
def end_siege(table: Table[Options], params: EndParams) -> None:
    """Lift the siege, accept a surrender, or rule that it has ended in some other way."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, siege.players_side)
    siege.ending = params.ending
    table.say(ENDS(name=siege, ending=params.ending))
