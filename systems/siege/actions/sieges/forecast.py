"""The query that forecasts a siege."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Model, View, field
from systems.siege.actions.sieges.charts import Tick, day_ticks, line_points
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.sieges.days import LONGEST_RUN
from systems.siege.rules.sieges.forecast import MARGIN, RUNS, play_out
from systems.siege.rules.sieges.hunger import set_ration
from systems.siege.rules.sieges.state import Side, SiegeState
from systems.siege.rules.sieges.supplies import FULL_RATION, lower_ration
from systems.siege.sheets.armies.forces import load_units
from systems.siege.sheets.sieges.rows import Ration
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import state_of
from systems.siege.system import resolver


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
                "points": line_points(series, 1),
                "percent": round(100 * series[-1]),
                "likely_in": next((days for days, chance in enumerate(series) if chance >= 0.5), None),
            }
            for key, label in labels.items()
            for series in [getattr(self, key)]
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
    """The chance, by each day, of a fall, a breach or the besiegers' end: as ordered, and under another ration."""
    siege = view.get(params.siege, Siege)
    if not siege.shows_all_to(view.caller):
        raise Forbidden(gettext("The forecast needs all the figures of both sides. Ask the GM."))
    siege.require_under_way()
    side, standing = params.side, state_of(view, _as_known(view, siege))
    other = standing.copy()
    set_ration(other.camp(side), params.ration)

    def prospect(state: SiegeState) -> Prospect:
        return Prospect(ration=state.camp(side).ration, **view.simulate(play_out, state, params.days, RUNS))

    return ForecastResult(
        first_day=siege.day,
        last_day=siege.day + params.days,
        side=side,
        runs=RUNS,
        margin=MARGIN,
        standing=prospect(standing),
        other=prospect(other),
    )


def _as_known(view: View[Options], siege: Siege) -> Siege:
    """A player's forecast knows neither the riot's count nor the hidden units."""
    known = siege.model_copy(deep=True)
    if not view.caller.is_gm:
        known.riot_in = None
    for camp in (known.besiegers, known.defenders):
        camp.units = [unit.id for unit in load_units(view, camp.units) if view.caller in unit.known_to()]
    return known
