"""A roll that a Dream point may still change, and the standard test."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import Check, CheckParams, CheckResult, check_odds
from systems.arcane.economy import Pace, spend_action
from systems.arcane.fight import counted
from systems.arcane.outcomes import Outcome, face
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import Terms, characteristic_param, skill_param, threshold_of, trait_of
from systems.arcane.upkeep import sustain
from systems.resolver import (
    Choice,
    Decision,
    Message,
    Model,
    Odds,
    ShortText,
    Table,
    View,
    Waiting,
    field,
)

TESTS = Message("arcane.tests", _("{name} tests {trait}."))
TESTS_SOMETHING = Message("arcane.tests_something", _("{name} makes a test."))
STANDS_AT = Message("arcane.stands_at", _("{name} rolled {roll}: {outcome}."))
REROLL = Message("arcane.reroll", _("Reroll with a Dream point ({count} left)"))


class Roll(Waiting):
    check: Check = Check()
    spell: str = ""
    """What its caster starts keeping up if it succeeds."""
    settled: bool = False
    """Once it is off the table, tells a roll that stood from one that the GM cancelled."""
    overtaken: bool = False
    """A rescue, a resistance or a wound settled it, so its last word is an entry on which it still waited."""

    def checks(self, table: Table[Options]) -> Sequence[Check]:
        """Those that have been rolled, the one with most to gain from a reroll first."""
        return [self.check]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self.dream(table, check, content=self.succeeds(table)) for check in self.checks(table)]

    def dream(self, table: Table[Options], check: Check, *, content: bool) -> Decision:
        """Whoever is `content` may reroll too, but the pages do not stop to ask them."""
        character, outcome = check.character(table), check.outcome(table.options)
        may = character.dream_points and outcome is not Outcome.CRITICAL_FAILURE and not character.dead
        choice = Choice(REROLL(count=character.dream_points), "arcane.reroll", {"roll": self.id, "actor": check.actor})
        prompt = STANDS_AT(name=character, roll=face(check.roll, outcome), outcome=outcome)
        return Decision(check.actor, character, prompt, [choice] if may else [], unlikely=content)

    def rerolled(self, table: Table[Options]) -> None:
        """What a new face sets off."""

    def wants_answer(self, view: View[Options]) -> bool:
        """Whether someone else has yet to roll against it."""
        return False

    def succeeds(self, view: View[Options]) -> bool:
        return self.check.outcome(view.options).succeeds

    def result(self, view: View[Options]) -> Model:
        return self.check.result(view).model_copy(update={"spell": self.spell or None})

    def standing(self, table: Table[Options]) -> Model:
        return self.result(table)

    def settle(self, table: Table[Options]) -> Model:
        self.settled = True
        if self.succeeds(table):
            self.take_effect(table)
        return self.result(table)

    def take_effect(self, table: Table[Options]) -> None:
        if self.spell:
            sustain(table, self.check.character(table), self.spell)


@resolver.kind("test", pgettext_lazy("arcane", "Test"))
class PlainRoll(Roll):
    pass


def announce(table: Table[Options], character: Character, terms: Terms) -> None:
    """A skill is part of the sheet, so it is named only when everyone may read that."""
    trait = trait_of(character, terms).label
    if trait is None or (terms.skill and character.readers() != character.known_to()):
        table.say(TESTS_SOMETHING(name=character))
    else:
        table.say(TESTS(name=character, trait=trait))


class TestParams(CheckParams):
    skill: ShortText | None = skill_param(names_roll=True)
    characteristic: Characteristic | None = characteristic_param(Characteristic.PERCEPTION, names_roll=True)
    pace: Pace | None = field(
        None,
        _("Counts as an action"),
        none=_("It costs nothing"),
        when=lambda view, draft: bool(counted(view, draft.get("actor"))),
    )


def test_odds(view: View[Options], params: TestParams) -> Odds:
    return check_odds(view, threshold_of(view.get(params.actor, Character), params))


@resolver.action(pgettext_lazy("arcane", "Test"), id="test", result=CheckResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll a d100 at or under a characteristic, a skill, or half a characteristic for an innate skill."""
    character = table.get(params.actor, Character)
    check = Check.prepare(character, params)
    if params.pace:
        spend_action(table, character, params.pace)
    announce(table, character, params)
    return PlainRoll(check=check.throw(table)).proceed(table)
