"""Resolve tests, and lowering their trauma with tokens."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.combat.rounds import lose_round
from systems.chill.actions.harm.traumas import deal_trauma
from systems.chill.actions.params import RollParams
from systems.chill.actions.requirements import require_named
from systems.chill.actions.rolls.boosts import SpendParams
from systems.chill.actions.rolls.throws import Throw, make_throw, throw_odds
from systems.chill.actions.rolls.types import RESOLVE
from systems.chill.actions.rolls.waiting import Roll, RollResult
from systems.chill.actions.tokens.payments import can_pay, pay_several
from systems.chill.options import Options
from systems.chill.rules.harm.traumas import TRAUMAS, Trauma, ticks_extra_box
from systems.chill.rules.resolve import RESOLVE_ATTRIBUTE, RESOLVE_OUTCOMES, TraumaCause, trauma_due
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import attribute_trait
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import Choice, Message, Model, Odds, Refused, Table, View, field

TESTS_RESOLVE = Message(
    "chill.faces",
    _("{name} tests their resolve. {kind}, at stake: {trauma}."),
    place="told",
    sentences={
        TraumaCause.TERROR: _("{name} tests their resolve against terror. At stake: {trauma}."),
        TraumaCause.HORROR: _("{name} tests their resolve against horror. At stake: {trauma}."),
        TraumaCause.REVULSION: _("{name} tests their resolve against revulsion. At stake: {trauma}."),
    },
)
ASKED_AS = Message(
    "chill.resolve_asked",
    _("resolve against {kind}, with {trauma} at stake"),
    sentences={
        TraumaCause.TERROR: _("resolve against terror, with {trauma} at stake"),
        TraumaCause.HORROR: _("resolve against horror, with {trauma} at stake"),
        TraumaCause.REVULSION: _("resolve against revulsion, with {trauma} at stake"),
    },
)
NO_TRAUMA = Message("chill.no_trauma", _("no trauma"))
BOUGHT_DOWN = Message("chill.bought_down", _("{name} grits their teeth: {before} → {after}."), place="standing")
NOT_YET_DOWN = Message(
    "chill.not_yet_down", _("{name} fights it, but the box below is ticked: still {trauma}."), place="standing"
)
HOLDS = Message("chill.holds", _("{name} holds firm."), place="outcome", tone="good")


class ResolveResult(RollResult):
    trauma: Trauma | None = field(public=True)


@resolver.kind("resolve", _("Resolve test"))
class ResolveRoll(Roll):
    threat: Trauma = Trauma.SHAKEN
    """The trauma at stake."""
    bought: int = 0
    """How many tokens and boxes have been spent on lowering it."""

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.check.actor]

    def due(self, options: Options) -> Trauma | None:
        """The trauma that it deals as it stands, before a ticked box passes it up."""
        return trauma_due(self.threat, self.check.degree(options), options, tokens_spent=self.bought)

    def taken(self, table: Table[Options], degree: Degree | None = None, *, more_tokens: int = 0) -> Trauma | None:
        """The trauma that would truly land: as it stands, with another degree, or once more is spent."""
        degree = degree or self.check.degree(table.options)
        due = trauma_due(self.threat, degree, table.options, tokens_spent=self.bought + more_tokens)
        return TRAUMAS.level_taken(due, self.check.character(table).traumas, table.options) if due else None

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        return self.taken(table, degrees[0]), table.options[RESOLVE_OUTCOMES][degrees[0]].loses_round

    def price_of_relief(self, table: Table[Options]) -> int | None:
        """The fewest tokens or boxes that lower what lands, past the ticked boxes, if that many can be paid."""
        taken, counts = self.taken(table), range(1, len(Trauma) + 1)
        needed = next((count for count in counts if self.taken(table, more_tokens=count) is not taken), None)
        return needed if needed and can_pay(table, self.check.character(table), needed) else None

    def choices(self, table: Table[Options], throw: Throw) -> list[Choice]:
        choices = super().choices(table, throw)
        if (before := self.taken(table)) and (count := self.price_of_relief(table)):
            after, payer = self.taken(table, more_tokens=count) or NO_TRAUMA(), throw.character(table)
            choices += self.ways_to_pay(table, payer, "chill.buy_down", count, before=before, after=after)
        return choices

    def standing(self, table: Table[Options]) -> ResolveResult:
        return ResolveResult(**self.result_fields(table), trauma=self.taken(table))

    def land(self, table: Table[Options]) -> ResolveResult:
        result = self.standing(table)  # before the box is ticked, which would move the result's trauma up
        character = self.check.character(table)
        if due := self.due(table.options):
            extra = ticks_extra_box(character.current_willpower, result.degree)
            deal_trauma(table, character, due, with_extra_box=extra)
        else:
            table.say(HOLDS(name=character))
        if table.options[RESOLVE_OUTCOMES][result.degree].loses_round:
            lose_round(table, character)
        return result


class ResolveParams(RollParams):
    kind: TraumaCause = field(..., _("Cause"), public=True, term=True)
    trauma: Trauma = field(..., _("Trauma at stake"), public=True, term=True)


def resolve_odds(view: View[Options], params: ResolveParams) -> Odds:
    trait = attribute_trait(view.options[RESOLVE_ATTRIBUTE])
    return throw_odds(view, RESOLVE, view.get(params.actor, Character), trait, params)


@resolver.action(_("Resolve test"), id="resolve", result=ResolveResult, odds=resolve_odds, asked_as=ASKED_AS)
def resolve(table: Table[Options], params: ResolveParams) -> Model:
    """Roll willpower against terror, horror or revulsion. The degree moves the trauma at stake up or down."""
    character = table.get(params.actor, Character)
    table.say(TESTS_RESOLVE(name=character, kind=params.kind, trauma=params.trauma))
    throw = make_throw(table, RESOLVE, character, attribute_trait(table.options[RESOLVE_ATTRIBUTE]), params)
    return ResolveRoll(check=throw, threat=params.trauma).proceed(table)


@resolver.action(_("Lower the trauma"), id="buy_down", result=ResolveResult)
def buy_down(table: Table[Options], params: SpendParams) -> Model:
    """Take one level off the trauma of a resolve test that waits, or `count` levels, at a token or box each."""
    roll = table.get(params.roll, ResolveRoll)
    roll.require(table, roll.check.actor)
    character, before = roll.check.character(table), roll.taken(table)
    require_named(character, params.actor)
    if before is None or roll.taken(table, more_tokens=params.count - 1) is None:
        raise Refused(gettext("There is no trauma left to lower."))
    if roll.price_of_relief(table) is None:
        raise Refused(gettext("The boxes below are ticked, and there is not enough left to get past them."))
    roll.bought += params.count
    after = roll.taken(table)
    lowered = BOUGHT_DOWN(name=character, before=before, after=after or NO_TRAUMA())
    table.say(NOT_YET_DOWN(name=character, trauma=before) if after is before else lowered)
    pay_several(table, character, params.pay, params.count)
    return roll.proceed(table)
