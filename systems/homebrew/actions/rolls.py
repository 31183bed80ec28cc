"""Making one of the game's rolls, answering one, and spending a gauge on it."""

from contextlib import suppress
from fractions import Fraction

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.homebrew.actions.contests import Answering
from systems.homebrew.actions.harm import MOVES, harmed_gauge
from systems.homebrew.actions.spends import purse, with_spend
from systems.homebrew.actions.throws import Throw, prepare, roll_named
from systems.homebrew.actions.waiting import OpenRoll, RollResult
from systems.homebrew.options import Game, Side
from systems.homebrew.rules.opposition import answering_roll, chance_of, compared_step, scores
from systems.homebrew.rules.rolls import deciding_formulas, of_the_target, outcome_odds
from systems.homebrew.sheets.characters import Character
from systems.homebrew.system import resolver
from systems.resolver import (
    Budget,
    Id,
    Invalid,
    Message,
    Missing,
    Model,
    Name,
    Odds,
    Refused,
    Table,
    TooCostly,
    View,
    actor,
    field,
    find_named,
    move_gauge,
    percent,
    piece,
    require_another,
)

AIMS = Message("homebrew.aims", _("The target is {name}."), place="working")
WINS = Message("homebrew.chance_to_win", _("Chance of beating {name}: {percent}%."))
SPENDS = Message("homebrew.spends", _("{name} spends {cost} {gauge}: {spend}."), place="told")


class Chosen(Model):
    trait: Name | None = field(
        None, pgettext_lazy("homebrew", "Trait"), none=_("No trait"), names_roll=True, public=True
    )
    inputs: dict[Name, int] = field(
        dict, _("Questions"), help=_("By name. One that is left out is at its start."), max_length=50, term=True
    )


class WhichRoll(Model):
    actor: Id = actor(Character, _("Character"))
    roll: Name = field(..., _("Roll"), public=True)


class RollParams(Chosen, WhichRoll):
    target: Id | None = piece(
        Character, pgettext_lazy("homebrew", "Target"), None, none=pgettext_lazy("homebrew", "No target")
    )


def _attempt(view: View[Game], params: RollParams, target: Character | None) -> tuple[Character, Throw]:
    roller, roll = view.get(params.actor, Character), roll_named(view.options, params.roll)
    if target is None and of_the_target(view.options, roll, deciding_formulas(roll)):
        raise Invalid(gettext("This roll needs a target."), field="target")
    if target and roll.compared:
        require_another(roller.id, target.id, field="target")
    return roller, prepare(view, roller, roll, params.trait, params.inputs, target)


def _odds(view: View[Game], throw: Throw, roller: Character, other: Character | None) -> Odds:
    """They would give away the other side's figures, if the outcome reads any."""
    throw.tell_terms(view, roller, other)
    if other and of_the_target(view.options, throw.roll, deciding_formulas(throw.roll)):
        view.get(other.id, Character)
    return outcome_odds(throw.roll, throw.steps())


def _say_chance(view: View[Game], side: Side, other: Character, attempt: Throw, answer: Throw) -> None:
    """If the attempt has been thrown, its score is known."""
    budget = Budget(share=0.5)
    step, answered = (compared_step(each.roll, attempt.roll) for each in (attempt, answer))
    with suppress(TooCostly):
        known = {attempt.thrown().totals.get(step, 0): Fraction(1)} if side is Side.TARGET else None
        attempts = known or scores(attempt.steps(), step, budget)
        chance = chance_of(side, attempt.roll, attempts, scores(answer.steps(), answered, budget), budget)
        view.say(WINS(name=other, percent=percent(chance)), to=other.readers())


def roll_odds(view: View[Game], params: RollParams) -> Odds:
    target = view.peek(params.target, Character)
    roller, attempt = _attempt(view, params, target)
    odds = _odds(view, attempt, roller, target)
    if target and attempt.roll.compared and view.caller in target.readers():
        with suppress(Refused), view.unexplained():
            answer = Answering(view, attempt, answering_roll(view.options, attempt.roll), target).prepare(None, {})
            _say_chance(view, Side.ACTOR, target, attempt, answer)
    return odds


