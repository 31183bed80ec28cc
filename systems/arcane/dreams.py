"""Spending a Dream point to roll again."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.checks import Check, CheckResult
from systems.arcane.economy import FighterParams
from systems.arcane.outcomes import Outcome
from systems.arcane.rescue_offers import withdraw_offers
from systems.arcane.rolls import PlainRoll, Roll
from systems.arcane.sequels import PastRoll, Sequel, event_param, noted
from systems.arcane.system import Options, resolver
from systems.arcane.upkeep import fade
from systems.resolver import Forbidden, Id, Invalid, Message, Model, Refused, Table, actor, piece

DREAMS = Message("arcane.dreams", _("{name} spends a Dream point."))


def _throw_again(table: Table[Options], check: Check) -> None:
    character = check.character(table)
    character.dream_points -= 1
    table.say(DREAMS(name=character))
    check.roll = table.roll(100, by=character)
    check.tell(table)


class RerollParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)


@resolver.action(_("Spend a Dream point"), id="reroll")
def reroll(table: Table[Options], params: RerollParams) -> Model:
    """Roll again, for a Dream point. `actor` says who, when the caller plays both sides; left out, the loser."""
    roll = table.get(params.roll, Roll)
    mine = [
        check
        for check in roll.checks(table)
        if params.actor in (None, check.actor) and check.character(table).controlled_by(table.caller)
    ]
    if not mine:
        raise Forbidden(gettext("That choice is someone else's."))
    undecided = {decision.key for decision in roll.open_decisions(table)}
    check = next((each for each in mine if each.actor in undecided), None)
    if check is None:
        raise Refused(gettext("No Dream point can change this roll."))
    _throw_again(table, check)
    roll.rerolled(table)
    if check.outcome(table.options) is not Outcome.FAILURE:
        withdraw_offers(table, roll.id, partner=check.actor)
    return roll.proceed(table)


class RerollSuccessParams(FighterParams):
    event: int = event_param()


@resolver.action(_("Reroll a success"), id="reroll_success", result=CheckResult, rolls=True)
def reroll_success(table: Table[Options], params: RerollSuccessParams) -> Model:
    """Spend a Dream point on a standard test that stands as a plain success, in hope of a wider margin."""
    past, character = PastRoll.at(table, params.event), table.get(params.actor, Character)
    character.require_alive()
    if past.recap.attempt.actor != character.id:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    plain_success = past.recap.mode is None and past.recap.attempt.outcome is Outcome.SUCCESS
    if not (plain_success and character.dream_points) or noted(table, past.origin):
        raise Refused(gettext("No Dream point can change this roll."))
    past.follow(table, Sequel.REROLLED, character.id)
    roll = PlainRoll(check=past.as_rolled(), spell=past.recap.spell or "")
    fade(table, character, roll.spell)
    _throw_again(table, roll.check)
    return roll.proceed(table)
