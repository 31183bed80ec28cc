"""The simultaneous action: two characters act at the same moment, and at most one succeeds."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.opposition.contests import Contest
from systems.chill.actions.params import Circumstances, RollParams
from systems.chill.actions.requirements import require_able
from systems.chill.actions.rolls.throws import TARGET, Throw, prepare_throw, roll_throw, target_number
from systems.chill.actions.rolls.types import DEFENCE, OPPOSED
from systems.chill.options import Options
from systems.chill.rules.combat.defence import DODGE_SKILL
from systems.chill.rules.opposition import Winner, matching_trait, winner_odds, winner_of
from systems.chill.rules.rolls import Degree
from systems.chill.rules.traits import called_for
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import (
    Choice,
    Decision,
    Id,
    Message,
    Model,
    Name,
    Odds,
    Table,
    View,
    Word,
    field,
    piece,
    require_another,
)

OPPOSES = Message("chill.opposes", _("{name} and {opponent} act at the same moment."), place="told")
MUST_ANSWER = Message("chill.must_answer", _("{name} is up against {opponent}."))
MUST_ANSWER_SOMETHING = Message("chill.must_answer_something", _("{name} is up against something."))
CHOOSE_TRAIT = Message("chill.choose_trait", _("Choose a trait and roll"))
WINS = Message("chill.wins", _("{name} comes out on top."), place="outcome", tone="good")
LOSES = Message("chill.loses", _("{name} comes off worse."), place="outcome", tone="bad")
NOBODY_WINS = Message("chill.nobody_wins", _("Neither succeeds."), place="outcome", tone="mixed")


class OpposedResult(Model):
    winner: Winner | None = field(public=True)
    degree: Degree = field(public=True)
    opponent_degree: Degree | None = field(public=True)


@resolver.kind("opposed", _("Simultaneous action"))
class OpposedRoll(Contest):
    plainest: str = ""
    """The trait that the opponent rolls if nobody chooses one."""

    def waits_on(self, table: Table[Options]) -> list[str]:
        """The answer is rolled as the opponent stood at that moment, before anything else befalls them."""
        return [] if self.answer else [self.other]

    def calls(self, table: Table[Options]) -> list[Decision]:
        opponent = self.opponent(table)
        if opponent.dead:
            return []
        params = {"roll": self.id, "actor": opponent.id, "trait": self.plainest}
        choice = Choice(CHOOSE_TRAIT(), "chill.defend", params, dialog=True)
        rival = self.challenger(table)
        prompt = MUST_ANSWER(name=opponent, opponent=rival) if rival else MUST_ANSWER_SOMETHING(name=opponent)
        return [Decision(self.answer_key, opponent, prompt, [choice], _("Roll the same trait"))]

    def answer_by_default(self, table: Table[Options]) -> None:
        """A skill that the table has dropped meanwhile gives way to a dodge."""
        trait = self.opponent(table).find_trait(self.plainest) or called_for(DODGE_SKILL, table.options)
        roll_throw(table, self.prepare_answer(table, trait, Circumstances()))

    def winner(self, table: Table[Options]) -> Winner:
        """Nobody until the opponent has answered. One who is dead never will, and counts as having failed."""
        degree, answer = self.check.degree(table.options), self.answer_degree(table.options)
        if answer:
            return winner_of(degree, answer)
        return winner_of(degree, Degree.FAILURE) if self.opponent(table).dead else Winner.NOBODY

    def outcome(self, table: Table[Options], throw: Throw) -> Word:
        return self.winner(table) if throw is self.check else super().outcome(table, throw)

    def effect(self, table: Table[Options], degrees: Sequence[Degree]) -> object:
        """Once both have rolled, only who wins, and how well."""
        if self.answer is None:
            return degrees
        winner = winner_of(*degrees)
        return winner, {Winner.ACTOR: degrees[0], Winner.OPPONENT: degrees[1]}.get(winner)

    def standing(self, table: Table[Options]) -> OpposedResult:
        winner = self.winner(table)
        return OpposedResult(
            winner=None if winner is Winner.NOBODY else winner,
            degree=self.check.degree(table.options),
            opponent_degree=self.answer_degree(table.options),
        )

    def land(self, table: Table[Options]) -> OpposedResult:
        result = self.standing(table)
        winner = self.check.character(table) if result.winner is Winner.ACTOR else self.opponent(table)
        table.say(WINS(name=winner) if result.winner else NOBODY_WINS())
        if self.ambush and result.winner is Winner.ACTOR:  # the line above is hidden with its winner
            table.say(LOSES(name=self.opponent(table)), to=self.known_to())
        return result


class OpposedParams(RollParams):
    trait: Name = field(..., _("Trait"))
    opponent: Id = piece(Character, _("Opponent"))
    opponent_trait: Name | None = field(None, _("The opponent's trait"), none=_("Their choice"), decided_by="opponent")


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    options, character = view.options, view.get(params.actor, Character)
    trait = character.trait(params.trait)
    target = target_number(view, OPPOSED, character, trait, params)
    view.say(TARGET(target=target))
    opponent = view.get(params.opponent, Character)
    opponents_trait = opponent.trait(params.opponent_trait or matching_trait(trait), "opponent_trait")
    answer = target_number(view, DEFENCE, opponent, opponents_trait, Circumstances())
    return winner_odds(target.total, answer.total, options)


@resolver.action(_("Simultaneous action"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Two characters act at once. The better level of success wins; with equal levels, or two failures, nobody does.

    `opponent_trait` is for whoever plays the opponent to give. Left out, they are asked.
    """
    character, opponent = table.get(params.actor, Character), table.get(params.opponent, Character)
    require_another(character.id, opponent.id, field="opponent")
    require_able(table, character)
    trait = character.trait(params.trait)
    table.say(OPPOSES(name=character, opponent=opponent))
    throw = prepare_throw(table, OPPOSED, character, trait, params)
    roll = OpposedRoll(check=throw, other=opponent.id, plainest=matching_trait(trait))
    if params.opponent_trait:
        roll.prepare_answer(table, opponent.trait(params.opponent_trait, "opponent_trait"), Circumstances())
    return roll.start(table)
