"""One day of a siege."""

from systems.siege.sieges.bombardment import batter, resistance
from systems.siege.sieges.foraging import gather
from systems.siege.sieges.hunger import besiegers_hardship, eat, take_toll
from systems.siege.sieges.morale import brew_riot, gates_open, roll_morale
from systems.siege.sieges.state import Ending, Fate, News, Side, State

LONGEST_RUN = 90
"""The most days that are played at once, for real or in a forecast."""


def play_day(state: State, fate: Fate) -> None:
    besiegers, defenders = state.besiegers, state.defenders
    state.day += 1
    if gates_open(state):
        state.ending = Ending.FALLEN
        fate.tell(News.FALL, Side.DEFENDERS)
        return
    roll_morale(besiegers, fate)
    roll_morale(defenders, fate)
    _follow_orders(state, fate)
    besiegers.hardship += besiegers_hardship(eat(besiegers, fate), besiegers.morale, state.customs)
    defenders.hardship += eat(defenders, fate)
    if state.day % state.customs.fortnight == 0:
        _end_fortnight(state, fate)
    brew_riot(state, fate)


def _follow_orders(state: State, fate: Fate) -> None:
    """A forage or a bombardment made by hand takes the place of that day's standing order."""
    if state.foray and not state.foraged:
        gather(state, state.foray, fate)
    if state.shot and not state.bombarded and resistance(state, state.shot.target):
        batter(state, state.shot, fate)
    state.foraged = state.bombarded = False


def _end_fortnight(state: State, fate: Fate) -> None:
    had_troops = bool(state.besiegers.companies)
    take_toll(state.besiegers, state.customs.fortnight, fate)
    take_toll(state.defenders, state.customs.fortnight, fate)
    standing = {company.id for company in state.besiegers.companies}
    if state.foray and state.foray.unit not in standing:
        state.foray = None
    if state.shot and state.shot.unit not in standing:
        state.shot = None
    if had_troops and not standing:
        melt_away(state, fate)


def melt_away(state: State, fate: Fate) -> None:
    state.ending = Ending.MELTED
    fate.tell(News.MELTED, Side.BESIEGERS)
