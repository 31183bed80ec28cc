"""Rolls in which every side declares, and only then are all the pools thrown together."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Decision, Id, Message, Model, Opposed, Table, piece
from systems.skull_and_bones.actions.params import ActorParams
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.waiting import Roll
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

TO_THROW = Message("skull_and_bones.to_throw", _("{name}, it is your throw."))
THROW = Message("skull_and_bones.throw", _("Throw the dice"))


class Contest(Opposed, Roll):
    """Its `calls` ask for the declarations. A player with real dice is then left to throw their own."""

    has_forecast = False  # the other side may still reroll, and how a blow would land gives a disguised demon away

    thrown: bool = False
    """Everyone has declared, and the dice have been called for."""
    throwers: list[str] = []
    """The characters whose dice are still to come."""
    typists: list[str] = []
    """The players who were using real dice when they last acted on this roll."""

    def throw_pool(self, table: Table[Options], character: Character) -> list[Throw]:
        """Pays for and throws what this character has declared."""
        raise NotImplementedError

    def compare(self, table: Table[Options]) -> None:
        """Sets the throws against each other, once the last is on the table."""
        raise NotImplementedError

    def awaits_answer(self, table: Table[Options]) -> bool:
        return not self.thrown

    def call_for_dice(self, table: Table[Options], throwers: Iterable[str]) -> None:
        self.thrown, self.throwers = True, list(throwers)
        # The caller's come first: after the first die that is not theirs, the server rolls the rest.
        player = "" if table.caller.is_gm else table.caller.id
        characters = sorted(table.find_all(self.throwers, Character), key=lambda each: each.owner != player)
        self.throw_for(table, [each for each in characters if each.owner == player or each.owner not in self.typists])

    def throw_for(self, table: Table[Options], characters: Iterable[Character]) -> None:
        for character in characters:
            self.throwers.remove(character.id)
            self.hands += self.throw_pool(table, character)
        if not table.find_all(self.throwers, Character):
            self.throwers = []
            self.compare(table)

    def advance(self, table: Table[Options]) -> None:
        if self.throwers:  # the last of them may have been deleted
            self.throw_for(table, [])

    def in_turn(self, table: Table[Options]) -> list[Throw]:
        return [] if self.throwers else super().in_turn(table)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self._ask_dice(each) for each in table.find_all(self.throwers, Character)] or super().decisions(table)

    def _ask_dice(self, character: Character) -> Decision:
        choice = Choice(THROW(), "skull_and_bones.throw", {"roll": self.id, "actor": character.id})
        return Decision(f"throw-{character.id}", character, TO_THROW(name=character), [choice], "", essential=True)

    def take_default(self, table: Table[Options], decision: Decision) -> None:
        if self.throwers and isinstance(decision.by, Character):
            self.throw_for(table, [decision.by])
        else:
            super().take_default(table, decision)

    def proceed(self, table: Table[Options]) -> Model:
        self.typists = [each for each in self.typists if each != table.caller.id]
        if table.types_dice and not table.caller.is_gm:
            self.typists.append(table.caller.id)
        return super().proceed(table)


class ThrowParams(ActorParams):
    roll: Id = piece(Contest, _("Roll"))


@resolver.action(_("Throw the dice"), id="throw")
def throw_dice(table: Table[Options], params: ThrowParams) -> Model:
    """Throw a pool that was left to its player, because they use real dice."""
    contest = table.get(params.roll, Contest)
    contest.require(table, f"throw-{params.actor}")
    contest.throw_for(table, [table.get(params.actor, Character)])
    return contest.proceed(table)
