"""Two characters rolling against each other: simultaneous actions, and the answer to one or to an attack."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.checks import TARGET, Check, CheckParams, Circumstances, check_odds, target_number
from systems.chill.degrees import Degree, grade
from systems.chill.rolls import Roll, announce
from systems.chill.sheet_parts import drafted, trait_choices
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight, require_able
from systems.chill.traits import Skill, Trait, common_trait
from systems.resolver import (
    Choice,
    Decision,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Table,
    View,
    Word,
    actor,
    field,
    fold,
    in_play,
    odds_of,
    piece,
)

OPPOSES = Message("chill.opposes", _("{name} and {opponent} act at the same moment."))
MUST_ANSWER = Message("chill.must_answer", _("{name} is up against {opponent}."))
CHOOSE_TRAIT = Message("chill.choose_trait", _("Choose a trait and roll"))
WINS = Message("chill.wins", _("{name} prevails."))
NOBODY_WINS = Message("chill.nobody_wins", _("Neither succeeds."))

ANSWER = "answer"


class Contest(Roll):
    """A roll that a second character may answer with one of their own."""

    other: str = ""
    answer: Check | None = None

    def checks(self) -> Sequence[Check]:
        return [self.check, self.answer] if self.answer else [self.check]

    def decisions(self, table: Table[Options]) -> list[Decision]:
        call = None if self.answer else self.call_for_answer(table, table.get(self.other, Character))
        return [*([call] if call else []), *super().decisions(table)]

    def call_for_answer(self, table: Table[Options], other: Character) -> Decision | None:
        raise NotImplementedError

    def prepare_answer(self, table: Table[Options], trait: Trait, given: Circumstances) -> Check:
        return Check.prepare(table, table.get(self.other, Character), trait, given)


def likeliest_foe(view: View[Options], draft: Draft) -> str | None:
    """Someone of the other side who is still standing, and in the fight if there is one. Anyone can see as much."""
    character = drafted(view, draft)
    if character is None:
        return None
    standing = [each for each in in_play(view, Character) if not (each.down or each.head.hidden)]
    foes = [each for each in standing if each.for_a_player != character.for_a_player]
    foes.sort(key=lambda each: (not Fight.of(view, each), fold(each.name)))
    return foes[0].id if foes else None


class Winner(Word, code="chill.Winner"):
    ACTOR = "actor", _("You prevail"), "good"
    NOBODY = "nobody", _("Neither"), "mixed"
    OPPONENT = "opponent", _("They prevail"), "bad"


def winner_of(first: Degree, second: Degree) -> Winner:
    if first.successes == second.successes:
        return Winner.NOBODY
    return Winner.ACTOR if first.successes > second.successes else Winner.OPPONENT


class OpposedResult(Model):
    winner: Winner | None = field(public=True)
    degree: Degree = field(public=True)
    opponent_degree: Degree | None = field(public=True)


@resolver.kind("opposed", _("Simultaneous action"))
class OpposedRoll(Contest):
    plainest: str = ""
    """What the opponent rolls if nobody chooses: the skill or attribute behind the actor's trait."""

    def call_for_answer(self, table: Table[Options], other: Character) -> Decision | None:
        if other.dead:
            return None
        params = {"roll": self.id, "actor": other.id, "trait": self.plainest}
        prompt = MUST_ANSWER(name=other, opponent=self.check.character(table))
        choice = Choice(CHOOSE_TRAIT(), "chill.defend", params, dialog=True)
        return Decision(ANSWER, other, prompt, [choice], _("Roll the same trait"))

    def decline(self, table: Table[Options], decision: Decision) -> None:
        if decision.key == ANSWER and decision.by:
            trait = table.get(self.other, Character).trait(self.plainest)
            self.answer = self.prepare_answer(table, trait, Circumstances()).throw(table)
        super().decline(table, decision)

    def standing(self, table: Table[Options]) -> OpposedResult:
        degree, answered = self.check.degree(table), self.answer.degree(table) if self.answer else None
        unopposed = degree.successes and table.get(self.other, Character).dead
        winner = winner_of(degree, answered) if answered else Winner.ACTOR if unopposed else Winner.NOBODY
        return OpposedResult(
            winner=None if winner is Winner.NOBODY else winner, degree=degree, opponent_degree=answered
        )

    def land(self, table: Table[Options]) -> OpposedResult:
        result = self.standing(table)
        winner = self.check.actor if result.winner is Winner.ACTOR else self.other
        table.say(WINS(name=table.get(winner, Character)) if result.winner else NOBODY_WINS())
        return result