@resolver.action(_("Roll"), id="roll", result=RollResult, odds=roll_odds)
def roll(table: Table[Game], params: RollParams) -> Model:
    """Make one of the game's rolls, by its name. Odds are keyed by the names of its outcomes.

    With a `target`, a roll that is opposed waits for their `answer`, and its damage comes off their gauge.
    """
    target = table.get(params.target, Character) if params.target else None
    roller, attempt = _attempt(table, params, target)
    table.secrecy.narrow_result_to(attempt.step_readers(roller, target))
    attempt.throw(table, roller)
    attempt.tell(table, roller, target)
    if target:
        table.say(AIMS(name=target), to=roller.known_to())
    opposed = answering_roll(table.options, attempt.roll) if target and attempt.roll.compared else None
    waiting = OpenRoll(
        sides=[attempt], target=params.target, harmed=harmed_gauge(table, attempt, target), answered_with=opposed
    )
    waiting.note_ambush(table, roller)
    return waiting.proceed(table)


class AnswerParams(Chosen):
    roll: Id = piece(OpenRoll, _("Roll"))


def answer_odds(view: View[Game], params: AnswerParams) -> Odds:
    waiting = view.peek(params.roll, OpenRoll)
    if waiting is None or waiting.head.deleted or not waiting.awaits_answer(view):
        raise Missing
    answering = waiting.answering(view)
    throw, target, roller = (
        answering.prepare(params.trait, params.inputs, view.ticked),
        answering.target,
        answering.roller,
    )
    odds = _odds(view, throw, target, roller)
    if view.caller in waiting.attempt.step_readers(roller, target):
        _say_chance(view, Side.TARGET, roller, waiting.attempt, throw)
    return odds


@resolver.action(pgettext_lazy("homebrew", "Answer"), id="answer", result=RollResult, odds=answer_odds)
def answer(table: Table[Game], params: AnswerParams) -> Model:
    """Make the target's side of an opposed roll. With no `trait`, it is the one used against them, or their best."""
    waiting = OpenRoll.to_answer(table, params.roll)
    waiting.answer(table, waiting.answering(table).prepare(params.trait, params.inputs, table.ticked))
    return waiting.proceed(table)


class SpendParams(Model):
    roll: Id = piece(OpenRoll, _("Roll"))
    actor: Id = actor(Character, _("Character"))
    spend: Name = field(..., _("What to buy"), public=True)


@resolver.action(_("Spend on the roll"), id="spend", result=RollResult, leaves_waiting=True)
def spend(table: Table[Game], params: SpendParams) -> Model:
    """Buy one of a waiting roll's `spends`, by its name: a reroll, or a bonus to a step. Each is bought once."""
    waiting = table.get(params.roll, OpenRoll)
    place = next((at for at, side in enumerate(waiting.sides) if side.roller == params.actor), -1)
    offered = [choice.params["spend"] for choice in waiting.require(table, waiting.key_of(place)).choices]
    throw = waiting.sides[place]
    bought = find_named(throw.roll.spends, params.spend)
    gauge = purse(table, throw, bought) if bought and bought.name in offered else None
    if not (bought and gauge):
        raise Refused(gettext("That choice is not open on this roll."))
    roller, other = waiting.facing(table, throw)
    left = move_gauge(table, roller, gauge, -bought.cost)
    table.say(SPENDS(name=roller, cost=bought.cost, gauge=gauge.name, spend=bought.name))
    table.say(MOVES(name=roller, gauge=gauge.name, before=gauge.value, after=left), to=roller.readers())
    waiting.sides[place] = throw = with_spend(throw, bought)
    throw.throw(table, roller)
    throw.tell(table, roller, other, terms=False, answers=place > 0)
    waiting.declined = [key for key in waiting.declined if key == waiting.answer_key]  # the other side may think again
    return waiting.proceed(table)
