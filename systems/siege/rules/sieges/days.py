"""One day of a siege, step by step."""

from systems.siege.rules.sieges.bombardment import batter, resistance_left
from systems.siege.rules.sieges.foraging import gather
from systems.siege.rules.sieges.hunger import besiegers_hardship, eat, suffer_hardship
from systems.siege.rules.sieges.morale import check_for_riot, gates_open, roll_morale
from systems.siege.rules.sieges.referee import News, Referee
from systems.siege.rules.sieges.state import Ending, Side, SiegeState

LONGEST_RUN = 90
"""The most days that are played at once, for real or in a forecast."""


def play_day(state: SiegeState, referee: Referee) -> None:
    """The fall at dawn, or else: morale, standing orders, eating, the fortnight's damage, the riot."""
    options, besiegers, defenders = state.options, state.besiegers, state.defenders
    state.day += 1
    if gates_open(state):
        state.ending = Ending.FALLEN
        referee.tell(News.FALL, Side.DEFENDERS)
        return
    roll_morale(options, besiegers, referee)
    roll_morale(options, defenders, referee)
    _follow_orders(state, referee)
    besiegers.hardship += besiegers_hardship(options, eat(options, besiegers, referee), besiegers.morale)
    defenders.hardship += eat(options, defenders, referee)
    if state.day % options.fortnight_days == 0:
        _end_fortnight(state, referee)
    check_for_riot(state, referee)


def _follow_orders(state: SiegeState, referee: Referee) -> None:
    """A forage or a bombardment made by hand takes the place of that day's standing order."""
    if state.forage and not state.foraged:
        gather(state, state.forage, referee)
    if state.shot and not state.bombarded and resistance_left(state, state.shot.target):
        batter(state, state.shot, referee)
    state.foraged = state.bombarded = False


def _end_fortnight(state: SiegeState, referee: Referee) -> None:
    had_troops = bool(state.besiegers.units)
    suffer_hardship(state.options, state.besiegers, referee)
    suffer_hardship(state.options, state.defenders, referee)
    standing = {unit.id for unit in state.besiegers.units}
    if state.forage and state.forage.unit not in standing:
        state.forage = None
    if state.shot and state.shot.unit not in standing:
        state.shot = None
    if had_troops and not standing:
        end_without_besiegers(state, referee)


def end_without_besiegers(state: SiegeState, referee: Referee) -> None:
    """Ends a siege whose last besieging unit is gone."""
    state.ending = Ending.MELTED
    referee.tell(News.MELTED, Side.BESIEGERS)
