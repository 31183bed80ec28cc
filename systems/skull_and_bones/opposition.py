"""Two characters against each other: they declare their Animus in order, roll, then activate in turn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Choice,
    Decision,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Odds,
    Refused,
    Sum,
    Table,
    View,
    Word,
    field,
    odds_of,
    piece,
)
from systems.skull_and_bones.animus import offer_reward
from systems.skull_and_bones.character import Character, found, opponents, require_able
from systems.skull_and_bones.contests import Contest
from systems.skull_and_bones.hands import SUCCESSES, Hand, Helper
from systems.skull_and_bones.helping import enlist, helpers_field
from systems.skull_and_bones.pools import POOL, Pool, bought, difficulty_field, has_options
from systems.skull_and_bones.successes import spread_of
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute

OPPOSES = Message("skull_and_bones.opposes", _("{attempt} is opposed by {resistance}: {needed} needed."))
TO_DECLARE = Message("skull_and_bones.to_declare", _("{name} is about to roll {attribute} against {rival}."))
TO_ANSWER = Message(
    "skull_and_bones.to_answer",
    _("{name} is about to roll {attribute} against {rival}, who has bought extra dice: {points}."),
)
TO_RESIST = Message("skull_and_bones.to_resist", _("{name} is about to resist with {attribute}."))
ASSAILED = Message("skull_and_bones.assailed", _("An unseen force bears down on {name}."))
GIVES_WAY = Message("skull_and_bones.gives_way", _("{name} gives way."))
AGAINST = Message("skull_and_bones.against", _("The other side has {successes}."))
DECLARE = Message("skull_and_bones.declare", _("Choose a talent or Animus…"))
PREVAILS = Message("skull_and_bones.prevails", _("{name} prevails."))
NOBODY_PREVAILS = Message("skull_and_bones.nobody_prevails", _("Nobody prevails."))


class Winner(Word, code="skull_and_bones.Winner"):
    ATTEMPT = "attempt", pgettext_lazy("skull_and_bones", "The attempt wins"), "good"
    NOBODY = "nobody", pgettext_lazy("skull_and_bones", "Nobody wins"), "mixed"
    RESISTANCE = "resistance", pgettext_lazy("skull_and_bones", "The resistance wins"), "bad"


def winner_of(attempt: int, resistance: int, difficulty: int, *, tie_to_attempt: bool) -> Winner:
    if max(attempt, resistance) < difficulty:
        return Winner.NOBODY
    return Winner.ATTEMPT if attempt > resistance or (attempt == resistance and tie_to_attempt) else Winner.RESISTANCE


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


@resolver.kind("opposition", pgettext_lazy("skull_and_bones", "Opposition"))
class Opposition(Contest):
    sides: list[Side] = []
    difficulty: int = 1
    helpers: list[Helper] = []
    veiled: bool = False
    """The attempt is the power of a demon in human form, so its victim cannot tell where it comes from."""

    @classmethod
    def between(
        cls, table: Table[Options], attempt: Pool, resistance: Pool, difficulty: int, *, veiled: bool = False
    ) -> Self:
        pools = {table.get(pool.actor, Character).id: pool for pool in (attempt, resistance)}
        one, other = characters = found(table, pools)
        needed = SUCCESSES(count=difficulty)
        table.say(OPPOSES(attempt=one, resistance=other, needed=needed), to=one.readers() if veiled else EVERYONE)
        if veiled:
            table.say(ASSAILED(name=other))
        sides = [
            Side(pool=pools[each.id], black=each.is_black, declared=_speaks_for(table, each, pools[each.id]))
            for each in characters
        ]
        return cls(sides=sides, difficulty=difficulty, about=list(pools), veiled=veiled)

    def in_order(self, table: Table[Options]) -> list[Side]:
        return sorted(self.sides, key=lambda side: table.get(side.pool.actor, Character).seems.rank)

    def to_declare(self, table: Table[Options]) -> Side | None:
        for side in [] if self.thrown else self.in_order(table):
            character = table.get(side.pool.actor, Character)
            if not side.declared and (character.talents or has_options(character, side.pool.attribute)):
                return side
        return None

    def decisions(self, table: Table[Options]) -> list[Decision]:
        if (side := self.to_declare(table)) is None:
            return super().decisions(table)
        other = next(each for each in self.sides if each is not side)
        character, attribute = table.get(side.pool.actor, Character), side.pool.attribute
        rival, spent = table.get(other.pool.actor, Character), other.pool.white + other.pool.black
        if self.veiled:
            prompt = TO_RESIST(name=character, attribute=attribute)
        elif spent and other is self.in_order(table)[0]:
            prompt = TO_ANSWER(name=character, attribute=attribute, rival=rival, points=spent)
        else:
            prompt = TO_DECLARE(name=character, attribute=attribute, rival=rival)
        params = side.pool.model_dump(mode="json", include=set(Pool.model_fields)) | {"roll": self.id}
        return [
            Decision(
                "declare",
                character,
                prompt,
                [Choice(DECLARE(), "skull_and_bones.declare", params, dialog=True)],
                pgettext_lazy("skull_and_bones", "Roll as it is"),
                essential=True,
            )
        ]

    def pass_up(self, table: Table[Options], decision: Decision) -> None:
        if side := self.to_declare(table):
            side.declared = True
        else:
            super().pass_up(table, decision)

    def advance(self, table: Table[Options]) -> None:
        if not self.thrown and not self.to_declare(table):
            self.call_for_dice(table, (side.pool.actor for side in self.sides))

    def throw_pool(self, table: Table[Options], character: Character) -> list[Hand]:
        [side] = [each for each in self.sides if each.pool.actor == character.id]
        pool = side.pool.within_means(character)
        hand = Hand.of(pool)
        hand.discreet = self.veiled and side is self.sides[0]
        hand.throw(table, pool.pay(table, side.power)).tell(table)
        return [hand]

    def compare(self, table: Table[Options]) -> None:
        self.hands.sort(key=lambda hand: hand.actor != self.sides[0].pool.actor)
        self.hands[0].helpers = self.helpers

    def rivals(self, table: Table[Options], hand: Hand) -> list[Hand]:
        return [each for each in self.hands if each is not hand]

    def winner(self, table: Table[Options], successes: Mapping[str, int]) -> Winner:
        one, other = found(table, (side.pool.actor for side in self.sides))
        tie = one.nature.rank > other.nature.rank
        return winner_of(successes.get(one.id, 0), successes.get(other.id, 0), self.difficulty, tie_to_attempt=tie)

    def stakes(self, table: Table[Options], hand: Hand, successes: Mapping[str, int]) -> object:
        return self.winner(table, successes)

    def outlook(self, table: Table[Options], hand: Hand) -> Line:
        return AGAINST(successes=SUCCESSES(count=self.rivals(table, hand)[0].successes))

    def goal(self, table: Table[Options], hand: Hand) -> int:
        return max(self.difficulty, self.rivals(table, hand)[0].successes + 1)

    def standing(self, table: Table[Options]) -> Model:
        successes = self.successes()
        winner = Winner.NOBODY if self.throwers else self.winner(table, successes)
        scores = [successes.get(side.pool.actor, 0) for side in self.sides]
        named: Any = None if winner is Winner.NOBODY else winner.value
        return OpposedResult(winner=named, successes=scores[0], opposing_successes=scores[1])

    def settle(self, table: Table[Options]) -> Model:
        if (winner := self.winner(table, self.successes())) is Winner.NOBODY:
            table.say(NOBODY_PREVAILS())
            return self.standing(table)
        won, lost = self.hands if winner is Winner.ATTEMPT else self.hands[::-1]
        if self.veiled and winner is Winner.ATTEMPT:
            table.say(GIVES_WAY(name=table.get(lost.actor, Character)))
        else:
            table.say(PREVAILS(name=table.get(won.actor, Character)))
        if self.sides[self.hands.index(lost)].black:
            offer_reward(table, table.get(lost.actor, Character), [each.actor for each in (won, *won.helpers)])
        return self.standing(table)


def _speaks_for(table: Table[Options], character: Character, pool: Pool) -> bool:
    """A player's Animus is theirs to declare, unless the GM has given it for them."""
    return character.owner == table.caller.id or (
        table.caller.is_gm and bool(not character.owner or pool.white or pool.black)
    )