class OpposedParams(CheckParams):
    trait: Name = field(..., _("Trait"), choices=trait_choices)
    opponent: Id = piece(Character, _("Opponent"), suggest=likeliest_foe)
    opponent_trait: Name | None = field(
        None,
        _("The opponent's trait"),
        none=_("Their choice"),
        choices=partial(trait_choices, whose="opponent"),
        when=lambda view, draft: view.caller.is_gm,
    )


def _opposing_trait(view: View[Options], opponent: Character, name: str) -> Trait:
    if view.caller in opponent.readers():
        return opponent.trait(name, "opponent_trait")
    if trait := common_trait(name):  # naming a specialisation would tell whether they have it
        return trait
    raise Invalid(gettext("Name an attribute or a skill."), field="opponent_trait")


def _plainest(trait: Trait) -> str:
    return str(trait.skill or trait.label)


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    character = view.get(params.actor, Character)
    options, trait = view.options, character.trait(params.trait)
    target = target_number(options, character, trait, params)
    view.say(TARGET(target=target))
    mine, opponent = target.total, view.get(params.opponent, Character)
    theirs = opponent.target_for(_opposing_trait(view, opponent, params.opponent_trait or _plainest(trait)), options)
    against = theirs.total
    return odds_of(Winner, lambda a, b: winner_of(grade(a, mine, options), grade(b, against, options)), 100, 100)


@resolver.action(_("Simultaneous action"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Two characters act at once. The better level of success wins; with equal levels, or two failures, nobody does.

    With no `opponent_trait`, whoever plays the opponent chooses.
    """
    character, opponent = table.get(params.actor, Character), table.get(params.opponent, Character)
    if character is opponent:
        raise Invalid(gettext("Choose someone else."), field="opponent")
    require_able(table, character)
    trait = character.trait(params.trait)
    table.say(OPPOSES(name=character, opponent=opponent))
    roll = OpposedRoll(
        check=Check.prepare(table, character, trait, params), other=opponent.id, plainest=_plainest(trait)
    )
    if params.opponent_trait:
        their_trait = _opposing_trait(table, opponent, params.opponent_trait)
        roll.answer = roll.prepare_answer(table, their_trait, Circumstances())
    for check in roll.checks():
        check.throw(table)
    return roll.proceed(table)


class DefendParams(Circumstances):
    roll: Id = piece(Contest, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    trait: Name = field(Skill.MOVEMENT.value, _("Trait"), choices=trait_choices)


def defend_odds(view: View[Options], params: DefendParams) -> Odds:
    if params.actor is None:
        raise Invalid(gettext("This is required."), field="actor")
    character = view.get(params.actor, Character)
    return check_odds(view, character, character.trait(params.trait), params)


@resolver.action(_("Defend"), id="defend", odds=defend_odds)
def defend(table: Table[Options], params: DefendParams) -> Model:
    """Answer an attack, after a successful reaction or with a delayed action, or answer a simultaneous action."""
    roll = table.get(params.roll, Contest)
    roll.require(table, ANSWER)
    character = table.get(roll.other, Character)
    trait = character.trait(params.trait)
    announce(table, character, trait)
    roll.answer = roll.prepare_answer(table, trait, params).throw(table)
    return roll.proceed(table)
