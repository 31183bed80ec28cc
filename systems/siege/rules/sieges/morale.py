"""Morale on both sides of the wall, and the desertion or the riot that it can end in."""

from systems.siege.rules.rolls import Outcome, check_of
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import CampState, Side, SiegeState

LOWEST_MORALE, HIGHEST_MORALE = 1, 10
STARTING_MORALE = 9
MORALE_CEILINGS = {Side.BESIEGERS: HIGHEST_MORALE, Side.DEFENDERS: 9}
"""Only a won sortie takes the defenders past theirs."""

SHORTAGE_DAYS = {Side.BESIEGERS: 7, Side.DEFENDERS: 14}
"""With no more food than this, a side rolls for morale each day."""
MORALE_SHIFTS = {Outcome.TRIUMPH: 1, Outcome.FAILURE: -1, Outcome.CATASTROPHE: -2}

DESERTION_DAMAGE = {5: 1, 3: 2, 1: 3}
"""From this morale down, each besieging unit takes this damage a fortnight, as on a ration of 75, 50 or 25%."""

# The defenders' morale.
SORTIE_MORALE = 1
RATION_CUT_MORALE = -1
"""For each level of ration cut."""
RIOT_MORALE = 2
RIOT_DIE = 6
"""It gives the dawns left before the riot opens the gates."""
FALL_MORALE = 1
"""The fortress falls at the next dawn."""

_DESERTION_BY_MORALE = {
    morale: max((damage for most, damage in DESERTION_DAMAGE.items() if morale <= most), default=0)
    for morale in range(LOWEST_MORALE, HIGHEST_MORALE + 1)
}


def desertion_at(morale: int) -> int:
    """The damage a fortnight that desertion deals to besiegers of this morale."""
    return _DESERTION_BY_MORALE[morale]


def is_short(camp: CampState) -> bool:
    """Whether its food is so low that it must roll for morale."""
    daily = camp.daily
    return daily > 0 and camp.supplies <= SHORTAGE_DAYS[camp.side] * daily


def shift_morale(camp: CampState, by: int) -> None:
    """Moves morale within its bounds. A fall gives disadvantage on the next day."""
    before = camp.morale
    camp.morale = max(min(before + by, max(MORALE_CEILINGS[camp.side], before)), LOWEST_MORALE)
    camp.shaken |= camp.morale < before


def roll_morale(camp: CampState, referee: Referee) -> None:
    """The day's roll, if it is due. Yesterday's fall weighs on today alone, roll or no roll."""
    shaken, camp.shaken = camp.shaken, False
    if not is_short(camp):
        return
    outcome = referee.roll_morale(check_of(camp.modifier, False, shaken), camp)
    if outcome not in MORALE_SHIFTS:
        return
    before = camp.morale
    shift_morale(camp, MORALE_SHIFTS[outcome])
    if camp.morale != before:
        referee.tell(News.MORALE_MOVES, camp.side, camp.morale)
    if camp.side is Side.BESIEGERS and desertion_at(camp.morale) > desertion_at(before):
        referee.tell(News.DESERTION, camp.side)


def gates_open(state: SiegeState) -> bool:
    """At dawn: counts the riot down, and says whether the fortress falls."""
    if state.defenders.morale > RIOT_MORALE:
        state.riot_in = None
        return False
    if state.riot_in:
        state.riot_in -= 1
    return state.riot_in == 0 or state.defenders.morale <= FALL_MORALE


def check_for_riot(state: SiegeState, referee: Referee) -> None:
    """At dusk: starts the count to a riot, or calls it off if morale has recovered."""
    if state.defenders.morale > RIOT_MORALE:
        state.riot_in = None
    elif state.defenders.morale > FALL_MORALE and state.riot_in is None:
        state.riot_in = referee.roll_riot(RIOT_DIE)


def win_sortie(state: SiegeState) -> None:
    """Raises the defenders' morale, even past their ceiling."""
    state.defenders.morale = min(state.defenders.morale + SORTIE_MORALE, HIGHEST_MORALE)
    if state.defenders.morale > RIOT_MORALE:
        state.riot_in = None
