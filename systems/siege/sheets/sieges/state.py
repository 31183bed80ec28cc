"""From the sheets to the `SiegeState` that the rules work on, and back."""

from collections.abc import Iterator
from contextlib import contextmanager

from systems.resolver import Table, View
from systems.siege.options import Options
from systems.siege.rules.sieges.bombardment import shot_of
from systems.siege.rules.sieges.features import Aspect
from systems.siege.rules.sieges.foraging import forages_with_advantage
from systems.siege.rules.sieges.morale import SHORTAGE_DAYS
from systems.siege.rules.sieges.state import CampState, Forage, Side, SiegeState, UnitState, ZoneState
from systems.siege.rules.sieges.supplies import UNIT_APPETITE, civilians_appetite
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.sieges.rows import MOST_SUPPLIES
from systems.siege.sheets.sieges.stored import StoredSiege
from systems.siege.sheets.sieges.zone import Zone

_SIEGE_FIELDS = ("day", "walls", "town", "sapped", "riot_in", "ending", "foraged", "bombarded")
_CAMP_FIELDS = ("morale", "ration", "shaken", "hardship")
"""Those that are copied as they are, both ways."""


def state_of(view: View[Options], siege: StoredSiege) -> SiegeState:
    """A standing order is left out if its unit or its zone is gone."""
    orders = siege.orders
    besieging = {unit.id: unit for unit in siege.standing_units(view, Side.BESIEGERS)}
    state = SiegeState(
        view.options,
        _camp_state(view, siege, Side.BESIEGERS),
        _camp_state(view, siege, Side.DEFENDERS),
        forage_modifier=siege.modifier(Aspect.FORAGE),
        bombard_modifier=siege.modifier(Aspect.BOMBARDMENT),
        **{name: getattr(siege, name) for name in _SIEGE_FIELDS},
    )
    if (forager := besieging.get(orders.forager or "")) and (zone := view.find(orders.zone, Zone)):
        state.forage = forage_of(view, forager, zone, adjacent=orders.adjacent)
    if gunner := besieging.get(orders.gunner or ""):
        engine = orders.ability if orders.ability in gunner.all_abilities(view) else None
        state.shot = shot_of(gunner.id, gunner.attack, orders.target, engine, view.options)
    return state


def forage_of(view: View[Options], unit: Unit, zone: Zone, *, adjacent: bool, modifier: int = 0) -> Forage:
    advantage = forages_with_advantage(unit.all_abilities(view))
    return Forage(unit.id, ZoneState(zone.id, zone.level, zone.forages), adjacent, advantage, modifier)


def _camp_state(view: View[Options], siege: StoredSiege, side: Side) -> CampState:
    camp, inside = siege.camp(side), side is Side.DEFENDERS
    return CampState(
        side,
        [UnitState(unit.id, unit.hit_points) for unit in siege.standing_units(view, side)],
        camp.supplies,
        appetite=view.options[UNIT_APPETITE],
        shortage_days=view.options[SHORTAGE_DAYS][side],
        civilians=civilians_appetite(siege.fortress, siege.refugees, view.options) if inside else 0,
        modifier=siege.modifier(Aspect.DEFENDERS if inside else Aspect.BESIEGERS),
        **{name: getattr(camp, name) for name in _CAMP_FIELDS},
    )


@contextmanager
def editing_state(table: Table[Options], siege: StoredSiege) -> Iterator[SiegeState]:
    """What the block does to the state is written back to the siege, its units and its standing order's zone."""
    state = state_of(table, siege)
    forage = state.forage
    yield state
    for name in _SIEGE_FIELDS:
        setattr(siege, name, getattr(state, name))
    for side in Side:
        _write_camp(table, siege, state.camp(side))
    if forage:
        write_zone(table, forage.zone)


def _write_camp(table: Table[Options], siege: StoredSiege, state: CampState) -> None:
    camp = siege.camp(state.side)
    camp.supplies = min(round(state.supplies, 2), MOST_SUPPLIES)
    for name in _CAMP_FIELDS:
        setattr(camp, name, getattr(state, name))
    for unit in siege.standing_units(table, state.side):
        unit.suffer(state.losses)


def write_zone(table: Table[Options], state: ZoneState) -> None:
    zone = table.get(state.id, Zone)
    zone.level, zone.forages = state.level, state.forages
