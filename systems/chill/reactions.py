"""Surprise and reaction: the two tests of reflexes."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import Check, CheckParams, CheckResult, check_odds
from systems.chill.degrees import Degree
from systems.chill.resolve import CANNOT_ACT
from systems.chill.rolls import Roll
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight, require_able
from systems.chill.traits import COMMON_TRAITS, Attribute
from systems.resolver import Message, Model, Odds, Refused, Table, View

STARTLED = Message("chill.startled", _("{name} is taken by surprise."))
KEEPS_HEAD = Message("chill.keeps_head", _("{name} keeps their head, and may act."))
FROZEN = Message("chill.frozen", _("{name} is frozen for a round."))
REACTS = Message("chill.reacts", _("{name} tries to react."))
OFF_BALANCE = Message("chill.off_balance", _("Too slow: {name} acts at half this round."))
AT_THE_SAME_TIME = Message("chill.at_the_same_time", _("{name} may act at the same moment, or defend."))
FIRST = Message("chill.first", _("{name} may act first, act at the same moment, or defend."))

REFLEXES = COMMON_TRAITS[Attribute.REFLEXES]


def reflexes_odds(view: View[Options], params: CheckParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, character, REFLEXES, params, is_action=False)


@resolver.kind("surprise", _("Surprise test"))
class SurpriseRoll(Roll):
    def land(self, table: Table[Options]) -> Model:
        character, passed = self.check.character(table), self.check.degree(table).successes
        character.round.frozen |= not passed
        table.say((KEEPS_HEAD if passed else FROZEN)(name=character))
        return self.standing(table)


@resolver.action(_("Surprise test"), id="surprise", result=CheckResult, odds=reflexes_odds)
def surprise(table: Table[Options], params: CheckParams) -> Model:
    """Roll reflexes. On a failure the character loses this round or, before a fight, its first."""
    character = table.get(params.actor, Character)
    table.say(STARTLED(name=character))
    check = Check.prepare(table, character, REFLEXES, params, is_action=False)
    return SurpriseRoll(check=check.throw(table)).proceed(table)


@resolver.kind("reaction", _("Reaction test"))
class ReactionRoll(Roll):
    def land(self, table: Table[Options]) -> Model:
        character, degree = self.check.character(table), self.check.degree(table)
        if degree is Degree.FIASCO:
            character.round.frozen |= Fight.of(table, character) is not None
            table.say(CANNOT_ACT(name=character))
        elif degree is Degree.FAILURE:
            character.round.halved = True
            table.say(OFF_BALANCE(name=character))
        else:
            character.round.ready = True
            table.say((AT_THE_SAME_TIME if degree is Degree.MINOR else FIRST)(name=character))
        return self.standing(table)


@resolver.action(
    _("Reaction test"),
    id="react",
    help=_("Interrupt something that you can see coming. A success lets you defend."),
    result=CheckResult,
    odds=reflexes_odds,
)
def react(table: Table[Options], params: CheckParams) -> Model:
    """Roll reflexes to interrupt something, once a round. A success allows a defence; a failure halves the round."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if Fight.of(table, character):
        if character.round.reacted and not table.caller.is_gm:
            raise Refused(gettext("{name} has already tried to react this round.").format(name=character.name))
        character.round.reacted = True
    table.say(REACTS(name=character))
    check = Check.prepare(table, character, REFLEXES, params, is_action=False)
    return ReactionRoll(check=check.throw(table)).proceed(table)
