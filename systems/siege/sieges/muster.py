"""From the sheets to the plain values that the rules work on, and back."""

from collections.abc import Iterator
from contextlib import contextmanager

from systems.resolver import Table, View
from systems.siege.armies.abilities import ENGINES, Ability
from systems.siege.armies.unit import Unit, units_named
from systems.siege.d20 import Outcome
from systems.siege.sieges.fortress import UNIT_APPETITE, Aspect
from systems.siege.sieges.siege import MOST_SUPPLIES, Siege
from systems.siege.sieges.state import Company, Customs, Foray, Host, Land, Shot, Side, State, Target
from systems.siege.sieges.zone import Zone
from systems.siege.system import Options

_CARRIED = ("day", "walls", "town", "sapped", "riot_in", "ending", "foraged", "bombarded")


def standing_units(view: View[Options], siege: Siege, side: Side) -> list[Unit]:
    return [unit for unit in units_named(view, siege.camp(side).units) if unit.hit_points]


def muster(view: View[Options], siege: Siege) -> State:
    options, orders = view.options, siege.orders
    besieging = {unit.id: unit for unit in standing_units(view, siege, Side.BESIEGERS)}
    forage_days = {outcome: getattr(options.forage_days, outcome) for outcome in Outcome}
    state = State(
        _host(view, siege, Side.BESIEGERS),
        _host(view, siege, Side.DEFENDERS),
        Customs(options.fortnight_days, options.desertion_stacks, forage_days),
        forage_modifier=siege.modifier(Aspect.FORAGE),
        bombard_modifier=siege.modifier(Aspect.BOMBARDMENT),
        **{name: getattr(siege, name) for name in _CARRIED},
    )
    if (forager := besieging.get(orders.forager or "")) and (zone := view.find(orders.zone, Zone)):
        state.foray = foray_of(view, forager, zone, adjacent=orders.adjacent)
    if gunner := besieging.get(orders.gunner or ""):
        engine = orders.ability if orders.ability in gunner.all_abilities(view) else None
        state.shot = shot_of(gunner, orders.target, engine)
    return state


def foray_of(view: View[Options], unit: Unit, zone: Zone, *, adjacent: bool, modifier: int = 0) -> Foray:
    skilled = Ability.LIVE_OFF_THE_LAND in unit.all_abilities(view)
    return Foray(unit.id, Land(zone.id, zone.level, zone.forages), adjacent, skilled, modifier)


def shot_of(unit: Unit, target: Target, engine: Ability | None, modifier: int = 0) -> Shot:
    if engine is Ability.BATTERING_RAM:  # the only part of the walls that a ram can harm
        target = Target.GATE
    bonus = ENGINES.get(engine, 0) if engine else 0
    return Shot(unit.id, target, unit.attack + bonus, engine in ENGINES, modifier)


def _host(view: View[Options], siege: Siege, side: Side) -> Host:
    camp, inside = siege.camp(side), side is Side.DEFENDERS
    return Host(
        side,
        [Company(unit.id, unit.hit_points) for unit in standing_units(view, siege, side)],
        camp.supplies,
        camp.morale,
        camp.ration,
        camp.shaken,
        camp.hardship,
        civilians=siege.fortress.appetite + UNIT_APPETITE * siege.refugees if inside else 0,
        modifier=siege.modifier(Aspect.DEFENDERS if inside else Aspect.BESIEGERS),
    )


@contextmanager
def mustered(table: Table[Options], siege: Siege) -> Iterator[State]:
    """What the block does to the state is written back to the siege, its units and its zone."""
    state = muster(table, siege)
    foray = state.foray
    yield state
    for name in _CARRIED:
        setattr(siege, name, getattr(state, name))
    for side in Side:
        host, camp = state.host(side), siege.camp(side)
        camp.supplies = min(round(host.supplies, 2), MOST_SUPPLIES)
        for name in ("morale", "ration", "shaken", "hardship"):
            setattr(camp, name, getattr(host, name))
        for unit in standing_units(table, siege, side):
            unit.suffer(host.losses)
    if foray:
        write_land(table, foray.land)


def write_land(table: Table[Options], land: Land) -> None:
    zone = table.get(land.id, Zone)
    zone.level, zone.forages = land.level, land.forages
