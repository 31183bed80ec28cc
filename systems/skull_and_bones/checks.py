"""The plain test, and trying it again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    EVERYONE,
    Choice,
    Draft,
    Id,
    Message,
    Model,
    Name,
    Odds,
    Option,
    PastEvent,
    Refused,
    Table,
    View,
    Who,
    field,
)
from systems.skull_and_bones.character import ActorParams, Character, drafted, require_able
from systems.skull_and_bones.hands import SUCCESSES, Activator, Hand
from systems.skull_and_bones.helping import enlist, helpers_field
from systems.skull_and_bones.pools import POOL, Pool, Spending, difficulty_field
from systems.skull_and_bones.rolls import Roll
from systems.skull_and_bones.sheet_parts import Failure
from systems.skull_and_bones.successes import Outcome, chance, percent
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Leaning, Vice, Virtue

TESTS = Message("skull_and_bones.tests", _("{name} makes a test: {attribute}, {needed} needed."))
TRIES_AGAIN = Message("skull_and_bones.tries_again", _("{name} tries again: {needed} needed."))
VERDICT = Message("skull_and_bones.verdict", _("For {name}: {outcome}."))
WITH_ACTIVATION = Message(
    "skull_and_bones.with_activation", _("With the best free activation ({trait} {rating}): {percent}%.")
)
TRY_AGAIN = Message("skull_and_bones.try_again", _("Try again"))
RULE_OUT = Message("skull_and_bones.rule_out", _("Rule out a retry"))
RULED_OUT = Message("skull_and_bones.ruled_out", _("{name} gets no second try."))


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


def _attempt(character: Character, pool: Pool, difficulty: int) -> Failure:
    ability = Pool(actor=pool.actor, attribute=pool.attribute, talent=pool.talent).dice(character).total
    return Failure(
        attribute=pool.attribute, talent=pool.talent, stealth=pool.stealth, ability=ability, difficulty=difficulty
    )


class TestParams(Pool):
    difficulty: int = difficulty_field()
    helpers: list[Id] = helpers_field()
    sudden: bool = field(False, _("Too sudden to be tried again"), more=True)


@resolver.action(_("Test"), result=CheckResult, odds=lambda view, params: check_odds(view, params, params.difficulty))
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll an attribute and a talent. A 5 is one success and a 6 is two; `difficulty` is how many are needed."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    table.say(TESTS(name=character, attribute=params.attribute, needed=SUCCESSES(count=params.difficulty)))
    attempt = None if params.sudden else _attempt(character, params, params.difficulty)
    return PlainCheck(difficulty=params.difficulty, attempt=attempt).throw(table, params, params.helpers).proceed(table)


def _last_failure(view: View[Options], draft: Draft) -> Failure:
    character = drafted(view, draft)
    return (character and character.failure) or Failure()


def _untried(view: View[Options], draft: Draft) -> Sequence[Option]:
    character, tried = drafted(view, draft), _last_failure(view, draft).traits
    leanings = character.leanings() if character else []
    return [Option(each.trait.value, each.trait.label) for each in leanings if each.trait not in tried]


class RetryParams(ActorParams, Spending):
    difficulty: int | None = difficulty_field(None, suggest=lambda view, draft: _last_failure(view, draft).difficulty)
    trait: Name | None = field(None, _("Bring another virtue or vice to it"), choices=_untried)
    attribute: Attribute | None = field(None, help=_("That of the failed test. It only tells a form what to offer."))


def _fresh_leaning(character: Character, last: Failure, params: RetryParams) -> Leaning | None:
    if params.trait is None:
        return None
    trait = Virtue.named(params.trait) or Vice.named(params.trait)
    leaning = next((each for each in character.leanings() if each.trait is trait and trait not in last.traits), None)
    if leaning is None:
        raise Refused(gettext("Choose a virtue or a vice that has not been tried yet."), field="trait")
    if obstacle := Activator(gone_black=bool(params.black)).obstacle(character, leaning):
        raise Refused(obstacle, field="trait")
    return leaning


@resolver.action(
    _("Try again"),
    help=_("A retry needs an easier task, a better trait, more Animus than last time, or another virtue or vice."),
    result=CheckResult,
    rolls=True,
)
def retry(table: Table[Options], params: RetryParams) -> Model:
    """Retry the character's last failed test. A `trait` that justifies it is its free activation."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if (last := character.failure) is None:
        raise Refused(gettext("{name} has no failed test that can be tried again.").format(name=character.name))
    pool = Pool(
        actor=character.id, attribute=last.attribute, talent=last.talent, stealth=last.stealth, **params.spending()
    )
    attempt, leaning = (
        _attempt(character, pool, params.difficulty or last.difficulty),
        _fresh_leaning(character, last, params),
    )
    improved = attempt.difficulty < last.difficulty or attempt.ability > last.ability
    if not (improved or leaning or params.white + params.black > last.animus):
        raise Refused(gettext("Nothing has changed since the last try."))
    attempt.traits = [*last.traits, *([leaning.trait.value] if leaning else [])]
    table.say(TRIES_AGAIN(name=character, needed=SUCCESSES(count=attempt.difficulty)))
    check = PlainCheck(difficulty=attempt.difficulty, attempt=attempt).throw(table, pool)
    [hand] = check.hands
    if leaning and not check.succeeded and hand.rerolled_by(hand, leaning):
        hand.activate(table, hand, leaning)
    return check.proceed(table)


@resolver.action(_("Rule out a retry"), who=Who.GM)
def rule_out_retry(table: Table[Options], params: ActorParams) -> None:
    """Decide that the character's last failed test cannot be tried again."""
    character = table.get(params.actor, Character)
    character.failure = None
    table.say(RULED_OUT(name=character))


@resolver.follow_up
def retry_on_offer(view: View[Options], event: PastEvent) -> list[Choice]:
    character = drafted(view, event.params)
    if character is None or character.failure is None or event.pending or event.result.get("succeeded") is not False:
        return []
    again = Choice(
        TRY_AGAIN(),
        "skull_and_bones.retry",
        {"actor": character.id, "attribute": character.failure.attribute.value},
        dialog=True,
    )
    return (
        [again, Choice(RULE_OUT(), "skull_and_bones.rule_out_retry", {"actor": character.id})]
        if view.caller.is_gm
        else [again]
    )
