"""Pools that are thrown together. A player with real dice is left to throw their own."""

from __future__ import annotations

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.resolver import Choice, Decision, Id, Message, Model, Table, piece
from systems.skull_and_bones.character import ActorParams, Character, found
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.rolls import Roll
from systems.skull_and_bones.system import Options, resolver

TO_THROW = Message("skull_and_bones.to_throw", _("The table waits for the dice of {name}."))
THROW = Message("skull_and_bones.throw", _("Throw the dice"))


class Contest(Roll):
    thrown: bool = False
    """Everyone has declared, and the dice have been called for."""
    throwers: list[str] = []
    """The characters whose dice are still to come."""
    typists: list[str] = []
    """The players who were using real dice when they last acted on this roll."""

    def throw_pool(self, table: Table[Options], character: Character) -> list[Hand]:
        raise NotImplementedError

    def compare(self, table: Table[Options]) -> None:
        """Once the last pool is on the table."""
        raise NotImplementedError

    def call_for_dice(self, table: Table[Options], throwers: Iterable[str]) -> None:
        self.thrown, self.throwers = True, list(throwers)
        characters = found(table, self.throwers)
        # The caller's come first: after the first die that is not theirs, the server rolls the rest.
        player = "" if table.caller.is_gm else table.caller.id
        characters.sort(key=lambda each: each.owner != player)
        self.throw_for(table, [each for each in characters if each.owner == player or each.owner not in self.typists])

    def throw_for(self, table: Table[Options], characters: Iterable[Character]) -> None:
        for character in characters:
            self.throwers.remove(character.id)
            self.hands += self.throw_pool(table, character)
        if not found(table, self.throwers):
            self.throwers = []
            self.compare(table)

    def advance(self, table: Table[Options]) -> None:
        if self.throwers:  # the last of them may have been deleted
            self.throw_for(table, [])

    def in_turn(self, table: Table[Options]) -> list[Hand]:
        return [] if self.throwers else super().in_turn(table)

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self._ask_dice(each) for each in found(table, self.throwers)] or super().decisions(table)

    def _ask_dice(self, character: Character) -> Decision:
        choice = Choice(THROW(), "skull_and_bones.throw", {"roll": self.id, "actor": character.id})
        return Decision(f"throw-{character.id}", character, TO_THROW(name=character), [choice], "", essential=True)

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        if self.throwers and isinstance(decision.by, Character):
            self.throw_for(table, [decision.by])
        else:
            super().pass_up(table, decision)

    def proceed(self, table: Table[Options]) -> Model:
        self.typists = [each for each in self.typists if each != table.caller.id]
        if table.types_dice and not table.caller.is_gm:
            self.typists.append(table.caller.id)
        return super().proceed(table)


class ThrowParams(ActorParams):
    roll: Id = piece(Contest, _("Roll"))


@resolver.action(_("Throw the dice"), id="throw", help=_("For a shot, type first the coloured die, which can jam."))
def throw(table: Table[Options], params: ThrowParams) -> Model:
    """Throw a pool that was left to its player, because they use real dice."""
    contest = table.get(params.roll, Contest)
    contest.require(table, f"throw-{params.actor}")
    contest.throw_for(table, [table.get(params.actor, Character)])
    return contest.proceed(table)
