"""Two characters against each other: they declare their Animus in order, roll, then activate in turn."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.resolver import Choice, Decision, Line, Message, Model, Table, field
from systems.skull_and_bones.actions.animus import offer_reward
from systems.skull_and_bones.actions.opposition.contests import Contest
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.rolls.pools import can_add_dice, pay_for, within_means
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES, Helper, Throw
from systems.skull_and_bones.actions.rolls.types import OPPOSITION, POWER
from systems.skull_and_bones.actions.rolls.waiting import Verdict
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.opposition import Winner, declaration_rank, winner_of, wins_ties
from systems.skull_and_bones.rules.rolls.pools import bought_dice
from systems.skull_and_bones.rules.rolls.successes import Outcome
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

TO_DECLARE = Message("skull_and_bones.to_declare", _("{name} is about to roll {attribute} against {rival}."))
TO_ANSWER = Message(
    "skull_and_bones.to_answer",
    lambda n: ngettext(
        "{name} is about to roll {attribute} against {rival}, who has bought {points} extra die.",
        "{name} is about to roll {attribute} against {rival}, who has bought {points} extra dice.",
        n,
    ),
    counts="points",
)
TO_RESIST = Message("skull_and_bones.to_resist", _("{name} is about to resist with {attribute}."))
GIVES_WAY = Message("skull_and_bones.gives_way", _("{name} gives way."), place="outcome", tone="bad")
AGAINST = Message("skull_and_bones.against", _("The other side has {successes}."))
DECLARE = Message("skull_and_bones.declare", _("Choose a talent or Animus…"))
PREVAILS = Message("skull_and_bones.prevails", _("{name} prevails."), place="outcome")
NOBODY_PREVAILS = Message("skull_and_bones.nobody_prevails", _("Nobody prevails."), place="outcome", tone="mixed")


class OpposedResult(Model):
    winner: Literal["attempt", "resistance"] | None = field(public=True)
    successes: int = field(public=True)
    opposing_successes: int = field(public=True)


class Side(Model):
    pool: Pool
    declared: bool = False
    power: int = 0
    """The dice that a demon's power brings with it."""
    black: bool = False
    """Besting this side earns Animus."""
    offers: list[str] = []
    """The characters who offered to help before its dice were thrown."""
    ticked: list[str] = []
    """The optional modifiers that were ticked for it."""
    casts: bool = False
    """It rolls for a power."""

    def character(self, table: Table[Options]) -> Character:
        return table.get(self.pool.actor, Character)


