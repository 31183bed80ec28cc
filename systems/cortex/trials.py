"""The plain test: two attributes, or an attribute and a skill, against a difficulty."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.dialogs import ActorParams, in_dialog
from systems.cortex.outcomes import Difficulty, Outcome, difficulty_field, grade, sum_of
from systems.cortex.pools import Effort, Pool, attribute_pool, skill_pool
from systems.cortex.rolls import Check, TestResult
from systems.cortex.rounds import require_able, take_action
from systems.cortex.system import Options, resolver
from systems.cortex.tracker import Fight
from systems.cortex.traits import Attribute, skill_choices, usual_attribute
from systems.resolver import Draft, Invalid, Line, Message, Model, Name, Odds, Table, View, field, odds_of, percent

TESTS = Message("cortex.tests", _("{name} makes a test."))
NO_ROLL = Message("cortex.no_roll", _("{name} needs no roll against {difficulty}: {outcome}"))
LADDER = Message("cortex.ladder", _("Chance to reach each difficulty: {chances}."))
RUNG = Message("cortex.rung", _("{difficulty} ({number}) {percent}%"))


def _usual_attribute(view: View[Options], draft: Draft) -> Attribute:
    character = in_dialog(view, draft) or Character()
    return usual_attribute(character.rating(draft.get("skill") or "").general)


def attribute_field(suggest: Callable[[View[Options], Draft], Attribute] = _usual_attribute) -> Any:
    return field(..., pgettext_lazy("cortex", "Attribute"), suggest=suggest)


def skill_field(**traits: Any) -> Any:
    def when(view: View[Options], draft: Draft) -> bool:
        return not draft.get("second_attribute")

    return field(
        None,
        pgettext_lazy("cortex", "Skill"),
        none=pgettext_lazy("cortex", "No skill"),
        choices=skill_choices,
        names_roll=True,
        when=when,
        **traits,
    )


class Traits(Model):
    attribute: Attribute = attribute_field()
    skill: Name | None = skill_field()
    second_attribute: Attribute | None = field(
        None, _("Second attribute"), none=_("None, or a skill"), when=lambda view, draft: not draft.get("skill")
    )

    def pool(self, options: Options, character: Character, given: Effort) -> Pool:
        if self.skill and self.second_attribute:
            raise Invalid(gettext("Roll a skill or a second attribute, not both."), field="second_attribute")
        if self.skill:
            return skill_pool(options, character, self.attribute, self.skill, given)
        return attribute_pool(character, [each for each in (self.attribute, self.second_attribute) if each], given)


def _is_fighting(view: View[Options], draft: Draft) -> bool:
    return Fight.of(view, in_dialog(view, draft)) is not None


def _is_their_turn(view: View[Options], draft: Draft) -> bool:
    character = in_dialog(view, draft)
    fight = Fight.of(view, character)
    return bool(character and fight and character.id in fight.acting and character.stance.round.left)


class Attempt(ActorParams):
    """A roll that, in a fight, may be one of the round's actions or a mere reaction."""

    takes_action: bool = field(
        False, _("It takes one of this round's actions"), when=_is_fighting, suggest=_is_their_turn
    )

    def doer(self, view: View[Options]) -> Character:
        character = view.get(self.actor, Character)
        require_able(view, character)
        if self.takes_action:
            take_action(view, character)
        return character


class Challenge(Model):
    difficulty: int = difficulty_field()
    routine: bool = field(
        False,
        _("Calm conditions: no roll if the skill's die is above the difficulty"),
        when=lambda view, draft: bool(draft.get("skill")) and not _is_fighting(view, draft),
    )


class TestParams(Effort, Attempt, Challenge, Traits):
    def is_automatic(self, pool: Pool, difficulty: int) -> bool:
        return self.routine and self.skill is not None and pool.parts[1].die.size > difficulty


def _ladder(pool: Pool, params: TestParams) -> Iterator[Line]:
    total = sum_of(pool.sides)
    for difficulty in Difficulty:
        odds = odds_of(Outcome, partial(grade, dice=len(pool.sides), difficulty=difficulty.number), total)
        chance = (
            Fraction(1)
            if params.is_automatic(pool, difficulty.number)
            else odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL]
        )
        yield RUNG(difficulty=difficulty, number=difficulty.number, percent=percent(chance))
        if not chance:
            return


def test_odds(view: View[Options], params: TestParams) -> Odds:
    pool = params.pool(view.options, params.doer(view), params)
    odds = pool.odds(view, params.difficulty)
    view.say(LADDER(chances=list(_ladder(pool, params))))
    if params.is_automatic(pool, params.difficulty):
        return {outcome: Fraction(outcome is Outcome.SUCCESS) for outcome in Outcome}
    return odds


@resolver.action(pgettext_lazy("cortex", "Test"), id="test", result=TestResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll an attribute with a skill or a second attribute. If `routine`, a good enough skill needs no roll."""
    character = params.doer(table)
    pool = params.pool(table.options, character, params)
    table.say(TESTS(name=character))
    if params.is_automatic(pool, params.difficulty):
        replace(pool, plot_points=0).tell(table)
        table.say(NO_ROLL(name=character, difficulty=params.difficulty, outcome=Outcome.SUCCESS))
        return TestResult(pool=[], total=None, outcome=Outcome.SUCCESS, difficulty=params.difficulty, automatic=True)
    return Check(throw=pool.throw(table), difficulty=params.difficulty).begin(table, character)
