"""The plain test: a trait, a d100, and a degree that the GM interprets."""

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.params import RollParams
from systems.chill.actions.rolls.throws import make_throw, throw_odds
from systems.chill.actions.rolls.types import TEST
from systems.chill.actions.rolls.waiting import Roll, RollResult
from systems.chill.options import Options
from systems.chill.rules.traits import Trait
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Message, Model, Name, Odds, Table, View, field

TESTS = Message("chill.tests", _("{name} tests {trait}."), place="told")
ASKED_AS = Message("chill.test_asked", "{named}")
TESTS_SOMETHING = Message("chill.tests_something", _("{name} makes a test."), place="told")


@resolver.kind("test", _("Test"))
class PlainRoll(Roll):
    """A roll with no consequence but the token that it may turn."""


def announce_test(table: Table[Options], character: Character, trait: Trait) -> None:
    """A specialisation's name is part of the sheet, so it is told only when everyone may read that."""
    if trait.is_specialisation and character.readers() != character.known_to():
        table.say(TESTS_SOMETHING(name=character))
    else:
        table.say(TESTS(name=character, trait=trait.label))


class TestParams(RollParams):
    trait: Name = field(..., _("Trait"))


def test_odds(view: View[Options], params: TestParams) -> Odds:
    character = view.get(params.actor, Character)
    return throw_odds(view, TEST, character, character.trait(params.trait), params)


@resolver.action(_("Test"), id="test", result=RollResult, odds=test_odds, asked_as=ASKED_AS)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll a d100 against an attribute, a skill, a specialisation or `sense_unknown`."""
    character = table.get(params.actor, Character)
    trait = character.trait(params.trait)
    announce_test(table, character, trait)
    return PlainRoll(check=make_throw(table, TEST, character, trait, params)).proceed(table)
