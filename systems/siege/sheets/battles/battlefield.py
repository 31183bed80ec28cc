"""A battle read together with its units and heroes: who stands where, and with whom."""

from __future__ import annotations

from collections.abc import Collection
from itertools import product

from django.utils.translation import gettext

from systems.resolver import Refused, Sheet, View
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.aftermath import Conclusion, conclusion_of
from systems.siege.rules.battles.deployment import too_close
from systems.siege.rules.battles.movement import pace_of, reachable_squares
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Unit, load_units
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.rows import Champion, Troop
from systems.siege.sheets.battles.stored import Phase, StoredBattle


class Battlefield:
    """A unit that is deleted, hidden, destroyed or in reserve is not on the field, for anyone."""

    def __init__(self, view: View[Options], battle: StoredBattle) -> None:
        self.view, self.battle = view, battle
        self.units = {unit.id: unit for unit in load_units(view, [troop.unit for troop in battle.troops])}
        self.enrolled = [troop for troop in battle.troops if troop.unit in self.units]
        self.present: list[Troop] = []
        """Those of the enrolled that are on the field."""
        self._passable: dict[Speciality, list[str]] = {}
        self.refresh()

    @classmethod
    def of(cls, view: View[Options], key: str | None) -> Battlefield | None:
        """The unfinished battle that this unit or hero is in, if any."""
        for battle in view.all(StoredBattle):
            members = [*(troop.unit for troop in battle.troops), *(each.hero for each in battle.champions)]
            if battle.phase is not Phase.OVER and key in members and view.caller in battle.known_to():
                return cls(view, battle)
        return None

    @classmethod
    def holding(cls, view: View[Options], sheet: Sheet) -> Battlefield:
        """Like `of`, but refuses if there is none."""
        if battlefield := cls.of(view, sheet.id):
            return battlefield
        raise Refused(gettext("No battle involves {name}.").format(name=sheet.name))

    @classmethod
    def fought_by(cls, view: View[Options], sheet: Sheet) -> Battlefield:
        """Like `holding`, but also refuses until the fighting has begun."""
        battlefield = cls.holding(view, sheet)
        battlefield.battle.require_phase(Phase.FIGHTING)
        return battlefield

    def refresh(self) -> None:
        """Call it after a unit has entered or left the field."""
        placed = ((troop, self.unit(troop)) for troop in self.enrolled if troop.square)
        self.present = [troop for troop, unit in placed if unit.hit_points and not unit.head.hidden]

    def unit(self, troop: Troop) -> Unit:
        return self.units[troop.unit]

    def troops_of(self, side: Faction) -> list[Troop]:
        """Those on the field."""
        return [troop for troop in self.present if troop.side is side]

    def reserves_of(self, side: Faction) -> list[Troop]:
        """Those that have yet to take the field."""
        return [each for each in self.enrolled if each.side is side and not each.fought and self.unit(each).hit_points]

    def beaten(self) -> list[Faction]:
        """The sides with no unit left on the field or in reserve, in a battle that has not been ended for all that."""
        sides = Faction if self.battle.phase is Phase.FIGHTING else ()
        return [side for side in sides if not (self.troops_of(side) or self.reserves_of(side))]

    def outcome(self, beaten: Collection[Faction]) -> tuple[Conclusion, Faction | None]:
        """How the battle ends for these sides, and who wins."""
        fought = (troop for troop in self.enrolled if troop.fought and troop.side in beaten)
        conclusion = conclusion_of(survivors=any(self.unit(troop).hit_points for troop in fought))
        return conclusion, next((side for side in Faction if side not in beaten), None)

    def find(self, key: str | None) -> Troop | None:
        """This unit's part in the battle, on the field or not."""
        return next((troop for troop in self.enrolled if troop.unit == key), None)

    def enrolled_troop(self, key: str) -> Troop:
        """Like `find`, but refuses a unit that is not in the battle."""
        if troop := self.find(key):
            return troop
        raise Refused(gettext("This unit is not in the battle."))

    def troop(self, key: str | None) -> Troop:
        """Like `find`, but refuses a unit that is not on the field."""
        if troop := next((troop for troop in self.present if troop.unit == key), None):
            return troop
        raise Refused(gettext("This unit is not on the field."))

    def champion(self, hero: Hero) -> Champion:
        """The part of a hero who is in this battle."""
        return next(each for each in self.battle.champions if each.hero == hero.id)

    def champions(self) -> list[tuple[Champion, Hero]]:
        """The heroes who can still act."""
        return [(each, hero) for each in self.battle.champions if (hero := self._hero(each)) and hero.hit_points]

    def _hero(self, champion: Champion) -> Hero | None:
        hero = self.view.load(champion.hero)  # its name and role are in plain sight, whoever may read its sheet
        return hero if isinstance(hero, Hero) and not hero.head.deleted else None

    def roles_with(self, troop: Troop) -> set[HeroRole]:
        """Those of the heroes who have joined it, hidden or not."""
        return {hero.role for each, hero in self.champions() if each.unit == troop.unit}

    def heroes_with(self, troop: Troop) -> list[Hero]:
        """The heroes who have joined it, as far as the viewer knows."""
        return [
            hero for each, hero in self.champions() if each.unit == troop.unit and self.view.caller in hero.known_to()
        ]

    def doctor_for(self, troop: Troop) -> Hero | None:
        """A Doctor who could still undo its last loss."""
        linked = (hero for each, hero in self.champions() if each.unit == troop.unit and not each.power_used)
        return next((hero for hero in linked if hero.role is HeroRole.DOCTOR and troop.last_loss), None)

    def passable(self, troop: Troop) -> list[str]:
        """Where the terrain lets it stand."""
        speciality = self.unit(troop).speciality
        if speciality not in self._passable:
            self._passable[speciality] = self.battle.passable(speciality)
        return self._passable[speciality]

    def free_squares(self, mover: Troop) -> list[str]:
        """The passable squares that no other unit holds."""
        taken = {troop.square for troop in self.present if troop is not mover}
        return [square for square in self.passable(mover) if square not in taken]

    def clear_squares(self, troop: Troop) -> list[str]:
        """The free squares where it would clash with no enemy."""
        return [square for square in self.free_squares(troop) if not self.would_clash(troop, square)]

    def pace(self, troop: Troop) -> int:
        return pace_of(self.view.options, self.unit(troop).speciality, troop.marks)

    def moves(self, troop: Troop) -> list[str]:
        """Where it can move to, nearest first."""
        free, battle = self.free_squares(troop), self.battle
        return reachable_squares(troop.at, self.pace(troop), free, battle.width, battle.height)

    def _too_close(self, square: str, enemy_square: str) -> bool:
        return too_close(square, enemy_square, self.view.options)

    def would_clash(self, troop: Troop, square: str) -> bool:
        return any(self._too_close(square, enemy.at) for enemy in self.troops_of(troop.side.enemy))

    def clashes(self) -> list[tuple[Troop, Troop]]:
        """The pairs of enemies that are too close to start, the players' unit first."""
        pairs = product(self.troops_of(Faction.PLAYERS), self.troops_of(Faction.GM))
        return [(ally, foe) for ally, foe in pairs if self._too_close(ally.at, foe.at)]

    def toss_loser(self) -> Troop | None:
        """The unit that lost the last toss, while it has yet to move."""
        return next((troop for pair in self.clashes() for troop in pair if troop.unit == self.battle.giving_way), None)

    def should_give_way(self, troop: Troop) -> bool:
        """Whether it is in a clash, and has not just won the toss for it."""
        loser = self.toss_loser()
        won = loser is not None and loser.side is not troop.side and self._too_close(loser.at, troop.at)
        return self.would_clash(troop, troop.at) and not won
