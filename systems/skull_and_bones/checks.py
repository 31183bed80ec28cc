"""The plain test."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Self

from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Id,
    Message,
    Model,
    Odds,
    Table,
    View,
    field,
)
from systems.skull_and_bones.character import Character, require_able
from systems.skull_and_bones.hands import SUCCESSES, Hand
from systems.skull_and_bones.helping import enlist, helpers_field
from systems.skull_and_bones.pools import POOL, Pool, difficulty_field
from systems.skull_and_bones.rolls import Roll
from systems.skull_and_bones.sheet_parts import Failure
from systems.skull_and_bones.successes import Outcome, chance, percent
from systems.skull_and_bones.system import Options, resolver

TESTS = Message("skull_and_bones.tests", _("{name} makes a test: {attribute}, {needed} needed."))
VERDICT = Message("skull_and_bones.verdict", _("For {name}: {outcome}."))
WITH_ACTIVATION = Message(
    "skull_and_bones.with_activation", _("With the best free activation ({trait} {rating}): {percent}%.")
)


class CheckResult(Model):
    faces: list[int] = field(public=True)
    successes: int = field(public=True)
    succeeded: bool = field(public=True)


class Check(Roll):
    """One hand against a difficulty."""

    difficulty: int = 1

    @property
    def succeeded(self) -> bool:
        return Outcome.of(self.hands[0].successes, self.difficulty) is Outcome.SUCCESS

    def throw(
        self, table: Table[Options], pool: Pool, helpers: Sequence[str] = (), power: int = 0, *, discreet: bool = False
    ) -> Self:
        hand = Hand.of(pool)
        hand.discreet = discreet
        enlist(table, hand, helpers)
        hand.throw(table, pool.pay(table, power)).tell(table)
        self.hands, self.about = [hand], [*self.about, pool.actor][::-1]
        return self

    def stakes(self, table: Table[Options], hand: Hand, successes: Mapping[str, int]) -> object:
        return Outcome.of(successes[hand.key], self.difficulty)

    def goal(self, table: Table[Options], hand: Hand) -> int:
        return self.difficulty

    def standing(self, table: Table[Options]) -> Model:
        return CheckResult(faces=self.hands[0].faces, successes=self.hands[0].successes, succeeded=self.succeeded)

    def settle(self, table: Table[Options]) -> Model:
        character = table.get(self.hands[0].actor, Character)
        outcome = Outcome.of(self.hands[0].successes, self.difficulty)
        table.say(VERDICT(name=character, outcome=outcome), to=self.hands[0].audience(table))
        self.land(table, character)
        return self.standing(table)

    def land(self, table: Table[Options], character: Character) -> None:
        """The consequences, where the rules know of any."""


@resolver.kind("test", _("Test"))
class PlainCheck(Check):
    attempt: Failure | None = None
    """What a retry would have to improve on. None if there can be no retry."""

    def land(self, table: Table[Options], character: Character) -> None:
        if table.audience.stored() != EVERYONE.stored() and character.owner:
            return  # a note on the sheet would tell everyone how a secret roll went
        character.failure = None
        if self.attempt and not self.succeeded:
            traits = list(dict.fromkeys([*self.attempt.traits, *self.hands[0].used]))
            character.failure = self.attempt.model_copy(update={"animus": self.hands[0].animus, "traits": traits})


def check_odds(view: View[Options], pool: Pool, difficulty: int) -> Odds:
    character = view.get(pool.actor, Character)
    dice = pool.dice(character)
    view.say(POOL(name=character, pool=dice))
    odds = chance(dice.total, difficulty)
    free = [each for each in character.leanings() if not Hand.of(pool).obstacle(character, each)]
    if best := max(free, key=lambda each: chance(dice.total, difficulty, each.rating), default=None):
        better = max(odds, chance(dice.total, difficulty, best.rating))
        view.say(WITH_ACTIVATION(trait=best.trait, rating=best.rating, percent=percent(better)))
    return {Outcome.SUCCESS: odds, Outcome.FAILURE: 1 - odds}


def attempt_of(character: Character, pool: Pool, difficulty: int) -> Failure:
    ability = Pool(actor=pool.actor, attribute=pool.attribute, talent=pool.talent).dice(character).total
    return Failure(
        attribute=pool.attribute, talent=pool.talent, stealth=pool.stealth, ability=ability, difficulty=difficulty
    )


class TestParams(Pool):
    difficulty: int = difficulty_field()
    helpers: list[Id] = helpers_field()
    sudden: bool = field(False, _("Too sudden to be tried again"), more=True)


@resolver.action(
    _("Test"), id="test", result=CheckResult, odds=lambda view, params: check_odds(view, params, params.difficulty)
)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll an attribute and a talent. A 5 is one success and a 6 is two; `difficulty` is how many are needed."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    table.say(TESTS(name=character, attribute=params.attribute, needed=SUCCESSES(count=params.difficulty)))
    attempt = None if params.sudden else attempt_of(character, params, params.difficulty)
    return PlainCheck(difficulty=params.difficulty, attempt=attempt).throw(table, params, params.helpers).proceed(table)
