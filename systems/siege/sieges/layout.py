"""The figures that are derived from a siege, and their arrangement on the page."""

from math import ceil
from typing import Any

from systems.resolver import Sheet, Table, View
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import Unit, units_named
from systems.siege.sieges import charts, forecast
from systems.siege.sieges.fortress import RESISTANCE, Aspect
from systems.siege.sieges.morale import DESERTION, HIGHEST, is_short
from systems.siege.sieges.muster import muster, standing_units
from systems.siege.sieges.reports import Camps, CampValues, RosterEntry, SiegeValues, StandingOrders
from systems.siege.sieges.siege import FIGURES, Figure, Siege
from systems.siege.sieges.state import Host, Side, State
from systems.siege.system import Options


def figures(table: Table[Options], siege: Siege) -> SiegeValues:
    state = muster(table, siege)
    return SiegeValues(
        besiegers_daily=state.besiegers.daily,
        defenders_daily=state.defenders.daily,
        breached=not siege.walls,
        fallen=siege.fallen,
        capacity=siege.capacity,
        camps=Camps(**{side.value: _camp_values(table, siege, state.host(side)) for side in Side}),
        standing_orders=_standing_orders(table, state),
    )


def _camp_values(table: Table[Options], siege: Siege, host: Host) -> CampValues:
    roster = [
        RosterEntry(
            id=unit.id,
            name=unit.name,
            speciality=unit.speciality,
            hit_points=unit.hit_points,
            max_hit_points=unit.max_hit_points,
        )
        for unit in units_named(table, siege.camp(host.side).units)
        if table.caller in unit.known_to()
    ]
    days_left = int(host.supplies // host.daily) if host.daily else None
    return CampValues(days_left=days_left, daily=host.daily, short=is_short(host), roster=roster)


def _standing_orders(table: Table[Options], state: State) -> StandingOrders:
    def name(key: str) -> str | None:
        sheet = table.get(key, Sheet)
        return sheet.name if table.caller in sheet.known_to() else None

    orders = StandingOrders()
    if state.foray and name(state.foray.unit) and name(state.foray.land.id):
        orders.forager, orders.zone = name(state.foray.unit), name(state.foray.land.id)
    if state.shot and name(state.shot.unit):
        orders.gunner, orders.target = name(state.shot.unit), state.shot.target
    return orders


def layout(view: View[Options], siege: Siege) -> dict[str, Any]:
    """`siege` holds only what the viewer may see."""
    full = {aspect: RESISTANCE + siege.modifier(aspect) for aspect in (Aspect.WALLS, Aspect.TOWN)}
    full_walls, full_town = max(full[Aspect.WALLS], siege.walls, 1), max(full[Aspect.TOWN], siege.town, 1)
    return {
        "camps": [_camp(view, siege, side) for side in (siege.players_side, siege.players_side.other)],
        "full_walls": full_walls,
        "full_town": full_town,
        "ruin": 3 - ceil(3 * siege.walls / full_walls),
        "towers": [str(x) for x in _TOWERS[: siege.fortress.points - 1]],
        "features_missing": len(siege.features) < siege.fortress.points,
        "may_sap": siege.walls and not siege.sapped and _has_sappers(view, siege),
        "garrisoned": view.caller.is_gm and bool(standing_units(view, siege, Side.DEFENDERS)),
        "forecast": forecast.open_to(view.caller, siege),
        "default_stocks": {
            side.value: {"supplies": siege.default_stock(side, len(siege.camp(side).units))} for side in Side
        },
    }


def _has_sappers(view: View[Options], siege: Siege) -> bool:
    units = (view.find(key, Unit) for key in view.get(siege.id, Siege).besiegers.units)
    return any(unit and Ability.SAP in unit.all_abilities(view) for unit in units)


_TOWERS = (20, 196, 56, 160)
"""Where the drawing puts the towers that a larger fortress adds to its keep."""


def _camp(view: View[Options], siege: Siege, side: Side) -> dict[str, Any]:
    camp, sees = siege.camp(side), {figure.value: view.caller in siege.sees(side, figure) for figure in Figure}
    supplies, morale = [*camp.past_supplies, camp.supplies], [*camp.past_morale, camp.morale]
    days, fortnight = max(len(supplies), len(morale)) - 1, view.options.fortnight_days
    return {
        "side": side,
        "sheet": camp,
        "sees": sees,
        "figures": FIGURES[side],
        "faction": "players" if side is siege.players_side else "gm",
        "morale": [level <= camp.morale for level in range(1, HIGHEST + 1)],
        "commanded": siege.commands(view.caller, side) and not siege.ending,
        "toll": camp.hardship // fortnight,
        "toll_day": (siege.day // fortnight + 1) * fortnight,
        "deserting": side is Side.BESIEGERS and camp.morale in DESERTION,
        "paths": [f"{side}.{name}" for name in ("supplies", "morale", "hardship", "ration", "shaken")],
        "chart": days
        and {
            "top": ceil(max(supplies)),
            "supplies": charts.area(supplies, ceil(max(supplies))),
            "morale": charts.line(morale, HIGHEST),
            "ticks": charts.ticks(siege.day - days, siege.day),
        },
    }
