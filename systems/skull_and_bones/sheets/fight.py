"""A fight's tracker: who is in it, on which side, and how far the round has got."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Message, Sheet, Table, Tracker, Waiting, Word
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.board import Board, HiddenFighter, places_of
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fighters import Fighter
from systems.skull_and_bones.system import resolver

NEW_ROUND = Message("skull_and_bones.new_round", _("Round {round} begins."), place="quiet")


class Stage(Word, code="skull_and_bones.Stage"):
    STANCES = "stances", pgettext_lazy("skull_and_bones", "Stances")
    ORDERS = "orders", pgettext_lazy("skull_and_bones", "Orders")
    DICE = "dice", pgettext_lazy("skull_and_bones", "Dice")


@resolver.kind("fight", pgettext_lazy("skull_and_bones", "Fight"))
class Fight(Tracker):
    most_fighters = 60
    public = ("stage", "roll", "places", "under_way")
    round_message = NEW_ROUND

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
        return [character for fighter, character in self.present(table) if fighter.in_party(character) == party]

    def standing(self, table: Table[Options], *, party: bool) -> list[Character]:
        return [each for each in self.side(table, party=party) if not each.down]

    def foes_of(self, table: Table[Options], character: Character) -> list[Character]:
        """Those who are still standing."""
        return self.standing(table, party=not self.fighter(character).in_party(character))

    def victors_over(self, table: Table[Options], foe: Character) -> list[str]:
        """The party, if this is a foe that was black when it joined."""
        fighter = next((each for each in self.fighters if each.id == foe.id), None)
        earned = fighter and fighter.black and not fighter.in_party(foe)
        return [each.id for each in self.side(table, party=True)] if earned else []

    def is_decided(self, table: Table[Options]) -> bool:
        """Whether one side has nobody left standing."""
        sides = (self.side(table, party=party) for party in (True, False))
        return any(side and all(each.down for each in side) for side in sides)

    def derive(self, table: Table[Options]) -> Board:
        everyone = table.find_all(self.fighter_ids(), Character)
        return Board(
            places=places_of(table, self.present(table), choosing=self.stage is Stage.STANCES),
            lurking=[HiddenFighter(id=each.id, name=each.name) for each in everyone if each.head.hidden],
            under_way=table.find(self.roll, Waiting) is not None,
        )
