"""What a battle stores, and who sees it."""

from collections.abc import Iterable
from typing import Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Audience, Gauged, Id, Refused, Word, field
from systems.siege.options import Options
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.aftermath import Conclusion, Occasion
from systems.siege.rules.battles.movement import Patch, passable_squares
from systems.siege.rules.battles.squares import LONGEST_SIDE, SHORTEST_SIDE, coordinates
from systems.siege.rules.battles.terrain import MINOR_QUOTA, MINOR_SIDE, MOST_TERRAIN, side_placing, usual_quota
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.rows import Champion, Troop, Turn, new_turn
from systems.siege.sheets.battles.terrain import Terrain

MOST_TROOPS = 200
WORST_WEATHER = 10


class Phase(Word, code="siege.Phase"):
    TERRAIN = "terrain", pgettext_lazy("siege", "Placing the terrain")
    DEPLOYMENT = "deployment", pgettext_lazy("siege", "Secret deployment")
    CLASHES = "clashes", pgettext_lazy("siege", "Units too close")
    FIGHTING = "fighting", pgettext_lazy("siege", "Fighting")
    OVER = "over", pgettext_lazy("siege", "Over")


class StoredBattle(Gauged):
    """A `Battle` without its derived values, for the code that those are derived with."""

    has_card = False
    put_away_by = "shelved"

    width: int = field(MINOR_SIDE.default, pgettext_lazy("siege", "Width"), ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    height: int = field(MINOR_SIDE.default, pgettext_lazy("siege", "Height"), ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    quota: int = field(MINOR_QUOTA.default, _("Terrain features to place"), ge=0, le=MOST_TERRAIN)
    terrain: list[Terrain] = field(list, pgettext_lazy("siege", "Terrain"), max_length=MOST_TERRAIN)
    weather: int = field(0, _("Penalty to every unit's rolls for bad weather"), ge=0, le=WORST_WEATHER)
    surprised: bool = field(False, _("The players are surprised"))
    phase: Phase = Phase.TERRAIN
    sealed: list[Faction] = field(list)
    giving_way: Id | None = None
    """The unit that lost the toss."""
    troops: list[Troop] = field(list, max_length=MOST_TROOPS)
    champions: list[Champion] = field(list, max_length=MOST_TROOPS)
    half: int = field(0, ge=0)
    """Counts the times that play has passed from one side to the other."""
    step: int = field(0, ge=0)
    """Counts turns."""
    turn: Turn = field(Turn)
    siege: Id | None = None
    occasion: Occasion | None = None
    conclusion: Conclusion | None = None
    winner: Faction | None = None
    rewarded: bool = field(False, _("Ranks and abilities granted"))
    shelved: bool = field(False, pgettext_lazy("siege", "Put away"))

    @classmethod
    def starting_sheet(cls, options: Options) -> Self:
        side = options[MINOR_SIDE]
        turn = new_turn(Faction.PLAYERS, 1, options)
        return cls(width=side, height=side, quota=usual_quota(side, side, options), turn=turn)

    @property
    def placing(self) -> Faction:
        """Whose turn it is to place terrain."""
        return side_placing(len(self.terrain))

    @property
    def on_show(self) -> bool:
        """A finished battle stays on the table's page until the GM grants the ranks, or puts it away for later."""
        return self.phase is not Phase.OVER or not (self.rewarded or self.shelved)

    @property
    def verdict(self) -> str:
        if self.winner is None:
            return gettext("No victor")
        return gettext("The players win") if self.winner is Faction.PLAYERS else gettext("The players lose")

    def has_square(self, square: str) -> bool:
        x, y = coordinates(square)
        return x < self.width and y < self.height

    def terrain_at(self, square: str | None) -> Terrain | None:
        return next((each for each in self.terrain if square in each.squares), None)

    def passable(self, speciality: Speciality) -> list[str]:
        patches = [Patch(each.kind, each.squares, each.impassable) for each in self.terrain]
        return passable_squares(speciality, self.width, self.height, patches)

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refused(gettext("Not at this point of the battle ({phase}).").format(phase=self.phase.label))

    def enrol(self, side: Faction, units: Iterable[Unit], heroes: Iterable[Hero]) -> None:
        """The units on the players' side become theirs to command."""
        for unit in units:
            unit.allied = side is Faction.PLAYERS
            self.troops.append(Troop(unit=unit.id, side=side))
        self.champions += [Champion(hero=hero.id, side=side) for hero in heroes]

    def controllers(self) -> Audience:
        return GM

    def readers(self) -> Audience:
        return self.known_to()

    def shown_to(self, path: str) -> Audience:
        """The private fields may tell of hidden pieces. Players get the derived `counters` instead."""
        private = ("troops", "champions", "turn.hero", "turn.unit", "siege", "giving_way", "beaten")
        return GM if path in private else self.known_to()
