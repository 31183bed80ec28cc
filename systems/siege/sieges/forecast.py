"""The forecast: the real day's rule, played many times over with the standing orders."""

from collections.abc import Callable
from itertools import accumulate
from math import ceil, sqrt
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Forbidden, Model, Person, Refused, View, field
from systems.siege.armies.unit import units_named
from systems.siege.d20 import Check, Outcome
from systems.siege.sieges import charts
from systems.siege.sieges.day import LONGEST_RUN, play_day
from systems.siege.sieges.holding_out import rations
from systems.siege.sieges.hunger import set_ration
from systems.siege.sieges.muster import muster
from systems.siege.sieges.siege import FIGURES, Ration, Siege, SiegeParams
from systems.siege.sieges.state import Ending, News, Side, State, Target
from systems.siege.system import Options, resolver

RUNS = 1068
"""The fewest that hold a chance within 3 points, 19 times in 20: (1.96 × 0.5 ÷ 0.03)²."""


class Chance:
    """A fate that only throws dice."""

    def __init__(self, roll: Callable[[int], int]) -> None:
        self.roll = roll

    def test(self, check: Check, _by: object, /) -> Outcome:
        return check.outcome(self.roll(20), self.roll(20)) if check.edge else check.grades[self.roll(20)]

    test_morale = test_forage = test_shot = test

    def days_to_riot(self) -> int:
        return self.roll(6)

    def gathered(self, supplies: int) -> None: ...

    def battered(self, target: Target, damage: int) -> None: ...

    def tell(self, news: News, side: Side, figure: int = 0, piece: str = "") -> None: ...


def play_out(roll: Callable[[int], int], start: State, days: int, runs: int) -> dict[str, list[float]]:
    """The share of runs in which each thing has happened, today and by each of the next days."""
    fate = Chance(roll)
    fallen, breached, melted = ([0] * (days + 1) for _series in range(3))
    for _run in range(runs):
        state, breach = start.copy(), None if start.walls else 0
        for day in range(1, days + 1):
            play_day(state, fate)
            if breach is None and not state.walls:
                breach = day
            if state.ending:
                (fallen if state.ending is Ending.FALLEN else melted)[day] += 1
                break
        if breach is not None:
            breached[breach] += 1
    counts = {"fallen": fallen, "breached": breached, "melted": melted}
    return {name: [round(total / runs, 3) for total in accumulate(each)] for name, each in counts.items()}


class Prospect(Model):
    """Each list starts with today."""

    ration: int
    fallen: list[float]
    breached: list[float]
    melted: list[float]

    @property
    def curves(self) -> list[dict[str, Any]]:
        labels = {
            "fallen": pgettext_lazy("siege", "Fortress fallen"),
            "breached": pgettext_lazy("siege", "Walls breached"),
            "melted": pgettext_lazy("siege", "Besiegers gone"),
        }
        return [
            {
                "key": key,
                "label": label,
                "points": charts.line(series, 1),
                "percent": round(100 * series[-1]),
                "likely_in": next((days for days, chance in enumerate(series) if chance >= 0.5), None),
            }
            for key, label in labels.items()
            for series in [getattr(self, key)]
        ]


class Forecast(Model):
    first_day: int
    last_day: int
    side: Side
    runs: int
    margin: int = field(..., help=_("In points, 19 times in 20."))
    standing: Prospect
    other: Prospect

    @property
    def prospects(self) -> list[Prospect]:
        return [self.standing, self.other]

    @property
    def ticks(self) -> list[charts.Tick]:
        return charts.ticks(self.first_day, self.last_day)


def open_to(person: Person, siege: Siege) -> bool:
    return all(person in siege.sees(side, figure) for side in Side for figure in FIGURES[side])


def _players_side(view: View[Options], draft: Draft) -> Side:
    siege = view.find(draft.get("siege"), Siege)
    return siege.players_side if siege else Side.BESIEGERS


def _suggested_ration(view: View[Options], draft: Draft) -> int:
    siege = view.find(draft.get("siege"), Siege)
    if siege is None or not open_to(view.caller, siege):
        return 75
    return siege.camp(Side.named(str(draft.get("side"))) or siege.players_side).ration - 25 or 50


class ForecastParams(SiegeParams):
    side: Side = field(Side.BESIEGERS, _("Compare another ration for the"), suggest=_players_side)
    ration: Ration = field(75, pgettext_lazy("siege", "Ration"), choices=rations, suggest=_suggested_ration)
    days: int = field(LONGEST_RUN, _("Days ahead"), ge=1, le=LONGEST_RUN)


@resolver.query(pgettext_lazy("siege", "Forecast"), id="forecast")
def forecast(view: View[Options], params: ForecastParams) -> Forecast:
    """The chance, by each day, of a fall, a breach or the besiegers' end: as ordered, and under another ration."""
    siege = view.get(params.siege, Siege)
    if not open_to(view.caller, siege):
        raise Forbidden(gettext("The forecast needs all the figures of both sides. Ask the GM."))
    if siege.ending:
        raise Refused(gettext("This siege is over."))
    side, standing = params.side, muster(view, _as_known(view, siege))
    other = standing.copy()
    set_ration(other.host(side), params.ration)

    def prospect(state: State) -> Prospect:
        return Prospect(ration=state.host(side).ration, **view.simulate(play_out, state, params.days, RUNS))

    return Forecast(
        first_day=siege.day,
        last_day=siege.day + params.days,
        side=side,
        runs=RUNS,
        margin=ceil(100 * 1.96 * 0.5 / sqrt(RUNS)),
        standing=prospect(standing),
        other=prospect(other),
    )


def _as_known(view: View[Options], siege: Siege) -> Siege:
    """A player's forecast knows neither the riot's count nor the hidden units."""
    known = siege.model_copy(deep=True)
    if not view.caller.is_gm:
        known.riot_in = None
    for camp in (known.besiegers, known.defenders):
        camp.units = [unit.id for unit in units_named(view, camp.units) if view.caller in unit.known_to()]
    return known
