"""The battle's sheet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Audience, Id, Invalid, Model, Refused, Sheet, Table, View, Word, actor, field, piece
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import Unit
from systems.siege.battles.squares import LONGEST_SIDE, Square, coordinates, rows_of
from systems.siege.battles.terrain import Ground, Terrain
from systems.siege.battles.troops import Champion, Faction, Mark, Troop
from systems.siege.system import resolver

MOST_TROOPS = 200
MOST_TERRAIN = 50


class Phase(Word, code="siege.Phase"):
    TERRAIN = "terrain", pgettext_lazy("siege", "Placing the terrain")
    DEPLOYMENT = "deployment", pgettext_lazy("siege", "Secret deployment")
    CLASHES = "clashes", pgettext_lazy("siege", "Settling clashes")
    FIGHTING = "fighting", pgettext_lazy("siege", "Fighting")
    OVER = "over", pgettext_lazy("siege", "Over")


class Occasion(Word, code="siege.Occasion"):
    ASSAULT = "assault", pgettext_lazy("siege", "Assault")
    SORTIE = "sortie", pgettext_lazy("siege", "Sortie")


class Conclusion(Word, code="siege.Conclusion"):
    DESTRUCTION = "destruction", pgettext_lazy("siege", "Destruction")
    ROUT = "rout", pgettext_lazy("siege", "Rout")
    RETREAT = "retreat", pgettext_lazy("siege", "Retreat")
    CALLED = "called", pgettext_lazy("siege", "The GM's word")


class Turn(Model):
    """One order: what its unit may still do."""

    side: Faction = Faction.PLAYERS
    number: int = 1
    hero: Id | None = None
    unit: Id | None = None
    deeds: int = field(1, ge=0)
    abilities: int = field(1, ge=0)


class Counter(Model):
    """A unit as the board shows it to everyone."""

    unit: str
    name: str
    side: Faction
    speciality: Speciality
    square: str
    hit_points: int
    max_hit_points: int
    temporary_hit_points: int
    formation: Ability | None
    marks: list[Mark]
    ordered: bool


class BattleValues(Model):
    round: int
    commander: str | None = field(..., help=_("The name of the hero whose turn it is."))
    yours: bool = field(..., help=_("Whether the caller may give this turn's order."))
    awaited: bool = field(..., help=_("Whether the battle waits for the caller, in any phase."))
    counters: list[Counter]
    clashes: list[list[str]]


@resolver.kind("battle", pgettext_lazy("siege", "Battle"))
class Battle(Sheet):
    has_card = False

    width: int = field(5, pgettext_lazy("siege", "Width"), ge=2, le=LONGEST_SIDE)
    height: int = field(5, pgettext_lazy("siege", "Height"), ge=2, le=LONGEST_SIDE)
    quota: int = field(4, _("Terrain features to place"), ge=0, le=MOST_TERRAIN)
    terrain: list[Terrain] = field(list, pgettext_lazy("siege", "Terrain"), max_length=MOST_TERRAIN)
    weather: int = field(0, _("Bad weather: taken off every unit's rolls"), ge=0, le=10)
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
    shelved: bool = field(False, _("Put away"))

    @property
    def placing(self) -> Faction:
        """Whose turn it is to place terrain."""
        return Faction.GM if len(self.terrain) % 2 else Faction.PLAYERS

    @property
    def in_hand(self) -> bool:
        """Its end stays on show until the GM grants the ranks, or puts it away for later."""
        return self.phase is not Phase.OVER or not (self.rewarded or self.shelved)

    @property
    def verdict(self) -> str:
        if self.winner is None:
            return gettext("No victor")
        return gettext("The players win") if self.winner is Faction.PLAYERS else gettext("The players lose")

    def holds(self, square: str) -> bool:
        x, y = coordinates(square)
        return x < self.width and y < self.height

    def terrain_at(self, square: str | None) -> Terrain | None:
        return next((each for each in self.terrain if square in each.squares), None)

    def passable(self, *, afloat: bool) -> list[str]:
        """Every square that a unit could stand on, row by row. For a ship, a field with no water is open sea."""
        squares = [square for row in rows_of(self.width, self.height) for square in row]
        water = {square for each in self.terrain if each.kind is Ground.WATER for square in each.squares}
        if afloat and water:
            return [square for square in squares if square in water]
        barred = {square for each in self.terrain if each.impassable or afloat for square in each.squares}
        return [square for square in squares if square not in barred]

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
        """These may name hidden pieces. Players get the derived `counters` instead."""
        private = ("troops", "champions", "turn.hero", "turn.unit", "siege", "giving_way")
        return GM if path in private else self.known_to()

    def check_edit(self, table: Table[Any]) -> None:
        taken = [troop.square for troop in self.troops] + [each for part in self.terrain for each in part.squares]
        if not all(self.holds(square) for square in taken if square):
            raise Invalid(gettext("That would leave a unit or some terrain outside the field."))

    def derive(self, table: Table[Any]) -> BattleValues:
        from systems.siege.battles.board import battle_values  # which reads this sheet

        return battle_values(table, self)

    def page(self, view: View[Any]) -> dict[str, Any]:
        from systems.siege.battles.board import layout

        return layout(view, view.get(self.id, Battle))


class BattleParams(Model):
    battle: Id = piece(Battle, pgettext_lazy("siege", "Battle"))


class SquareParams(BattleParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)
