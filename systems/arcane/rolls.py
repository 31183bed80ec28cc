"""A roll that a Dream point may still change, and the standard test."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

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
    Forbidden,
    Id,
    Message,
    Model,
    Odds,
    Refused,
    ShortText,
    Table,
    View,
    Waiting,
    actor,
    field,
    piece,
)

TESTS = Message("arcane.tests", _("{name} tests {trait}."))
TESTS_SOMETHING = Message("arcane.tests_something", _("{name} makes a test."))
STANDS_AT = Message("arcane.stands_at", _("{name} rolled {roll}: {outcome}."))
DREAMS = Message("arcane.dreams", _("{name} spends a Dream point."))
REROLL = Message("arcane.reroll", _("Reroll with a Dream point ({count} left)"))


class Roll(Waiting):
    check: Check = Check()
    spell: str = ""
    """What its caster starts keeping up if it succeeds."""
    settled: bool = False
    """Once it is off the table, tells a roll that stood from one that the GM cancelled."""

    def checks(self, table: Table[Options]) -> Sequence[Check]:
        """Those that have been rolled, the one with most to gain from a reroll first."""
        return [self.check]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self._dream(table, check) for check in self.checks(table)]

    def _dream(self, table: Table[Options], check: Check) -> Decision:
        character, outcome = check.character(table), check.outcome(table.options)
        may = character.dream_points and outcome is not Outcome.CRITICAL_FAILURE and not character.dead
        choice = Choice(REROLL(count=character.dream_points), "arcane.reroll", {"roll": self.id, "actor": check.actor})
        prompt = STANDS_AT(name=character, roll=face(check.roll, outcome), outcome=outcome)
        return Decision(check.actor, character, prompt, [choice] if may else [])

    def rerolled(self, table: Table[Options], check: Check) -> None:
        """What a new face sets off."""

    def caster(self, table: Table[Options]) -> Character:
        return self.check.character(table)

    def succeeds(self, table: Table[Options]) -> bool:
        return self.check.outcome(table.options).succeeds

    def standing(self, table: Table[Options]) -> Model:
        return self.check.result(table.options).model_copy(update={"spell": self.spell or None})

    def settle(self, table: Table[Options]) -> Model:
        self.settled = True
        if self.spell and self.succeeds(table):
            sustain(table, self.caster(table), self.spell)
        return self.standing(table)


@resolver.kind("test", pgettext_lazy("arcane", "Test"))
class PlainRoll(Roll):
    pass


def announce(table: Table[Options], character: Character, terms: Terms) -> None:
    """A skill is part of the sheet, so it is named only when everyone may read that."""
    if terms.skill and character.readers() != character.known_to():
        table.say(TESTS_SOMETHING(name=character))
    else:
        table.say(TESTS(name=character, trait=trait_of(character, terms).label))


class TestParams(CheckParams):
    skill: ShortText | None = skill_param(names_roll=True)
    characteristic: Characteristic | None = characteristic_param(Characteristic.PERCEPTION, names_roll=True)
    pace: Pace | None = field(
        None,
        _("Counts as an action"),
        help=_("With none, the test costs nothing."),
        when=lambda view, draft: bool(counted(view, draft.get("actor"))),
    )


def test_odds(view: View[Options], params: TestParams) -> Odds:
    return check_odds(view, threshold_of(view.get(params.actor, Character), params))


@resolver.action(pgettext_lazy("arcane", "Test"), result=CheckResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll a d100 at or under a characteristic, a skill, or half a characteristic for an innate skill."""
    character = table.get(params.actor, Character)
    check = Check.prepare(character, params)
    if params.pace:
        spend_action(table, character, params.pace)
    announce(table, character, params)
    return PlainRoll(check=check.throw(table)).proceed(table)


class RerollParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)


@resolver.action(_("Spend a Dream point"))
def reroll(table: Table[Options], params: RerollParams) -> Model:
    """Roll again, for a Dream point. `actor` says who, when the caller plays both sides; left out, the loser."""
    roll = table.get(params.roll, Roll)
    mine = [
        check
        for check in roll.checks(table)
        if params.actor in (None, check.actor) and check.character(table).controlled_by(table.caller)
    ]
    if not mine:
        raise Forbidden(gettext("That choice is someone else's."))
    undecided = {decision.key for decision in roll.open_decisions(table)}
    check = next((each for each in mine if each.actor in undecided), None)
    if check is None:
        raise Refused(gettext("No Dream point can change this roll."))
    character = check.character(table)
    character.dream_points -= 1
    table.say(DREAMS(name=character))
    check.roll = table.roll(100, by=character)
    check.tell(table)
    roll.rerolled(table, check)
    return roll.proceed(table)
