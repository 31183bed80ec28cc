"""The query that forecasts a siege."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Model, RollType, Sheet, View, field, percent
from systems.siege.actions.occasions import BOMBARDING, FORAGING, MORALE_ROLLS, traits_of
from systems.siege.actions.sieges.charts import Tick, day_ticks, line_points
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.days import LONGEST_RUN
from systems.siege.rules.sieges.forecast import MARGIN, RUNS, play_extremes, play_out
from systems.siege.rules.sieges.hunger import set_ration
from systems.siege.rules.sieges.state import Side, SiegeState
from systems.siege.rules.sieges.supplies import FULL_RATION, lower_ration
from systems.siege.sheets.armies.forces import Unit, load_units
from systems.siege.sheets.sieges.rows import Ration
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import state_of
from systems.siege.system import resolver

CURVES = {
    "fallen": pgettext_lazy("siege", "Fortress fallen"),
    "breached": pgettext_lazy("siege", "Walls breached"),
    "melted": pgettext_lazy("siege", "Besiegers gone"),
}
LIKELY = 0.5
MOST = 0.9
WORTH_TELLING = 0.05
"""Fewer units lost than this would be shown as 0."""


def _first_day(series: Sequence[float], least: float) -> int | None:
    """Counted from today."""
    return next((days for days, value in enumerate(series) if value >= least), None)


class Prospect(Model):
    """Each list starts with today."""

    ration: int
    fallen: list[float]
    breached: list[float]
    melted: list[float]
    besiegers_lost: list[float] = field(..., help=_("Units lost, on average."))
    defenders_lost: list[float] = field(..., help=_("Units lost, on average."))
    certain_in: dict[str, int] = field(..., help=_("For what happens whatever the dice: within how many days."))
    possible: list[str] = field(..., help=_("What can happen, however seldom."))

    def _percent(self, key: str) -> str:
        """A sample in which something always happens, or never does, is no proof."""
        chance = Fraction(getattr(self, key)[-1])
        if key in self.possible and key not in self.certain_in:
            chance = min(max(chance, Fraction(1, RUNS)), 1 - Fraction(1, RUNS))
        return percent(chance)

    @property
    def curves(self) -> list[dict[str, Any]]:
        return [
            {
                "key": key,
                "label": label,
                "points": line_points(series, 1),
                "percent": self._percent(key),
                "likely_in": _first_day(series, LIKELY),
                "certain_in": self.certain_in.get(key),
            }
            for key, label in CURVES.items()
            for series in [getattr(self, key)]
        ]

    @property
    def losses(self) -> list[dict[str, Any]]:
        """For each side that may lose units: how many, and the day by which nearly all of them are gone."""
        return [
            {"side": side, "units": series[-1], "most_in": _first_day(series, series[-1] * MOST)}
            for side, series in ((Side.BESIEGERS, self.besiegers_lost), (Side.DEFENDERS, self.defenders_lost))
            if series[-1] >= WORTH_TELLING
        ]


class ForecastResult(Model):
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
    def ticks(self) -> list[Tick]:
        return day_ticks(self.first_day, self.last_day)


class ForecastParams(SiegeParams):
    side: Side = field(Side.BESIEGERS, _("Compare another ration for the"))
    ration: Ration = field(lower_ration(FULL_RATION), pgettext_lazy("siege", "Ration"))
    days: int = field(LONGEST_RUN, _("Days ahead"), ge=1, le=LONGEST_RUN)


@resolver.query(pgettext_lazy("siege", "Forecast"), id="forecast")
def forecast(view: View[Options], params: ForecastParams) -> ForecastResult:
    """The chance, by each day, of a fall, a breach or the besiegers' end, and the units lost, under two rations."""
    siege = view.get(params.siege, Siege)
    if not siege.shows_all_to(view.caller):
        raise Forbidden(gettext("The forecast needs all the figures of both sides. Ask the GM."))
    siege.require_under_way()
    side, standing = params.side, _modified_state(view, _as_known(view, siege))
    other = standing.copy()
    set_ration(view.options, other.camp(side), params.ration)
    return ForecastResult(
        first_day=siege.day,
        last_day=siege.day + params.days,
        side=side,
        runs=RUNS,
        margin=MARGIN,
        standing=_prospect(view, standing, params),
        other=_prospect(view, other, params),
    )


def _modified_state(view: View[Options], siege: Siege) -> SiegeState:
    """The table's modifiers count as they stand today, less those of a unit whose sheet the viewer cannot read."""
    state = state_of(view, siege)

    def added(roll: RollType, roller: Sheet | None, ability: Ability | None = None) -> int:
        modifiers = roll.modifiers(view, roller, traits=traits_of(roller, ability)) if roller else []
        return sum(each.amount for each in modifiers)

    for side in Side:
        state.camp(side).modifier += added(MORALE_ROLLS[side], siege)
    if forage := state.forage:
        state.forage = forage._replace(modifier=added(FORAGING, view.find(forage.unit, Unit)))
    if shot := state.shot:
        state.shot = shot._replace(modifier=added(BOMBARDING, view.find(shot.unit, Unit), shot.engine))
    return state


def _prospect(view: View[Options], state: SiegeState, params: ForecastParams) -> Prospect:
    sampled = view.simulate(play_out, state, params.days, RUNS)
    plays = [sampled, *play_extremes(state, params.days)]
    always = {key: _first_day(list(map(min, *(each[key] for each in plays))), 1) for key in CURVES}
    return Prospect(
        ration=state.camp(params.side).ration,
        certain_in={key: days for key, days in always.items() if days is not None},
        possible=[key for key in CURVES if any(each[key][-1] for each in plays)],
        **sampled,
    )


def _as_known(view: View[Options], siege: Siege) -> Siege:
    """A player's forecast knows neither the riot's count nor the hidden units."""
    known = siege.model_copy(deep=True)
    if not view.caller.is_gm:
        known.riot_in = None
    for camp in (known.besiegers, known.defenders):
        camp.units = [unit.id for unit in load_units(view, camp.units) if view.caller in unit.known_to()]
    return known
