"""Spending a Dream point to roll again."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.upkeep import end_spell
from systems.arcane.actions.characters import able_character
from systems.arcane.actions.params import ActorParams, event_param
from systems.arcane.actions.rescues.offers import withdraw_offers
from systems.arcane.actions.rolls.past_rolls import PastRoll
from systems.arcane.actions.rolls.plain import PlainRoll
from systems.arcane.actions.rolls.throws import CheckResult, Throw
from systems.arcane.actions.rolls.waiting import Roll
from systems.arcane.options import Options
from systems.arcane.rules.dream_points import REROLL_COST, can_reroll_settled
from systems.arcane.rules.rescues import can_be_rescued
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.system import resolver
from systems.resolver import Forbidden, Id, Invalid, Message, Model, Refused, Table, actor, piece

DREAMS = Message("arcane.dreams", _("{name} spends a Dream point."))


def _throw_again(table: Table[Options], throw: Throw) -> None:
    character = throw.character(table)
    character.dream_points -= REROLL_COST
    table.say(DREAMS(name=character))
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
        withdraw_offers(table, roll.id, partner=throw.actor)
    return roll.proceed(table)


class RerollSuccessParams(ActorParams):
    event: int = event_param()


@resolver.action(_("Reroll a success"), id="reroll_success", result=CheckResult, rolls=True)
def reroll_success(table: Table[Options], params: RerollSuccessParams) -> Model:
    """Spend a Dream point on a standard test that stands as a plain success, in hope of a wider margin."""
    past, character = PastRoll.at(table, params.event), able_character(table, params.actor)
    attempt = past.summary.attempt
    if attempt.actor != character.id:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    allowed = past.summary.mode is None and can_reroll_settled(character.dream_points, attempt.outcome)
    if not allowed or is_noted(table, past.origin):
        raise Refused(gettext("No Dream point can change this roll."))
    past.follow_up(table, FollowUp.REROLLED, character.id)
    roll = PlainRoll(check=past.attempt_as_rolled(), spell=past.summary.spell or "")
    end_spell(table, character, roll.spell)
    _throw_again(table, roll.check)
    return roll.proceed(table)
