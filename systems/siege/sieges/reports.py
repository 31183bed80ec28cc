"""What is derived from a siege's sheet."""

from systems.resolver import Model
from systems.siege.armies.abilities import Speciality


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
