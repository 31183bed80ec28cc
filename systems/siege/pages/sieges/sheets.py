"""What the sheets of a siege and a zone draw."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from systems.resolver import Option, View, hint
from systems.siege.actions.sieges.charts import area_points, day_ticks, line_points
from systems.siege.options import Options
from systems.siege.pages.gauges import gauges_on
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.sieges.bombardment import TOWN_RESISTANCE, WALLS_RESISTANCE
from systems.siege.rules.sieges.features import Aspect, theme_prompts
from systems.siege.rules.sieges.foraging import FORAGES_BORNE, ZONE_LEVELS, ZONE_PENALTIES
from systems.siege.rules.sieges.hunger import fortnight_end, hardship_damage
from systems.siege.rules.sieges.morale import HIGHEST_MORALE, LOWEST_MORALE, desertion_at
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.figures import FIGURES, Figure
from systems.siege.sheets.sieges.rows import Camp
from systems.siege.sheets.sieges.sides import battle_under_way
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

TOWERS = (20, 196, 56, 160)
"""Where the drawing puts the towers that a larger fortress adds."""
RUIN_STAGES = 3
"""The drawing cracks the walls a little more at each."""

hint(Zone, "level", chips=[Option(level, wear.label) for level, wear in ZONE_LEVELS.items()])


@resolver.page(Zone)
def zone_page(zone: Zone, view: View[Options]) -> dict[str, Any]:
    return {"penalty": view.options[ZONE_PENALTIES][zone.level], "borne": view.options[FORAGES_BORNE].get(zone.level)}


@resolver.page(Siege)
def siege_page(siege: Siege, view: View[Options]) -> dict[str, Any]:
    """`siege` holds only what the viewer may see."""
    full_walls = max(view.options[WALLS_RESISTANCE] + siege.modifier(Aspect.WALLS), siege.walls, 1)
    battle = battle_under_way(view, siege) if view.caller.is_gm else None
    return {
        "battle": battle and battle.id,
        "camps": [_camp(view, siege, side) for side in (siege.players_side, siege.players_side.other)],
        "full_walls": full_walls,
        "full_town": max(view.options[TOWN_RESISTANCE] + siege.modifier(Aspect.TOWN), siege.town, 1),
        "ruin": RUIN_STAGES - ceil(RUIN_STAGES * siege.walls / full_walls),
        "towers": [str(x) for x in TOWERS[: siege.fortress.rank]],
        "prompts": theme_prompts(view.options),
        "gauges": _units_gauges(view, siege),
        "features_missing": len(siege.features) < siege.usual_features,
        "may_sap": siege.walls and not siege.sapped and _has_sappers(view, siege),
        "garrisoned": view.caller.is_gm and bool(siege.standing_units(view, Side.DEFENDERS)),
        "forecast": siege.shows_all_to(view.caller),
        "default_stocks": {side.value: {"supplies": siege.default_stock(side)} for side in Side},
    }


def _units_gauges(view: View[Options], siege: Siege) -> dict[str, Sequence[Any]]:
    whole = view.get(siege.id, Siege)
    units = view.find_all([*whole.besiegers.units, *whole.defenders.units], Unit)
    return {unit.id: gauges_on(view, unit) for unit in units}


def _has_sappers(view: View[Options], siege: Siege) -> bool:
    units = view.find_all(view.get(siege.id, Siege).besiegers.units, Unit)
    return any(Ability.SAP in unit.all_abilities(view) for unit in units if unit.hit_points)


def _camp(view: View[Options], siege: Siege, side: Side) -> dict[str, Any]:
    camp = siege.camp(side)
    sees_morale = view.caller in siege.sees(side, Figure.MORALE)
    damage, _remainder = hardship_damage(view.options, camp.hardship)
    return {
        "side": side,
        "sheet": camp,
        "sees": {figure.value: view.caller in siege.sees(side, figure) for figure in Figure},
        "figures": FIGURES[side],
        "faction": "players" if side is siege.players_side else "gm",
        "morale": [level <= camp.morale for level in range(LOWEST_MORALE, HIGHEST_MORALE + 1)],
        "highest_morale": HIGHEST_MORALE,
        "commanded": siege.commands(view.caller, side) and not siege.ending,
        "damage_due": damage,
        "damage_day": fortnight_end(view.options, siege.day),
        "deserting": side is Side.BESIEGERS and sees_morale and desertion_at(view.options, camp.morale) > 0,
        "paths": [f"{side}.{name}" for name in ("supplies", "morale", "hardship", "ration", "shaken")],
        "chart": _chart(camp, siege.day),
    }


def _chart(camp: Camp, today: int) -> dict[str, Any] | None:
    supplies, morale = [*camp.past_supplies, camp.supplies], [*camp.past_morale, camp.morale]
    days, top = max(len(supplies), len(morale)) - 1, ceil(max(supplies))
    if not days:
        return None
    return {
        "top": top,
        "supplies": area_points(supplies, top),
        "morale": line_points(morale, HIGHEST_MORALE),
        "middle_morale": HIGHEST_MORALE // 2,
        "ticks": day_ticks(today - days, today),
    }
