"""The standard test."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.action_system.spending import spend_action, tell_action_cost
from systems.arcane.actions.params import CheckParams, Terms
from systems.arcane.actions.rolls.thresholds import trait_of
from systems.arcane.actions.rolls.throws import CheckResult, modified_threshold, prepare_throw, throw_odds
from systems.arcane.actions.rolls.types import TEST
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.action_system import Pace
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Message, Model, Odds, ShortText, Table, View, field

TESTS = Message("arcane.tests", _("{name} tests {trait}."), place="told")
TESTS_SOMETHING = Message("arcane.tests_something", _("{name} makes a test."), place="told")


@resolver.kind("test", pgettext_lazy("arcane", "Test"))
class PlainRoll(Roll):
    """A roll that nobody resists."""


class TestParams(CheckParams):
    # Declared again for `names_roll`: a request for a test is met only by a test of the same trait.
    skill: ShortText | None = field(None, pgettext_lazy("arcane", "Skill"), none=_("No skill"), names_roll=True)
    characteristic: Characteristic | None = field(
        None, pgettext_lazy("arcane", "Characteristic"), none=_("No characteristic"), names_roll=True
    )
    pace: Pace | None = field(None, _("Counts as an action"), none=_("It costs nothing"), term=True)


def test_odds(view: View[Options], params: TestParams) -> Odds:
    character = view.get(params.actor, Character)
    odds = throw_odds(view, modified_threshold(view, TEST, character, params))
    if params.pace:
        tell_action_cost(view, character, params.pace)
    return odds


@resolver.action(pgettext_lazy("arcane", "Test"), id="test", result=CheckResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll a d100 at or under a characteristic, a skill, or half a characteristic for an innate skill."""
    character = table.get(params.actor, Character)
    throw = prepare_throw(table, TEST, character, params)
    if params.pace:
        spend_action(table, character, params.pace)
    _announce(table, character, params)
    return PlainRoll(check=throw.make(table)).proceed(table)


def _announce(table: Table[Options], character: Character, terms: Terms) -> None:
    """A skill is part of the sheet, so it is named only when everyone may read that."""
    trait = trait_of(character, terms).label
    if trait is None or (terms.skill and character.readers() != character.known_to()):
        table.say(TESTS_SOMETHING(name=character))
    else:
        table.say(TESTS(name=character, trait=trait))
