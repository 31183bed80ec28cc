"""A battle together with its units and heroes: who stands where, and what a blow does to them."""

from __future__ import annotations

from functools import cached_property
from itertools import product

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Refused, Sheet, View
from systems.siege.armies.abilities import Speciality
from systems.siege.armies.hero import Hero, HeroRole
from systems.siege.armies.unit import Unit, units_named
from systems.siege.battles.battle import Battle, Phase
from systems.siege.battles.squares import coordinates, distance, neighbours
from systems.siege.battles.troops import Champion, Faction, Loss, Mark, Marker, Troop
from systems.siege.system import Options

MARKED = Message("siege.marked", _("{name} · {mark}"))


class Battlefield:
    """A unit that is deleted, hidden, destroyed or in reserve is not on the field, for anyone."""

    def __init__(self, view: View[Options], battle: Battle) -> None:
        self.view, self.battle = view, battle
        self.units = {unit.id: unit for unit in units_named(view, [troop.unit for troop in battle.troops])}
        self.enrolled = [troop for troop in battle.troops if troop.unit in self.units]
        self.present: list[Troop] = []
        self.take_stock()

    @classmethod
    def around(cls, view: View[Options], key: str | None) -> Battlefield | None:
        """The unfinished battle that this unit or hero is in."""
        for battle in view.all(Battle):
            members = [*(troop.unit for troop in battle.troops), *(each.hero for each in battle.champions)]
            if battle.phase is not Phase.OVER and key in members and view.caller in battle.known_to():
                return cls(view, battle)
        return None

    @classmethod
    def fought_by(cls, view: View[Options], sheet: Sheet) -> Battlefield:
        ground = cls.around(view, sheet.id)
        if ground is None:
            raise Refused(gettext("{name} is not in a battle.").format(name=sheet.name))
        ground.battle.require_phase(Phase.FIGHTING)
        return ground

    def take_stock(self) -> None:
        """Call it after a unit has entered or left the field."""
        placed = ((troop, self.unit(troop)) for troop in self.enrolled if troop.square)
        self.present = [troop for troop, unit in placed if unit.hit_points and not unit.head.hidden]

    def unit(self, troop: Troop) -> Unit:
        return self.units[troop.unit]

    def of(self, side: Faction) -> list[Troop]:
        return [troop for troop in self.present if troop.side is side]

    def find(self, key: str | None) -> Troop | None:
        """On the field or not."""
        return next((troop for troop in self.enrolled if troop.unit == key), None)

    def member(self, key: str) -> Troop:
        if troop := self.find(key):
            return troop
        raise Refused(gettext("This unit is not in the battle."))

    def troop(self, key: str | None) -> Troop:
        if troop := next((troop for troop in self.present if troop.unit == key), None):
            return troop
        raise Refused(gettext("This unit is not on the field."))

    def hero(self, champion: Champion) -> Hero | None:
        hero = self.view.load(champion.hero)  # its name and role are in plain sight, whoever may read its sheet
        return hero if isinstance(hero, Hero) and not hero.head.deleted else None

    def champions(self) -> list[tuple[Champion, Hero]]:
        """Those who can still act."""
        return [(each, hero) for each in self.battle.champions if (hero := self.hero(each)) and hero.hit_points]

    def led_by(self, troop: Troop, role: HeroRole) -> bool:
        return any(each.unit == troop.unit and hero.role is role for each, hero in self.champions())

    def doctor_for(self, troop: Troop) -> Hero | None:
        """A Doctor who could still undo its last loss."""
        linked = (hero for each, hero in self.champions() if each.unit == troop.unit and not each.power_used)
        return next((hero for hero in linked if hero.role is HeroRole.DOCTOR and troop.last_loss), None)

    def leaders(self, troop: Troop) -> list[Hero]:
        """The heroes with it, as far as the viewer knows."""
        return [
            hero for each, hero in self.champions() if each.unit == troop.unit and self.view.caller in hero.known_to()
        ]

    @cached_property
    def _passable(self) -> dict[bool, list[str]]:
        return {afloat: self.battle.passable(afloat=afloat) for afloat in (False, True)}

    def passable(self, troop: Troop) -> list[str]:
        return self._passable[self.unit(troop).speciality is Speciality.NAVY]

    def free_squares(self, mover: Troop) -> list[str]:
        """Where it could stand, its own square included."""
        taken = {troop.square for troop in self.present if troop is not mover}
        return [square for square in self.passable(mover) if square not in taken]

    def clear_squares(self, troop: Troop) -> list[str]:
        return [square for square in self.free_squares(troop) if not self.in_contact(square, troop.side.enemy)]

    def line_up(self, troop: Troop) -> None:
        """Brings it on mid-way along its side's edge, the bottom one for the players, if there is room anywhere."""

        def remoteness(square: str) -> tuple[int, float]:
            x, y = coordinates(square)
            return -y if troop.side is Faction.PLAYERS else y, abs(x - (self.battle.width - 1) / 2)

        troop.square = min(self.clear_squares(troop) or self.free_squares(troop), key=remoteness, default=None)
        if troop.square:
            self.unit(troop).head.hidden = False
        self.take_stock()

    def pace(self, troop: Troop) -> int:
        usual: int = getattr(self.view.options.moves, self.unit(troop).speciality)
        return usual + (Mark.COVERED in troop.marks)

    def moves(self, troop: Troop) -> list[str]:
        """Where it can walk, nearest first. Units and impassable terrain bar the way."""
        free, reached, edge = set(self.free_squares(troop)) - {troop.at}, [], [troop.at]
        for _step in range(self.pace(troop)):
            around = (each for square in edge for each in neighbours(square, self.battle.width, self.battle.height))
            edge = [square for square in dict.fromkeys(around) if square in free]
            free -= set(edge)
            reached += edge
        return reached

    def in_contact(self, square: str, side: Faction) -> bool:
        """Whether a unit of that side is on this square, or next to it."""
        return any(distance(square, troop.at) <= 1 for troop in self.of(side))

    def clashes(self) -> list[tuple[Troop, Troop]]:
        pairs = product(self.of(Faction.PLAYERS), self.of(Faction.GM))
        return [(ally, foe) for ally, foe in pairs if distance(ally.at, foe.at) <= 1]

    def toss_loser(self) -> Troop | None:
        """The unit that lost the last toss, while it has yet to move."""
        return next(
            (troop for clash in self.clashes() for troop in clash if troop.unit == self.battle.giving_way), None
        )

    def mark(self, troop: Troop, mark: Mark) -> None:
        troop.unmark(mark)
        troop.markers.append(Marker(mark=mark, half=self.battle.half, step=self.battle.step))
        self.view.say(MARKED(name=self.unit(troop), mark=mark))

    def harm(self, troop: Troop, damage: int) -> int:
        """Temporary points go first. Returns the damage that told."""
        if not damage or {Mark.RALLIED, Mark.RETREATING} & set(troop.marks):
            return 0
        unit = self.unit(troop)
        shelter = min(damage, troop.shelter)
        guard = min(damage - shelter, troop.guard)
        troop.last_loss = Loss(shelter=shelter, guard=guard, hit_points=min(damage - shelter - guard, unit.hit_points))
        troop.shelter -= shelter
        troop.guard -= guard
        unit.suffer(troop.last_loss.hit_points)
        self.take_stock()
        return damage
