"""Spending a Dream point to roll again."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.characters import able_character
from systems.arcane.actions.opposition.rolls import OpposedResult, OpposedRoll
from systems.arcane.actions.params import ActorParams, event_param
from systems.arcane.actions.rescues.offers import withdraw_offers
from systems.arcane.actions.rolls.past_rolls import PastRoll, as_rolled
from systems.arcane.actions.rolls.plain import PlainRoll
from systems.arcane.actions.rolls.summaries import RollSummary
from systems.arcane.actions.rolls.throws import CheckResult, Throw
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.dream_points import REROLL_COST, can_reroll, can_reroll_npc, can_reroll_settled
from systems.arcane.rules.rescues import can_be_rescued
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.system import resolver
from systems.resolver import Forbidden, Id, Invalid, Message, Model, Refused, Table, View, Who, actor, find_named, piece

DREAMS = Message("arcane.dreams", _("{name} spends a Dream point."), place="told")
DREAMS_AT = Message("arcane.dreams_at", _("{name} spends {cost} Dream points."), place="told")


def _throw_again(table: Table[Options], throw: Throw) -> None:
    character, cost = throw.character(table), table.options[REROLL_COST]
    character.dream_points -= cost
    table.say(DREAMS(name=character) if cost == 1 else DREAMS_AT(name=character, cost=cost))
    throw.roll_die(table)


class RerollParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)


@resolver.action(_("Spend a Dream point"), id="reroll")
def reroll(table: Table[Options], params: RerollParams) -> Model:
    """Roll again, for a Dream point. `actor` says who, when the caller plays both sides; left out, the loser."""
    roll = table.get(params.roll, Roll)
    own = [
        each
        for each in roll.throws(table)
        if params.actor in (None, each.actor) and each.character(table).controlled_by(table.caller)
    ]
    if not own:
        raise Forbidden(gettext("That choice is someone else's."))
    undecided = {decision.key for decision in roll.open_decisions(table)}
    throw = next((each for each in own if each.actor in undecided), None)
    if throw is None:
        raise Refused(gettext("No Dream point can change this roll."))
    _throw_again(table, throw)
    roll.after_reroll(table)
    if not can_be_rescued(throw.outcome(table.options)):
        withdraw_offers(table, roll.id, throw.actor)
    return roll.proceed(table)


def can_reopen(view: View[Options], seq: int, origin: str, summary: RollSummary, character: Character) -> bool:
    """Whether a Dream point of this character can still change a test that has settled."""
    if not _may_reroll_side(summary, character, view.options) or is_noted(view, origin):
        return False
    spell_was_let_go = summary.spell and summary.succeeded and not _still_kept_up(view, summary)
    return not (spell_was_let_go or view.moved_on(seq, character))


def _may_reroll_side(summary: RollSummary, character: Character, options: Options) -> bool:
    """Its own standard test or, for an NPC, a resistance that was beaten."""
    if summary.mode is None:
        rule = can_reroll_settled if character.owner else can_reroll_npc
        return summary.attempt.actor == character.id and rule(character.dream_points, summary.attempt.outcome, options)
    beaten = summary.resistance if summary.succeeded and not character.owner else None
    return bool(beaten and beaten.actor == character.id and can_reroll(character.dream_points, beaten.outcome, options))


def _still_kept_up(view: View[Options], summary: RollSummary) -> bool:
    caster = view.find(summary.attempt.actor, Character)
    return bool(caster and find_named(caster.spells, summary.spell or ""))


def _reopen(table: Table[Options], past: PastRoll, seq: int, character: Character) -> None:
    if not can_reopen(table, seq, past.origin, past.summary, character):
        raise Refused(gettext("No Dream point can change this roll."))
    past.follow_up(table, FollowUp.REROLLED, character.id)
    withdraw_offers(table, past.origin)


class RerollSuccessParams(ActorParams):
    event: int = event_param()


@resolver.action(_("Reroll a success"), id="reroll_success", result=CheckResult, rolls=True)
def reroll_success(table: Table[Options], params: RerollSuccessParams) -> Model:
    """Spend a Dream point on a standard test that stands as a plain success, in hope of a wider margin.

    An NPC may reroll a plain failure too. It is too late once the turn has passed, or the character has rolled again.
    """
    past, character = PastRoll.at(table, params.event), able_character(table, params.actor)
    attempt = past.summary.attempt
    if attempt.actor != character.id:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    _reopen(table, past, params.event, character)
    roll = PlainRoll(check=as_rolled(attempt), spell=past.summary.spell or "", already_cast=past.summary.succeeded)
    _throw_again(table, roll.check)
    return roll.proceed(table)


@resolver.action(_("Reroll a resistance"), id="reroll_resistance", who=Who.GM, result=OpposedResult, rolls=True)
def reroll_resistance(table: Table[Options], params: RerollSuccessParams) -> Model:
    """Spend an NPC's Dream point on a resistance that was beaten, until play moves on."""
    past, character = PastRoll.at(table, params.event), able_character(table, params.actor)
    summary = past.summary
    if not (summary.mode and summary.target and summary.resistance):
        raise Refused(gettext("No Dream point can change this roll."))
    sides = [able_character(table, each).id for each in (summary.attempt.actor, summary.target, character.id)]
    _reopen(table, past, params.event, character)
    answer = as_rolled(summary.resistance)
    roll = OpposedRoll(
        mode=summary.mode,
        check=as_rolled(summary.attempt),
        target=summary.target,
        answer=answer,
        may_riposte=False,
        spell=summary.spell or "",
        already_cast=True,
        about=list(dict.fromkeys(sides)),
    )
    _throw_again(table, answer)
    return roll.proceed(table)
