"""A fight's tracker: who is in it, on which side, and how far the round has got."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Refused, Sheet, Table, Tracker, View, Waiting, Word
from systems.skull_and_bones.board import Board, Lurker, places_of
from systems.skull_and_bones.character import Character, Condition, found
from systems.skull_and_bones.fighters import Fighter
from systems.skull_and_bones.moves import Deed
from systems.skull_and_bones.sheet_parts import Stance
from systems.skull_and_bones.stances import STANCE_DICE
from systems.skull_and_bones.system import Options, resolver


class Stage(Word, code="skull_and_bones.Stage"):
    STANCES = "stances", pgettext_lazy("skull_and_bones", "Stances")
    ORDERS = "orders", pgettext_lazy("skull_and_bones", "Orders")
    DICE = "dice", pgettext_lazy("skull_and_bones", "Dice")


@resolver.kind("fight", pgettext_lazy("skull_and_bones", "Fight"))
class Fight(Tracker):
    most_fighters = 60
    public = ("stage", "roll", "places", "under_way")

    stage: Stage = Stage.STANCES
    roll: str | None = None
    """The round under way."""
    fighters: list[Fighter] = []

    def fighter_ids(self) -> Collection[str]:
        return [fighter.id for fighter in self.fighters]

    def dismiss(self, table: Table[Options], character: Sheet) -> None:
        super().dismiss(table, character)
        self.fighters = [fighter for fighter in self.fighters if fighter.id != character.id]

    def present(self, table: Table[Options]) -> list[tuple[Fighter, Character]]:
        """The hidden sit out until they are revealed, since acting would give them away."""
        pairs = ((fighter, table.find(fighter.id, Character)) for fighter in self.fighters)
        return [(fighter, character) for fighter, character in pairs if character and not character.head.hidden]

    def fighter(self, character: Character) -> Fighter:
        self.require_fighter(character)
        return next(each for each in self.fighters if each.id == character.id)

    def side(self, table: Table[Options], *, party: bool) -> list[Character]:
        return [character for fighter, character in self.present(table) if fighter.of_the_party(character) == party]

    def foes_of(self, table: Table[Options], character: Character) -> list[Character]:
        """Those who are still standing."""
        party = self.fighter(character).of_the_party(character)
        return [each for each in self.side(table, party=not party) if not each.down]

    def victors_over(self, table: Table[Options], foe: Character) -> list[str]:
        """The party, if this is a foe that was black when it joined."""
        fighter = next((each for each in self.fighters if each.id == foe.id), None)
        earned = fighter and fighter.black and not fighter.of_the_party(foe)
        return [each.id for each in self.side(table, party=True)] if earned else []

    def is_decided(self, table: Table[Options]) -> bool:
        """Whether one side has nobody left standing."""
        sides = (self.side(table, party=party) for party in (True, False))
        return any(side and all(each.down for each in side) for side in sides)

    def derive(self, table: Table[Options]) -> Board:
        places = places_of(table, self.present(table), choosing=self.stage is Stage.STANCES)
        lurking = [Lurker(id=each.id, name=each.name) for each in found(table, self.fighter_ids()) if each.head.hidden]
        return Board(places=places, lurking=lurking, under_way=table.find(self.roll, Waiting) is not None)

    def page(self, view: View[Options]) -> dict[str, Any]:
        words = {each.value: each for each in (*Condition, *Deed, *Stance)}
        return {"words": words, "stages": list(Stage), "stances": list(STANCE_DICE), "sides": (True, False)}


def require_out_of_fight(table: Table[Options], character: Character) -> None:
    if Fight.of(table, character):
        raise Refused(gettext("In a fight, this takes the action: give it as your orders for the round."))


def take_the_action(table: Table[Options], character: Character) -> None:
    """In a fight, something that takes an action costs the next one whose dice have not been thrown."""
    if fight := Fight.of(table, character):
        if (fighter := fight.fighter(character)).action_taken or character.casting:
            raise Refused(gettext("{name} has already used this action.").format(name=character.name))
        fighter.action_taken = True