@resolver.kind("opposition", pgettext_lazy("skull_and_bones", "Opposition"))
class OpposedRoll(Contest):
    answer_key = "declare"

    sides: list[Side] = []
    """The attempt, then the resistance."""
    difficulty: int = 1
    helpers: list[Helper] = []
    """Those of the attempt."""
    veiled: bool = False
    """The attempt is the power of a demon in human form, so its victim cannot tell where it comes from."""

    @property
    def sides_in_sight(self) -> list[Side]:
        return self.sides[1:] if self.veiled else self.sides

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [side.pool.actor for side in self.sides_in_sight]

    def open_to_help(self) -> dict[str, list[str]]:
        yet_to_throw = (side for side in self.sides_in_sight if side.pool.actor not in self.successes())
        return super().open_to_help() | {side.pool.actor: side.offers for side in yet_to_throw}

    def taking_part(self) -> set[str]:
        declared = (each for side in self.sides for each in (side.pool.actor, *side.offers))
        return {*super().taking_part(), *declared, *(helper.actor for helper in self.helpers)}

    def in_order(self, table: Table[Options]) -> list[Side]:
        return sorted(self.sides, key=lambda side: declaration_rank(side.character(table).seems))

    def to_declare(self, table: Table[Options]) -> Side | None:
        """The side whose declaration is awaited. One with no talent and no dice to add is not asked."""
        for side in [] if self.thrown else self.in_order(table):
            character = side.character(table)
            if not side.declared and (character.talents or can_add_dice(character, side.pool.attribute)):
                return side
        return None

    def calls(self, table: Table[Options]) -> list[Decision]:
        if (side := self.to_declare(table)) is None:
            return []
        params = side.pool.model_dump(mode="json", include=set(Pool.model_fields)) | {"roll": self.id}
        choice = Choice(DECLARE(), "skull_and_bones.declare", params, dialog=True)
        prompt, decline = self._prompt(table, side), pgettext_lazy("skull_and_bones", "Roll as it is")
        return [Decision(self.answer_key, side.character(table), prompt, [choice], decline, essential=True)]

    def _prompt(self, table: Table[Options], side: Side) -> Line:
        character, attribute = side.character(table), side.pool.attribute
        if self.veiled:
            return TO_RESIST(name=character, attribute=attribute)
        first, second = self.in_order(table)
        rival = (first if side is second else second).character(table)
        if side is second and first.pool.animus:
            dice = bought_dice(first.pool.animus, table.options)
            return TO_ANSWER(name=character, attribute=attribute, rival=rival, points=dice)
        return TO_DECLARE(name=character, attribute=attribute, rival=rival)

    def answer_by_default(self, table: Table[Options]) -> None:
        if side := self.to_declare(table):
            side.declared = True

    def advance(self, table: Table[Options]) -> None:
        if not self.thrown and not self.to_declare(table):
            self.call_for_dice(table, (side.pool.actor for side in self.sides))

    def throw_pool(self, table: Table[Options], character: Character) -> list[Throw]:
        [side] = [each for each in self.sides if each.pool.actor == character.id]
        pool = within_means(character, side.pool)
        throw = Throw.of(pool, discreet=self.veiled and side is self.sides[0])
        throw.offers, side.offers = side.offers, []
        roll = POWER if side.casts else OPPOSITION
        return [throw.roll(table, roll, pay_for(table, roll, pool, side.power, ticked=side.ticked)).tell(table)]

    def compare(self, table: Table[Options]) -> None:
        self.hands.sort(key=lambda throw: throw.actor != self.sides[0].pool.actor)
        self.hands[0].helpers = [*self.helpers, *self.hands[0].helpers]

    def rivals(self, table: Table[Options], throw: Throw) -> list[Throw]:
        return [each for each in self.hands if each is not throw]

    def winner(self, table: Table[Options], successes: Mapping[str, int]) -> Winner:
        one, other = (side.character(table) for side in self.sides)
        tie = wins_ties(one.nature, other.nature)
        return winner_of(successes.get(one.id, 0), successes.get(other.id, 0), self.difficulty, tie_to_attempt=tie)

    def stakes(self, table: Table[Options], throw: Throw, successes: Mapping[str, int]) -> object:
        return self.winner(table, successes)

    def verdicts(self, table: Table[Options]) -> Iterator[Verdict]:
        """Whoever resists an unseen force has no target."""
        winner = self.winner(table, self.successes())
        of_a_power = Outcome.SUCCESS if winner is Winner.ATTEMPT else Outcome.FAILURE
        for throw in self.hands:
            rival = next((each.actor for each in self.rivals(table, throw) if not each.discreet), None)
            yield Verdict(throw, of_a_power if throw.made_for == POWER.id else winner, rival)

    def outlook(self, table: Table[Options], throw: Throw) -> Line:
        return AGAINST(successes=SUCCESSES(count=self.rivals(table, throw)[0].successes))

    def goal(self, table: Table[Options], throw: Throw) -> int:
        return max(self.difficulty, self.rivals(table, throw)[0].successes + 1)

    def standing(self, table: Table[Options]) -> OpposedResult:
        successes = self.successes()
        winner = Winner.NOBODY if self.throwers else self.winner(table, successes)
        attempt, resistance = (successes.get(side.pool.actor, 0) for side in self.sides)
        named: Any = None if winner is Winner.NOBODY else winner.value
        return OpposedResult(winner=named, successes=attempt, opposing_successes=resistance)

    def conclude(self, table: Table[Options]) -> None:
        attempt, resistance = (side.character(table) for side in self.sides)
        match self.winner(table, self.successes()):
            case Winner.NOBODY:
                table.say(NOBODY_PREVAILS())
            case Winner.ATTEMPT:
                table.say(GIVES_WAY(name=resistance) if self.veiled else PREVAILS(name=attempt))
            case Winner.RESISTANCE:
                table.say(PREVAILS(name=resistance))

    def land(self, table: Table[Options]) -> OpposedResult:
        if (winner := self.winner(table, self.successes())) is not Winner.NOBODY:
            won, lost = (self.hands[0], self.sides[1]) if winner is Winner.ATTEMPT else (self.hands[1], self.sides[0])
            if lost.black:
                offer_reward(table, lost.character(table), [each.actor for each in (won, *won.helpers)])
        return self.standing(table)
