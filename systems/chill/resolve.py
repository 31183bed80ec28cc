"""Resolve tests, and buying their trauma down."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, CheckResult, check_odds
from systems.chill.degrees import Degree
from systems.chill.payments import pay
from systems.chill.rolls import Roll, SpendParams, paid_choices
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight
from systems.chill.tracks import Trauma
from systems.chill.traits import COMMON_TRAITS, Attribute
from systems.chill.traumas import scar
from systems.resolver import Choice, Message, Model, Odds, Refused, Table, View, Word, field

FACES = Message("chill.faces", _("{name} tests their resolve. {kind}, at stake: {trauma}."))
NO_TRAUMA = Message("chill.no_trauma", _("no trauma"))
BOUGHT_DOWN = Message("chill.bought_down", _("{name} fights it down: {before} → {after}."))
HOLDS = Message("chill.holds", _("{name} holds firm: no trauma."))
CANNOT_ACT = Message("chill.cannot_act", _("{name} cannot act this round."))

WILLPOWER = COMMON_TRAITS[Attribute.WILLPOWER]
# A colossal success is not here: it leaves no trauma at all.
SHIFTS = {Degree.MAJOR: -2, Degree.MINOR: -1, Degree.FAILURE: 0, Degree.FIASCO: 1}


class Dread(Word, code="chill.Dread"):
    TERROR = "terror", _("Terror")
    HORROR = "horror", _("Horror")
    REVULSION = "revulsion", _("Revulsion")


class ResolveResult(CheckResult):
    trauma: Trauma | None = field(public=True)


@resolver.kind("resolve", _("Resolve test"))
class ResolveRoll(Roll):
    threat: Trauma = Trauma.SHAKEN
    bought: int = 0

    def due(self, table: Table[Options]) -> Trauma | None:
        degree = self.check.degree(table)
        rolled = self.threat.shifted(SHIFTS[degree]) if degree in SHIFTS else None
        return rolled.shifted(-self.bought) if rolled else None

    def choices(self, table: Table[Options], check: Check) -> list[Choice]:
        choices, due = super().choices(table, check), self.due(table)
        if due is None:
            return choices
        change = {"before": due, "after": due.shifted(-1) or NO_TRAUMA()}
        return [*choices, *paid_choices(table, check.character(table), "chill.buy_down", self.id, **change)]

    def standing(self, table: Table[Options]) -> ResolveResult:
        due, ticked = self.due(table), self.check.character(table).traumas
        return ResolveResult(**self.check.facts(table), trauma=due and tracks.landing(due, ticked, table.options))

    def land(self, table: Table[Options]) -> ResolveResult:
        result, due, character = self.standing(table), self.due(table), self.check.character(table)
        failed = not result.degree.successes
        if due is None:
            table.say(HOLDS(name=character))
        else:
            scar(table, character, due, twice=failed and character.collapsed)
        if failed:
            table.say(CANNOT_ACT(name=character))
            character.round.frozen |= Fight.of(table, character) is not None
        return result


class ResolveParams(CheckParams):
    kind: Dread = field(..., _("Cause"), public=True)
    trauma: Trauma = field(..., _("Trauma at stake"), public=True)


def resolve_odds(view: View[Options], params: ResolveParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, character, WILLPOWER, params, is_action=False)


@resolver.action(_("Resolve test"), id="resolve", result=ResolveResult, odds=resolve_odds)
def resolve(table: Table[Options], params: ResolveParams) -> Model:
    """Roll willpower against terror, horror or revulsion. The degree moves the trauma at stake up or down."""
    character = table.get(params.actor, Character)
    table.say(FACES(name=character, kind=params.kind, trauma=params.trauma))
    check = Check.prepare(table, character, WILLPOWER, params, is_action=False).throw(table)
    return ResolveRoll(check=check, threat=params.trauma).proceed(table)


@resolver.action(_("Lower the trauma"), id="buy_down", result=ResolveResult)
def buy_down(table: Table[Options], params: SpendParams) -> Model:
    """Take one level off the trauma of a resolve test that waits. It can be done again, at a token or box each."""
    roll = table.get(params.roll, ResolveRoll)
    roll.require(table, roll.check.actor)
    character, before = roll.check.character(table), roll.due(table)
    if before is None:
        raise Refused(gettext("There is no trauma left to lower."))
    roll.bought += 1
    table.say(BOUGHT_DOWN(name=character, before=before, after=roll.due(table) or NO_TRAUMA()))
    pay(table, character, params.pay)
    return roll.proceed(table)
