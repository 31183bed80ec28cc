"""The values derived from a siege."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Model, Sheet, Table, field
from systems.siege.options import Options
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.sieges.bombardment import resistance_left
from systems.siege.rules.sieges.hunger import days_of_food
from systems.siege.rules.sieges.morale import is_short
from systems.siege.rules.sieges.state import CampState, Side, SiegeState
from systems.siege.sheets.armies.forces import load_units
from systems.siege.sheets.formulas import ForFormulas
from systems.siege.sheets.sieges.state import state_of
from systems.siege.sheets.sieges.stored import StoredSiege


class RosterEntry(Model):
    id: str
    name: str
    speciality: Speciality
    hit_points: int
    max_hit_points: int


class CampValues(Model):
    days_left: int | None
    """Whole days of food at the present ration; null for a side with no mouth to feed."""
    daily: float
    short: bool
    roster: list[RosterEntry]


class Camps(Model):
    besiegers: CampValues
    defenders: CampValues


class StandingOrders(Model):
    """By name, and only those that can still be carried out."""

    forager: str | None = None
    zone: str | None = None
    gunner: str | None = None
    target: str | None = None


class SiegeValues(Model):
    besiegers_daily: float
    defenders_daily: float
    breached: bool
    fallen: bool
    capacity: int
    camps: Camps
    standing_orders: StandingOrders
    besiegers_morale: ForFormulas = field(..., _("Besiegers' morale"))
    defenders_morale: ForFormulas = field(..., _("Defenders' morale"))
    besiegers_food: ForFormulas = field(..., _("Besiegers' days of food"))
    defenders_food: ForFormulas = field(..., _("Defenders' days of food"))


def siege_values(table: Table[Options], siege: StoredSiege) -> SiegeValues:
    state = state_of(table, siege)
    return SiegeValues(
        besiegers_daily=state.besiegers.daily,
        defenders_daily=state.defenders.daily,
        breached=not siege.walls,
        fallen=siege.fallen,
        capacity=siege.capacity,
        camps=Camps(**{side.value: _camp_values(table, siege, state.camp(side)) for side in Side}),
        standing_orders=_standing_orders(table, state),
        besiegers_morale=state.besiegers.morale,
        defenders_morale=state.defenders.morale,
        besiegers_food=days_of_food(state.besiegers) or 0,
        defenders_food=days_of_food(state.defenders) or 0,
    )


def _camp_values(table: Table[Options], siege: StoredSiege, camp: CampState) -> CampValues:
    roster = [
        RosterEntry(
            id=unit.id,
            name=unit.name,
            speciality=unit.speciality,
            hit_points=unit.hit_points,
            max_hit_points=unit.max_hit_points,
        )
        for unit in load_units(table, siege.camp(camp.side).units)
        if table.caller in unit.known_to()
    ]
    return CampValues(days_left=days_of_food(camp), daily=camp.daily, short=is_short(camp), roster=roster)


def _standing_orders(table: Table[Options], state: SiegeState) -> StandingOrders:
    def name(key: str) -> str | None:
        sheet = table.get(key, Sheet)
        return sheet.name if table.caller in sheet.known_to() else None

    orders = StandingOrders()
    if state.forage and name(state.forage.unit) and name(state.forage.zone.id):
        orders.forager, orders.zone = name(state.forage.unit), name(state.forage.zone.id)
    if state.shot and resistance_left(state, state.shot.target) and name(state.shot.unit):
        orders.gunner, orders.target = name(state.shot.unit), state.shot.target
    return orders
