"""A roll that may still be boosted, and the plain test."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import BOOST, ROLLED, Check, CheckParams, CheckResult, check_odds
from systems.chill.degrees import face
from systems.chill.payments import PAYMENT_HELP, TOKEN, Payment, actors_payments, free_boxes, pay
from systems.chill.sheet_parts import trait_choices
from systems.chill.system import Options, resolver
from systems.chill.tokens import Side, mark_degree, pool
from systems.chill.traits import Term, Trait
from systems.resolver import (
    Choice,
    Decision,
    Forbidden,
    Id,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    Table,
    View,
    Waiting,
    actor,
    field,
    piece,
)

TESTS = Message("chill.tests", _("{name} tests {trait}."))
TESTS_SOMETHING = Message("chill.tests_something", _("{name} makes a test."))
STANDS_AT = Message("chill.stands_at", _("{name} rolled {roll}: {degree}."))
BOOSTS = Message("chill.boosts", _("{name} adds 10 to the target."))
TOKEN_CHANGES = Message("chill.token_changes", _("Turn a token: {before} → {after}"))
BOX_CHANGES = Message("chill.box_changes", _("Tick a box: {before} → {after}"))
LAST_BOX_CHANGES = Message("chill.last_box_changes", _("Tick “{box}”: {before} → {after}"))


def paid_choices(table: Table[Options], character: Character, action: str, roll: str, **change: object) -> list[Choice]:
    """The same deed, paid with a token or with a box. Only a choice among several boxes takes a dialog."""
    params, boxes = {"roll": roll, "actor": character.id}, free_boxes(table, character)
    choices = [Choice(TOKEN_CHANGES(**change), action, params)] if pool(table).showing(Side.of(character)) else []
    if boxes:
        label = BOX_CHANGES(**change) if boxes[1:] else LAST_BOX_CHANGES(box=boxes[0].label, **change)
        choices.append(Choice(label, action, {**params, "pay": boxes[0].value}, dialog=len(boxes) > 1))
    return choices


class Roll(Waiting):
    """Tokens turn, and consequences land, only on the degree that it settles at."""

    check: Check = Check()

    def checks(self) -> Sequence[Check]:
        return [self.check]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        return [self.decision_on(table, check) for check in self.checks()]

    def decision_on(self, table: Table[Options], check: Check) -> Decision:
        character = check.character(table)
        prompt = STANDS_AT(name=character, roll=face(check.roll), degree=check.degree(table))
        return Decision(check.actor, character, prompt, self.choices(table, check))

    def choices(self, table: Table[Options], check: Check) -> list[Choice]:
        if not boost_could_matter(table, check):
            return []
        change = {"before": check.degree(table), "after": check.degree(table, 1)}
        return paid_choices(table, check.character(table), "chill.boost", self.id, **change)

    def decline(self, table: Table[Options], decision: Decision) -> None:
        kept_later = self.id and not any(line.code == ROLLED.code for line in table.lines)
        if kept_later and any(check.actor == decision.key for check in self.checks()):
            table.say(decision.prompt)  # its entry should say what stands
        super().decline(table, decision)

    def standing(self, table: Table[Options]) -> Model:
        return CheckResult(**self.check.facts(table))

    def settle(self, table: Table[Options]) -> Model:
        for check in self.checks():
            mark_degree(table, check.character(table), check.degree(table))
        return self.land(table)

    def land(self, table: Table[Options]) -> Model:
        return self.standing(table)


def boost_could_matter(table: Table[Options], check: Check) -> bool:
    allowed = table.options.boosts_per_test - check.boosts
    needed = next((n for n in range(1, allowed + 1) if check.degree(table, n) is not check.degree(table)), None)
    if needed is None:
        return False
    character = check.character(table)
    tokens = pool(table).showing(Side.of(character))
    return needed <= tokens or needed <= tokens + len(free_boxes(table, character))


def announce(table: Table[Options], character: Character, trait: Trait) -> None:
    """A specialisation's name is part of the sheet, so it is told only when everyone may read that."""
    if trait.specialisation and character.readers() != character.known_to():
        table.say(TESTS_SOMETHING(name=character))
    else:
        table.say(TESTS(name=character, trait=trait.label))


@resolver.kind("test", _("Test"))
class PlainRoll(Roll):
    pass


class TestParams(CheckParams):
    trait: Name = field(..., _("Trait"), choices=trait_choices)


def test_odds(view: View[Options], params: TestParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, character, character.trait(params.trait), params)


@resolver.action(_("Test"), id="test", result=CheckResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll a d100 against an attribute, a skill, a specialisation or `sense_unknown`."""
    character = table.get(params.actor, Character)
    trait = character.trait(params.trait)
    announce(table, character, trait)
    return PlainRoll(check=Check.prepare(table, character, trait, params).throw(table)).proceed(table)


class SpendParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    pay: Payment = field(TOKEN, _("Pay with"), help=PAYMENT_HELP, choices=actors_payments)


@resolver.action(_("Add 10 to the target"), id="boost")
def boost(table: Table[Options], params: SpendParams) -> Model:
    """Add 10 to the target of a roll that waits. `actor` says whose, when the caller plays both sides of it."""
    roll = table.get(params.roll, Roll)
    mine = [
        check
        for check in roll.checks()
        if params.actor in (None, check.actor) and check.character(table).controlled_by(table.caller)
    ]
    if not mine:
        raise Forbidden(gettext("That choice is someone else's."))
    check = next((each for each in mine if each.actor not in roll.declined and boost_could_matter(table, each)), None)
    if check is None:
        raise Refused(gettext("No boost can change this roll any more."))
    table.say(BOOSTS(name=check.character(table)))
    pay(table, check.character(table), params.pay)
    check.target, check.boosts = check.target.plus(BOOST, Term.BOOST), check.boosts + 1
    check.tell(table)
    return roll.proceed(table)