class Resistance(Pool):
    actor: Id = piece(
        Character, _("Opposed by"), choices=lambda view, draft: opponents(view, draft.get("attempt", {}).get("actor"))
    )
    attribute: Attribute = field(
        ..., _("Who resists with"), public=True, suggest=lambda view, draft: Attribute.REACTIVE
    )


class OpposedParams(Model):
    attempt: Pool = field()
    resistance: Resistance = field()
    difficulty: int = difficulty_field(suggest=lambda view, draft: view.options.difficulties.easy)
    helpers: list[Id] = helpers_field()


def _dice(view: View[Options], params: OpposedParams, side: str) -> Sum:
    pool: Pool = getattr(params, side)
    try:
        return pool.dice(view.get(pool.actor, Character))
    except Invalid as problem:
        raise problem.under(side) from None


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    ranks, spreads = [], []
    for side in ("attempt", "resistance"):
        character, dice = view.get(getattr(params, side).actor, Character), _dice(view, params, side)
        view.say(POOL(name=character, pool=dice))
        ranks.append(character.nature.rank)
        spreads.append(spread_of(dice.total))
    return odds_of(
        Winner,
        lambda one, other: winner_of(one, other, params.difficulty, tie_to_attempt=ranks[0] > ranks[1]),
        *spreads,
    )


@resolver.action(pgettext_lazy("skull_and_bones", "Opposition"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Roll against someone. The winner has more successes, and reaches the difficulty. Ties go by nature."""
    attempt, resistance = params.attempt, params.resistance
    if resistance.actor in (attempt.actor, *params.helpers):
        raise Invalid(gettext("Choose someone else."), field="resistance.actor")
    require_able(table, table.get(attempt.actor, Character))
    if resistance.talent or resistance.stealth or any(resistance.spending().values()):
        table.require_control(table.get(resistance.actor, Character), field="resistance")
    _dice(table, params, "attempt")
    _dice(table, params, "resistance")
    opposition, helped = Opposition.between(table, attempt, resistance, params.difficulty), Hand.of(attempt)
    enlist(table, helped, params.helpers)
    opposition.helpers = helped.helpers
    return opposition.proceed(table)


class DeclareParams(Pool):
    roll: Id = piece(Opposition, _("Roll"))


@resolver.action(_("Declare the pool"), id="declare", result=OpposedResult)
def declare(table: Table[Options], params: DeclareParams) -> Model:
    """Give one's talent and Animus for an opposition. Whoever declares second may answer what the first has spent."""
    opposition, character = table.get(params.roll, Opposition), table.get(params.actor, Character)
    opposition.require(table, "declare")
    side = opposition.to_declare(table)
    if side is None or side.pool.actor != character.id:
        raise Refused(gettext("That choice is not open on this roll."))
    params.dice(character)
    side.pool, side.declared = Pool(**params.model_dump(exclude={"roll"})), True
    table.say(bought(character, params))
    first, second = opposition.in_order(table)
    if side is first and (params.white or params.black):
        second.declared = False
    return opposition.proceed(table)
