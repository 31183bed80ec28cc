"""The forecast: the real day's rule, played many times over with the standing orders."""

from collections.abc import Callable
from itertools import accumulate
from math import ceil, sqrt

from systems.siege.rules.rolls import DIE, Check, Outcome
from systems.siege.rules.sieges.days import play_day
from systems.siege.rules.sieges.referee import News
from systems.siege.rules.sieges.state import Ending, Side, SiegeState, Target

RUNS = 1068
"""The fewest that hold a chance within 3 points, 19 times in 20: (1.96 × 0.5 ÷ 0.03)²."""
MARGIN = ceil(100 * 1.96 * 0.5 / sqrt(RUNS))


class SilentReferee:
    """Rolls the dice, and tells nobody."""

    def __init__(self, roll: Callable[[int], int]) -> None:
        self.roll = roll

    def _roll_check(self, check: Check, _by: object, /) -> Outcome:
        return check.outcome(self.roll(DIE), self.roll(DIE)) if check.edge else check.grades[self.roll(DIE)]

    roll_morale = roll_forage = roll_shot = _roll_check

    def roll_riot(self, sides: int) -> int:
        return self.roll(sides)

    def tell_supplies(self, supplies: int) -> None: ...

    def tell_damage(self, target: Target, damage: int) -> None: ...

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None: ...


def play_out(roll: Callable[[int], int], start: SiegeState, days: int, runs: int) -> dict[str, list[float]]:
    """Today and by each next day: the share of runs in which each thing has happened, and the mean of units lost."""
    referee = SilentReferee(roll)
    fallen, breached, melted, besiegers_lost, defenders_lost = ([0] * (days + 1) for _series in range(5))
    for _run in range(runs):
        state, breach = start.copy(), None if start.walls else 0
        for day in range(1, days + 1):
            outside, inside = state.besiegers.units, state.defenders.units
            play_day(state, referee)
            besiegers_lost[day] += len(outside) - len(state.besiegers.units)
            defenders_lost[day] += len(inside) - len(state.defenders.units)
            if breach is None and not state.walls:
                breach = day
            if state.ending:
                (fallen if state.ending is Ending.FALLEN else melted)[day] += 1
                break
        if breach is not None:
            breached[breach] += 1
    counts = {"fallen": fallen, "breached": breached, "melted": melted}
    counts |= {"besiegers_lost": besiegers_lost, "defenders_lost": defenders_lost}
    return {name: [round(total / runs, 3) for total in accumulate(each)] for name, each in counts.items()}


def play_extremes(start: SiegeState, days: int) -> list[dict[str, list[float]]]:
    """A run on the lowest faces and one on the highest, which show what is possible though no random run met it."""
    return [play_out(roll, start, days, 1) for roll in (lambda sides: 1, lambda sides: sides)]
