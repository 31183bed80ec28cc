"""Surprise and reaction tests. Neither is an action, so a failed reaction does not halve them."""

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.actions.combat.rounds import lose_round
from systems.chill.actions.params import RollParams
from systems.chill.actions.requirements import require_able
from systems.chill.actions.rolls.throws import make_throw, throw_odds
from systems.chill.actions.rolls.types import REACTION, SURPRISE
from systems.chill.actions.rolls.waiting import Roll, RollResult
from systems.chill.options import Options
from systems.chill.rules.combat.reactions import (
    FAILED_REACTION_SHARE,
    REACTION_ATTRIBUTE,
    REACTIONS,
    SURPRISE_ATTRIBUTE,
    Reaction,
    is_frozen_by,
)
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import attribute_trait
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.chill.system import resolver
from systems.resolver import Message, Model, Odds, Refused, Table, View

STARTLED = Message("chill.startled", _("{name} risks being caught off guard."), place="told")
MAY_ACT = Message("chill.keeps_head", _("{name} keeps their head, and may act."), place="outcome", tone="good")
FROZEN = Message("chill.frozen", _("{name} freezes, and loses a round."), place="outcome", tone="bad")
REACTS = Message("chill.reacts", _("{name} tries to react."), place="told")
ACTS_AT_HALF = Message(
    "chill.off_balance", _("Too slow: {name} acts with halved ratings this round."), place="outcome", tone="bad"
)
ACTS_AT_SHARE = Message(
    "chill.hindered",
    _("Too slow: {name} acts with ratings at {share} per cent this round."),
    place="outcome",
    tone="bad",
)
ACTS_SIMULTANEOUSLY = Message(
    "chill.at_the_same_time", _("{name} may act at the same moment, or defend."), place="outcome", tone="good"
)
ACTS_FIRST = Message(
    "chill.first", _("{name} may act first, act at the same moment, or defend."), place="outcome", tone="good"
)


@resolver.kind("surprise", _("Surprise test"))
class SurpriseRoll(Roll):
    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.check.actor]

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        return is_frozen_by(degrees[0])

    def land(self, table: Table[Options]) -> Model:
        character = self.check.character(table)
        if is_frozen_by(self.check.degree(table.options)):
            character.round.frozen = True
            table.say(FROZEN(name=character))
        else:
            table.say(MAY_ACT(name=character))
        return self.standing(table)


def surprise_odds(view: View[Options], params: RollParams) -> Odds:
    trait = attribute_trait(view.options[SURPRISE_ATTRIBUTE])
    return throw_odds(view, SURPRISE, view.get(params.actor, Character), trait, params)


@resolver.action(_("Surprise test"), id="surprise", result=RollResult, odds=surprise_odds)
def surprise(table: Table[Options], params: RollParams) -> Model:
    """Roll reflexes. On a failure the character loses this round or, before a fight, its first."""
    character = table.get(params.actor, Character)
    table.say(STARTLED(name=character))
    trait = attribute_trait(table.options[SURPRISE_ATTRIBUTE])
    return SurpriseRoll(check=make_throw(table, SURPRISE, character, trait, params)).proceed(table)


@resolver.kind("reaction", _("Reaction test"))
class ReactionRoll(Roll):
    def waits_on(self, table: Table[Options]) -> list[str]:
        return [self.check.actor]

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        return table.options[REACTIONS][degrees[0]]

    def land(self, table: Table[Options]) -> Model:
        character = self.check.character(table)
        match table.options[REACTIONS][self.check.degree(table.options)]:
            case Reaction.ACTS_FIRST:
                character.round.ready = True
                table.say(ACTS_FIRST(name=character))
            case Reaction.ACTS_SIMULTANEOUSLY:
                character.round.ready = True
                table.say(ACTS_SIMULTANEOUSLY(name=character))
            case Reaction.ACTS_AT_HALF:
                character.round.halved = True
                share = table.options[FAILED_REACTION_SHARE]
                table.say(ACTS_AT_HALF(name=character) if share == 50 else ACTS_AT_SHARE(name=character, share=share))
            case Reaction.CANNOT_ACT:
                lose_round(table, character)
        return self.standing(table)


def react_odds(view: View[Options], params: RollParams) -> Odds:
    trait = attribute_trait(view.options[REACTION_ATTRIBUTE])
    return throw_odds(view, REACTION, view.get(params.actor, Character), trait, params)


@resolver.action(
    _("Reaction test"),
    id="react",
    help=_("Interrupt something that you can see coming. A success lets you defend."),
    result=RollResult,
    odds=react_odds,
)
def react(table: Table[Options], params: RollParams) -> Model:
    """Roll reflexes to interrupt something, once a round. A success allows a defence; a failure halves the round."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    if Fight.of(table, character):
        if character.round.reacted and not table.caller.is_gm:
            raise Refused(gettext("{name} has already tried to react this round.").format(name=character.name))
        character.round.reacted = True
    table.say(REACTS(name=character))
    trait = attribute_trait(table.options[REACTION_ATTRIBUTE])
    return ReactionRoll(check=make_throw(table, REACTION, character, trait, params)).proceed(table)
