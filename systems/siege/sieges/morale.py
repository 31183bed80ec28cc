"""Morale, on both sides of the wall, and the riot that it can end in."""

from systems.siege.d20 import Outcome, check_of
from systems.siege.sieges.state import Fate, Host, News, Side, State

LOWEST, HIGHEST = 1, 10
RIOTOUS = 2
ALARM_DAYS = {Side.BESIEGERS: 7, Side.DEFENDERS: 14}
"""With no more food than this, a side rolls for morale each day."""
CEILINGS = {Side.BESIEGERS: HIGHEST, Side.DEFENDERS: 9}
SHIFTS = {Outcome.TRIUMPH: 1, Outcome.FAILURE: -1, Outcome.CATASTROPHE: -2}
DESERTION = {5: 1, 4: 1, 3: 2, 2: 2, 1: 3}
"""By the besiegers' morale, the level of rationing that their desertion is worth."""


def is_short(host: Host) -> bool:
    daily = host.daily
    return daily > 0 and host.supplies <= ALARM_DAYS[host.side] * daily


def shift_morale(host: Host, by: int) -> None:
    before = host.morale
    host.morale = max(min(before + by, max(CEILINGS[host.side], before)), LOWEST)
    host.shaken |= host.morale < before


def roll_morale(host: Host, fate: Fate) -> None:
    """Yesterday's fall weighs on today alone, whether or not a roll is due."""
    shaken, host.shaken = host.shaken, False
    if not is_short(host):
        return
    outcome = fate.test_morale(check_of(host.modifier, False, shaken), host)
    if outcome not in SHIFTS:
        return
    before = host.morale
    shift_morale(host, SHIFTS[outcome])
    if host.morale != before:
        fate.tell(News.MORALE_MOVES, host.side, host.morale)
    if host.side is Side.BESIEGERS and DESERTION.get(host.morale, 0) > DESERTION.get(before, 0):
        fate.tell(News.DESERTION, host.side)


def gates_open(state: State) -> bool:
    """At dawn: counts the riot down, and says whether the fortress falls."""
    if state.defenders.morale > RIOTOUS:
        state.riot_in = None
        return False
    if state.riot_in:
        state.riot_in -= 1
    return state.riot_in == 0 or state.defenders.morale == LOWEST


def brew_riot(state: State, fate: Fate) -> None:
    if state.defenders.morale > RIOTOUS:
        state.riot_in = None
    elif state.defenders.morale == RIOTOUS and state.riot_in is None:
        state.riot_in = fate.days_to_riot()


def win_sortie(state: State) -> None:
    """The only way for the defenders to reach 10."""
    state.defenders.morale = min(state.defenders.morale + 1, HIGHEST)
    if state.defenders.morale > RIOTOUS:
        state.riot_in = None
