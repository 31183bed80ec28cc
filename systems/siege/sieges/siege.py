"""The siege's sheet, and who sees which of its figures."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    GM,
    PLAYERS,
    Audience,
    Forbidden,
    Id,
    Invalid,
    Model,
    Person,
    Refused,
    Sheet,
    Table,
    View,
    Word,
    field,
    piece,
)
from systems.siege.armies.abilities import Ability
from systems.siege.armies.unit import MOST_UNITS, Unit
from systems.siege.sieges.fortress import MONTH, RESISTANCE, UNIT_APPETITE, Aspect, Feature, Fortress
from systems.siege.sieges.morale import ALARM_DAYS, HIGHEST, LOWEST
from systems.siege.sieges.reports import SiegeValues
from systems.siege.sieges.state import Ending, Side, Target
from systems.siege.sieges.zone import Zone
from systems.siege.system import resolver

Ration: TypeAlias = Literal[100, 75, 50, 25]
MOST_SUPPLIES = 1_000_000
MOST_RESISTANCE = 999
MOST_FEATURES = 20
MOST_REFUGEES = 99


class Figure(Word, code="siege.Figure"):
    SUPPLIES = "supplies", pgettext_lazy("siege", "Stores and ration")
    MORALE = "morale", pgettext_lazy("siege", "Morale")
    UNITS = "units", pgettext_lazy("siege", "Units")
    ORDERS = "orders", pgettext_lazy("siege", "Standing orders")
    FEATURES = "features", pgettext_lazy("siege", "Features of the fortress")


FIGURES = {
    Side.BESIEGERS: (Figure.SUPPLIES, Figure.MORALE, Figure.UNITS, Figure.ORDERS),
    Side.DEFENDERS: (Figure.SUPPLIES, Figure.MORALE, Figure.UNITS, Figure.FEATURES),
}


class Meal(Word, code="siege.Meal"):
    HORSES = "horses", _("The fortress's horses")
    CAVALRY = "cavalry", _("A cavalry unit's horses")
    VERMIN = "vermin", _("Cats, dogs and rats")


class Camp(Model):
    units: list[Id] = field(list, pgettext_lazy("siege", "Units"), refers_to=Unit, max_length=MOST_UNITS)
    morale: int = field(9, pgettext_lazy("siege", "Morale"), ge=LOWEST, le=HIGHEST)
    supplies: float = field(0.0, pgettext_lazy("siege", "Supplies"), ge=0, le=MOST_SUPPLIES)
    ration: Ration = field(100, pgettext_lazy("siege", "Ration, in per cent"))
    shaken: bool = field(False, _("Next morale roll has disadvantage"))
    hardship: int = field(0, _("Hardship this fortnight"), ge=0, le=9999)
    past_supplies: list[float] = field(list, max_length=999)
    past_morale: list[int] = field(list, max_length=999)
    """At the end of each earlier day, for the chart."""


class Orders(Model):
    forager: Id | None = field(None, refers_to=Unit)
    zone: Id | None = field(None, refers_to=Zone)
    adjacent: bool = False
    gunner: Id | None = field(None, refers_to=Unit)
    target: Target = Target.WALLS
    ability: Ability | None = None


_CAMP_FIGURES = {
    **dict.fromkeys(("supplies", "ration", "past_supplies", "daily", "days_left", "short"), Figure.SUPPLIES),
    **dict.fromkeys(("morale", "shaken", "past_morale"), Figure.MORALE),
    "roster": Figure.UNITS,
}
_SIDE_FIGURES = {
    "besiegers_daily": (Side.BESIEGERS, Figure.SUPPLIES),
    "defenders_daily": (Side.DEFENDERS, Figure.SUPPLIES),
    **dict.fromkeys(("granary", "refugees", "meals", "capacity"), (Side.DEFENDERS, Figure.SUPPLIES)),
    **dict.fromkeys(("foraged", "sapped", "standing_orders"), (Side.BESIEGERS, Figure.ORDERS)),
    "features": (Side.DEFENDERS, Figure.FEATURES),
}
_PLAIN_SIGHT = {
    "fortress",
    "walls",
    "town",
    "day",
    "players_side",
    "shown",
    "ending",
    "shelved",
    "bombarded",
    "breached",
    "fallen",
}


@resolver.kind("siege", pgettext_lazy("siege", "Siege"))
class Siege(Sheet):
    has_card = False

    fortress: Fortress = field(Fortress.CASTLE, pgettext_lazy("siege", "Fortress"))
    features: list[Feature] = field(list, pgettext_lazy("siege", "Features of the fortress"), max_length=MOST_FEATURES)
    granary: bool = field(
        False, pgettext_lazy("siege", "Granary"), help=_("Room for three months of food instead of two.")
    )
    refugees: int = field(0, _("Groups of refugees"), ge=0, le=MOST_REFUGEES)
    walls: int = field(RESISTANCE, pgettext_lazy("siege", "Walls"), ge=0, le=MOST_RESISTANCE)
    town: int = field(RESISTANCE, pgettext_lazy("siege", "Town"), ge=0, le=MOST_RESISTANCE)
    day: int = field(0, pgettext_lazy("siege", "Day"), ge=0, le=99_999)
    besiegers: Camp = field(Camp, Side.BESIEGERS.label)
    defenders: Camp = field(Camp, Side.DEFENDERS.label)
    players_side: Side = field(Side.BESIEGERS, _("The players are the"))
    shown: list[Figure] = field(list, _("What the players see of the other side"), max_length=len(Figure))
    orders: Orders = field(Orders)
    foraged: bool = field(False, _("Foraged today"))
    bombarded: bool = field(False, _("Bombarded today"))
    sapped: bool = field(False, _("The walls are undermined"))
    meals: list[Meal] = field(list, _("Desperate meals already eaten"), max_length=len(Meal))
    riot_in: int | None = field(None, _("Dawns before the riot"), ge=0, le=99)
    ending: Ending | None = field(None, _("How the siege ended"))
    shelved: bool = field(False, _("Put away"))

    def camp(self, side: Side) -> Camp:
        return self.besiegers if side is Side.BESIEGERS else self.defenders

    def modifier(self, aspect: Aspect) -> int:
        return sum(feature.modifier for feature in self.features if feature.affects is aspect)

    @property
    def capacity(self) -> int:
        return self.fortress.capacity(granary=self.granary)

    @property
    def fallen(self) -> bool:
        return self.ending in (Ending.FALLEN, Ending.SURRENDERED, Ending.STORMED)

    @property
    def in_hand(self) -> bool:
        """Its end stays on show until the GM puts it away."""
        return not (self.ending and self.shelved)

    def default_stock(self, side: Side, units: int) -> int:
        """A week for the besieging army; a month for the fortress's own people."""
        if side is Side.BESIEGERS:
            return ALARM_DAYS[side] * UNIT_APPETITE * units
        return min(max(MONTH + self.modifier(Aspect.STORES), 0) * self.fortress.appetite, self.capacity)

    def stock_fortress(self, supplies: float) -> float:
        """Adds to the defenders' stores, or takes from them, as far as there is room. Returns the change."""
        before = self.defenders.supplies
        self.defenders.supplies = max(min(before + supplies, max(self.capacity, before)), 0.0)
        return self.defenders.supplies - before

    def sees(self, side: Side, figure: Figure) -> Audience:
        return EVERYONE if side is self.players_side or figure in self.shown else GM

    def commands(self, person: Person, side: Side) -> bool:
        return person.is_gm or (person in PLAYERS and side is self.players_side)

    def require_command(self, person: Person, side: Side) -> None:
        if not self.commands(person, side):
            raise Forbidden(gettext("That is for the other side to decide."))
        if self.ending:
            raise Refused(gettext("This siege is over."))

    def controllers(self) -> Audience:
        return GM

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        """Whatever is not listed, such as the riot's count and the ids of units that may be hidden, is the GM's."""
        first, *rest = path.removeprefix("camps.").split(".")
        if first in _PLAIN_SIGHT:
            return self.known_to()
        if first in _SIDE_FIGURES:
            return self.known_to() & self.sees(*_SIDE_FIGURES[first])
        if first in list(Side) and rest == ["hardship"]:  # which adds up hunger and desertion
            return self.shown_to(f"{first}.supplies") & self.shown_to(f"{first}.morale")
        if first in list(Side) and rest and rest[0] in _CAMP_FIGURES:
            return self.known_to() & self.sees(Side(first), _CAMP_FIGURES[rest[0]])
        return GM

    def check_edit(self, table: Table[Any]) -> None:
        if set(self.besiegers.units) & set(self.defenders.units):
            raise Invalid(gettext("A unit cannot be on both sides."), field="defenders.units")

    def warnings(self) -> list[str]:
        found = []
        if self.defenders.supplies > self.capacity:
            found.append(gettext("This fortress can only store {most} supplies.").format(most=self.capacity))
        if len(self.features) > self.fortress.points:
            found.append(gettext("It has more features than a fortress of its kind usually does."))
        return found

    def derive(self, table: Table[Any]) -> SiegeValues:
        from systems.siege.sieges.layout import figures  # which musters this sheet

        return figures(table, self)

    def page(self, view: View[Any]) -> dict[str, Any]:
        from systems.siege.sieges.layout import layout

        return layout(view, self)


class SiegeParams(Model):
    siege: Id = piece(Siege, pgettext_lazy("siege", "Siege"))
