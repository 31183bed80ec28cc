"""The plain test: an attribute, with a skill or a second attribute, against a difficulty."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.costs import roller_of
from systems.cortex.actions.params import Modifiers, RollerParams, TraitParams
from systems.cortex.actions.rolls.pools import Pool, trait_pool
from systems.cortex.actions.rolls.roll import Roll, RollResult
from systems.cortex.actions.rolls.types import TEST
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.rolls.outcomes import (
    Outcome,
    chance_of_success,
    named_difficulties,
    needs_no_roll,
    odds_against,
    usual_difficulty,
)
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import difficulty_field
from systems.cortex.system import resolver
from systems.resolver import EVERYONE, Line, Message, Model, Odds, Table, View, Word, field, given_or, percent

TESTS = Message("cortex.tests", _("{name} makes a test."), place="told", brief="{name} · {traits}")
ASKED_AS = Message("cortex.test_asked", "{named}")
NO_ROLL = Message("cortex.no_roll", _("{name} needs no roll against {difficulty}: {outcome}"), place="outcome")
VERDICT = Message("cortex.verdict", _("{outcome} against {difficulty}."))
CHANCES = Message("cortex.ladder", _("Chance to reach each difficulty: {chances}."))
CHANCE = Message("cortex.rung", _("{difficulty} ({number}) {percent}%"))


class TestResult(RollResult):
    outcome: Outcome = field(public=True)
    difficulty: int = field(public=True)
    automatic: bool = field(False, public=True)


@resolver.kind("test", pgettext_lazy("cortex", "Test"))
class PlainRoll(Roll):
    """A roll against a difficulty."""

    has_criticals: ClassVar[bool] = True
    """Where a critical success is worth no more than a plain one, it is not told, nor are points offered for it."""

    difficulty: int = 0

    def to_reach(self) -> int:
        return self.difficulty

    @property
    def succeeds(self) -> bool:
        return self.throw.reaches(self.to_reach())

    def outcome(self, options: Options) -> Outcome:
        return self.throw.against(self.to_reach(), options)

    def final_outcome(self, table: Table[Options]) -> Word:
        return self.outcome(table.options)

    def verdict(self, table: Table[Options]) -> Line | Word:
        return Outcome.SUCCESS if self.succeeds and not self.has_criticals else self.outcome(table.options)

    def reading(self, table: Table[Options]) -> Line:
        return VERDICT(outcome=self.verdict(table), difficulty=self.to_reach())

    def standing(self, table: Table[Options]) -> Model:
        return TestResult(
            pool=self.throw.pool,
            total=self.throw.total,
            outcome=self.outcome(table.options),
            difficulty=self.to_reach(),
        )


class DifficultyParams(Model):
    difficulty: int = difficulty_field(term=True)
    routine: bool = field(False, _("Calm conditions: no roll if the skill's die is above the difficulty"), term=True)


class TestParams(Modifiers, RollerParams, DifficultyParams, TraitParams):
    pass


def _is_automatic(params: TestParams, pool: Pool, difficulty: int) -> bool:
    return params.routine and params.skill is not None and needs_no_roll(pool.parts[-1].die, difficulty)


def _odds(params: TestParams, pool: Pool, difficulty: int, options: Options) -> Odds:
    if _is_automatic(params, pool, difficulty):
        return {outcome: Fraction(outcome is Outcome.SUCCESS) for outcome in Outcome}
    return odds_against(pool.sides, difficulty, options)


def _chances(params: TestParams, pool: Pool, options: Options) -> Iterator[Line]:
    """The chance to reach each named difficulty, as far as the first that is out of reach."""
    for difficulty, number in named_difficulties(options):
        chance = chance_of_success(_odds(params, pool, number, options))
        yield CHANCE(difficulty=difficulty, number=number, percent=percent(chance))
        if not chance:
            return


def _headline(character: Character, pool: Pool) -> Line:
    """Its card names the traits, unless they are a secret."""
    if character.readers() != EVERYONE:
        return TESTS(name=character)
    return TESTS(name=character, traits=[part.label for part in pool.parts])


def test_odds(view: View[Options], params: TestParams) -> Odds:
    pool = trait_pool(view, TEST, roller_of(view, params), traits=params, modifiers=params)
    pool.explain(view)
    view.say(CHANCES(chances=list(_chances(params, pool, view.options))))
    return _odds(params, pool, given_or(params, "difficulty", usual_difficulty(view.options)), view.options)


@resolver.action(pgettext_lazy("cortex", "Test"), id="test", result=TestResult, odds=test_odds, asked_as=ASKED_AS)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll an attribute with a skill or a second attribute. If `routine`, a good enough skill needs no roll."""
    character, difficulty = roller_of(table, params), given_or(params, "difficulty", usual_difficulty(table.options))
    pool = trait_pool(table, TEST, character, traits=params, modifiers=params)
    table.say(_headline(character, pool))
    if _is_automatic(params, pool, difficulty):
        pool.without_plot_die().explain(table)
        table.say(NO_ROLL(name=character, difficulty=difficulty, outcome=Outcome.SUCCESS))
        return TestResult(pool=[], total=None, outcome=Outcome.SUCCESS, difficulty=difficulty, automatic=True)
    return begin(table, PlainRoll(throw=pool.throw(table), difficulty=difficulty), character)
