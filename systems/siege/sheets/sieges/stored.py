"""What a siege stores, and who sees and commands each side."""

from typing import Any, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, GM, PLAYERS, Audience, Forbidden, Gauged, Id, Person, Refused, View, field
from systems.siege.options import Options
from systems.siege.rules.sieges.bombardment import MOST_RESISTANCE, TOWN_RESISTANCE, WALLS_RESISTANCE
from systems.siege.rules.sieges.features import Aspect
from systems.siege.rules.sieges.fortress import (
    FORTRESSES,
    MOST_FEATURES,
    Fortress,
    capacity_of,
    fortress_stock,
    restocked,
)
from systems.siege.rules.sieges.meals import Meal
from systems.siege.rules.sieges.morale import STARTING_MORALE
from systems.siege.rules.sieges.state import FORTRESS_TAKEN, Ending, Side
from systems.siege.rules.sieges.supplies import besiegers_stock
from systems.siege.sheets.armies.forces import Unit, load_units
from systems.siege.sheets.sieges.figures import CAMP_FIELDS, FIGURES, ONE_SIDED_FIELDS, PUBLIC_FIELDS, Figure
from systems.siege.sheets.sieges.rows import Camp, Feature, Orders, Overflow

MOST_REFUGEES = 99


class StoredSiege(Gauged):
    """A `Siege` without its derived values, for the code that those are derived with."""

    has_card = False
    put_away_by = "shelved"

    fortress: Fortress = field(Fortress.CASTLE, pgettext_lazy("siege", "Fortress"))
    features: list[Feature] = field(list, pgettext_lazy("siege", "Features of the fortress"), max_length=MOST_FEATURES)
    overflow: Overflow = field(Overflow)
    granary: bool = field(False, pgettext_lazy("siege", "Granary"))
    refugees: int = field(0, _("Groups of refugees"), ge=0, le=MOST_REFUGEES)
    walls: int = field(WALLS_RESISTANCE.default, pgettext_lazy("siege", "Walls"), ge=0, le=MOST_RESISTANCE)
    town: int = field(TOWN_RESISTANCE.default, pgettext_lazy("siege", "Town"), ge=0, le=MOST_RESISTANCE)
    day: int = field(0, pgettext_lazy("siege", "Day"), ge=0, le=99_999)
    besiegers: Camp = field(Camp, Side.BESIEGERS.label)
    defenders: Camp = field(Camp, Side.DEFENDERS.label)
    players_side: Side = field(Side.BESIEGERS, _("The players are the"))
    shown: list[Figure] = field(list, _("What the players see of the other side"), max_length=len(Figure))
    orders: Orders = field(Orders)
    zone: Id | None = None
    """The one that was made for it."""
    foraged: bool = field(False, _("Foraged today"))
    bombarded: bool = field(False, _("Bombarded today"))
    sapped: bool = field(False, _("The walls are undermined"))
    meals: list[Meal] = field(list, _("Desperate meals already eaten"), max_length=len(Meal))
    riot_in: int | None = field(None, _("Dawns before the riot"), ge=0, le=99)
    ending: Ending | None = field(None, _("How the siege ended"))
    shelved: bool = field(False, pgettext_lazy("siege", "Put away"))

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        besiegers, defenders = (Camp(morale=options[STARTING_MORALE][side]) for side in Side)
        walls, town = options[WALLS_RESISTANCE], options[TOWN_RESISTANCE]
        return cls(walls=walls, town=town, besiegers=besiegers, defenders=defenders)

    def camp(self, side: Side) -> Camp:
        return self.besiegers if side is Side.BESIEGERS else self.defenders

    def standing_units(self, view: View[Any], side: Side) -> list[Unit]:
        return [unit for unit in load_units(view, self.camp(side).units) if unit.hit_points]

    def modifier(self, aspect: Aspect) -> int:
        """What its features add to one aspect."""
        return sum(feature.modifier for feature in self.features if feature.affects is aspect)

    @property
    def usual_features(self) -> int:
        options: Options = self.house_rules
        return options[FORTRESSES][self.fortress].features

    @property
    def capacity(self) -> int:
        return capacity_of(self.fortress, self.house_rules, granary=self.granary)

    @property
    def fallen(self) -> bool:
        return self.ending in FORTRESS_TAKEN

    @property
    def on_show(self) -> bool:
        """A finished siege stays on the table's page until the GM puts it away."""
        return not (self.ending and self.shelved)

    def default_stock(self, side: Side) -> int:
        if side is Side.BESIEGERS:
            return besiegers_stock(len(self.besiegers.units), self.house_rules)
        return fortress_stock(self.fortress, self.modifier(Aspect.STORES), self.house_rules, granary=self.granary)

    def room_for(self, supplies: float) -> float:
        """How much of a gain or a loss the defenders' stores would take."""
        return restocked(self.defenders.supplies, supplies, self.capacity) - self.defenders.supplies

    def bring_in(self, side: Side, units: list[str]) -> None:
        """Adds units to one side, and takes them from the other."""
        camp, other = self.camp(side), self.camp(side.other)
        camp.units = list(dict.fromkeys([*camp.units, *units]))
        other.units = [each for each in other.units if each not in units]

    def stock_fortress(self, supplies: float) -> float:
        """Adds to the defenders' stores, or takes from them, as far as there is room. Returns the change."""
        before = self.defenders.supplies
        self.defenders.supplies = restocked(before, supplies, self.capacity)
        return self.defenders.supplies - before

    def sees(self, side: Side, figure: Figure) -> Audience:
        """Who sees this figure of this side."""
        return EVERYONE if side is self.players_side or figure in self.shown else GM

    def own_side(self, side: Side) -> Audience:
        """Who sees all the figures of this side, whatever is shown."""
        return EVERYONE if side is self.players_side else GM

    def shows_all_to(self, person: Person) -> bool:
        return all(person in self.sees(side, figure) for side in Side for figure in FIGURES[side])

    def commands(self, person: Person, side: Side) -> bool:
        return person.is_gm or (person in PLAYERS and side is self.players_side)

    def require_command(self, person: Person, side: Side) -> None:
        if not self.commands(person, side):
            raise Forbidden(gettext("That is for the other side to decide."))
        self.require_under_way()

    def require_under_way(self) -> None:
        if self.ending:
            raise Refused(gettext("This siege is over."))

    def controllers(self) -> Audience:
        return GM

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        """Whatever is not listed, such as the riot's count and the ids of units that may be hidden, is the GM's."""
        first, *rest = path.removeprefix("camps.").split(".")
        if first in PUBLIC_FIELDS:
            return self.known_to()
        if first in ONE_SIDED_FIELDS:
            return self.known_to() & self.sees(*ONE_SIDED_FIELDS[first])
        if first in list(Side) and rest == ["hardship"]:  # which adds up hunger and desertion
            return self.shown_to(f"{first}.supplies") & self.shown_to(f"{first}.morale")
        if first in list(Side) and rest and rest[0] in CAMP_FIELDS:
            return self.known_to() & self.sees(Side(first), CAMP_FIELDS[rest[0]])
        return GM
