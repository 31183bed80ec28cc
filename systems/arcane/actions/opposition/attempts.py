"""The actions that name a resistance along with the attempt: the opposed test, and a resistance added after a test."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import spend_action, tell_action_cost
from systems.arcane.actions.characters import require_able
from systems.arcane.actions.opposition.contests import could_riposte
from systems.arcane.actions.opposition.rolls import OPPOSES, OpposedResult, OpposedRoll
from systems.arcane.actions.params import CheckParams, Terms, event_param
from systems.arcane.actions.rolls.past_rolls import PastRoll, as_rolled
from systems.arcane.actions.rolls.throws import THRESHOLD, Throw, prepare_throw
from systems.arcane.actions.rolls.types import OPPOSED, RESISTANCE
from systems.arcane.actions.rolls.usual_terms import best_defence, defence_with
from systems.arcane.options import Options
from systems.arcane.rules.action_system import ATTACK_PACES, Manner
from systems.arcane.rules.combat import Defence, defence_rolled_on
from systems.arcane.rules.opposition import ExpectedResistance, Mode, simplified_odds, verdict_odds
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import MAX_ROWS, Character
from systems.arcane.sheets.roll_notes import FollowUp, is_noted
from systems.arcane.system import resolver
from systems.resolver import (
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Refused,
    ShortText,
    Table,
    View,
    Who,
    field,
    piece,
    require_another,
)

THEIR_THRESHOLD = Message("arcane.their_threshold", _("{name} resists with {threshold}."))

MODE_HELP = _("Standard: the wider margin wins. Simplified: resist under the attempt's roll.")


class Resistance(Terms):
    """With no trait, it waits for whoever plays it. The other side may only propose a `characteristic`, to a player."""

    actor: Id = piece(Character, _("Who resists"))
    skill: ShortText | None = field(None, _("Skill to resist with"), none=_("No skill"), decided_by="actor")
    characteristic: Characteristic | None = field(None, _("Characteristic to resist with"), none=_("Their choice"))
    modifier: int = field(0, _("Circumstances of the resistance"), ge=-200, le=200, decided_by="actor")
    # With no label, these stay out of the form: with the trait left blank, the resister gets a full one.
    innate: bool = field(False, decided_by="actor")
    arcanes: list[Name] = field(list, max_length=MAX_ROWS, decided_by="actor")
    reputation: Name | None = field(None, decided_by="actor")
    fatigue: int = field(0, ge=0, le=100, decided_by="actor")
    under: int | None = field(None, ge=0, le=200, gm_only=True)
    defence: Defence | None = field(
        None, help=_("In combat. Left out, a roll on Agility dodges and any other parries."), decided_by="actor"
    )


@contextmanager
def _errors_under(param: str) -> Iterator[None]:
    """Puts what is refused on the fields of this nested param."""
    try:
        yield
    except Invalid as problem:
        raise problem.under(param) from None


def _roll_resisted_by(view: View[Options], mode: Mode, attempt: Throw, given: Resistance) -> OpposedRoll:
    """A roll, not yet begun, with its resistance planned if the caller plays the target and gave any terms."""
    target = view.get(given.actor, Character)
    require_another(attempt.actor, target.id, field="resistance.actor")
    require_able(target)
    against = given.characteristic or (None if mode is Mode.COMBAT else attempt.characteristic)
    roll = OpposedRoll(mode=mode, check=attempt, target=target.id, against=against)
    if given != Resistance(actor=given.actor) and target.controlled_by(view.caller):
        with _errors_under("resistance"):
            roll.planned = roll.prepare_answer(view, target, given, given.defence or best_defence(view, target))
        roll.defence = given.defence or defence_rolled_on(roll.planned.characteristic, view.options)
        if mode is Mode.COMBAT:
            roll.defence = defence_with(target, given, roll.defence)
    return roll


class OpposedParams(Model):
    mode: Mode = field(..., _("Kind of opposition"), help=MODE_HELP, public=True)
    attempt: CheckParams = field(...)
    resistance: Resistance = field(...)


def _prepare_attempt(view: View[Options], params: OpposedParams) -> Throw:
    with _errors_under("attempt"):
        return prepare_throw(view, OPPOSED, view.get(params.attempt.actor, Character), params.attempt)


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    attempt = _prepare_attempt(view, params)
    view.say(THRESHOLD(threshold=attempt.threshold))
    if params.mode is Mode.COMBAT:
        tell_action_cost(view, view.get(attempt.actor, Character), view.options[ATTACK_PACES][Manner.QUICK])
    if params.mode is Mode.SIMPLIFIED:
        modifier = _simplified_modifier(view, params.resistance)
        return simplified_odds(attempt.threshold.total, view.options, modifier=modifier)
    roll = _roll_resisted_by(view, params.mode, attempt, params.resistance)
    on_hit, on_miss = _expected_resistance(view, roll, hit=True), _expected_resistance(view, roll, hit=False)
    if on_hit:
        view.say(THEIR_THRESHOLD(name=view.get(roll.target, Character), threshold=on_hit.threshold))
    return verdict_odds(params.mode, attempt.threshold.total, view.options, on_hit=on_hit, on_miss=on_miss)


def _simplified_modifier(view: View[Options], given: Resistance) -> int:
    """The other sheet is read only if a house rule may depend on it, whether or not one applies."""
    if not RESISTANCE.has_modifiers(view):
        return 0
    return sum(each.amount for each in RESISTANCE.modifiers(view, view.get(given.actor, Character), ticked=()))


def _expected_resistance(view: View[Options], roll: OpposedRoll, *, hit: bool) -> ExpectedResistance | None:
    """What would be rolled against a hit or a miss, if anything."""
    target = view.get(roll.target, Character)
    defence = roll.defence if roll.planned else roll.default_defence(view, target, hit=hit)
    if defence is None or not roll.can_resist(view, target):
        return None
    answer = roll.planned or roll.prepare_answer(view, target, Terms(), defence)
    return ExpectedResistance(answer.threshold, may_riposte=could_riposte(view, target, defence))


@resolver.action(pgettext_lazy("arcane", "Opposed test"), id="opposed", result=OpposedResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """One character attempts and another resists. Under the action system, `combat` is a quick attack."""
    given, target = params.resistance, table.get(params.resistance.actor, Character)
    if given.characteristic and not target.owner:  # an NPC answers by itself, so a proposal would be the choice
        table.require_control(target, field="resistance.characteristic")
    roll = _roll_resisted_by(table, params.mode, _prepare_attempt(table, params), given)
    if params.mode is Mode.COMBAT:
        spend_action(table, roll.check.character(table), table.options[ATTACK_PACES][Manner.QUICK])
    return roll.begin(table)


class AddResistanceParams(Model):
    event: int = event_param()
    mode: Literal["standard", "simplified"] = field("standard", _("Kind of opposition"), help=MODE_HELP, public=True)
    resistance: Resistance = field(...)


@resolver.action(_("Add a resistance"), id="add_resistance", who=Who.GM, result=OpposedResult, rolls=True)
def add_resistance(table: Table[Options], params: AddResistanceParams) -> Model:
    """Let someone resist a test that has already succeeded. `event` is that test's `seq`."""
    past = PastRoll.at(table, params.event)
    if past.summary.mode:
        raise Invalid(gettext("That entry of the log is not a standard test."), field="event")
    if not past.summary.succeeded:
        raise Refused(gettext("That test failed: there is nothing to resist."))
    if is_noted(table, past.origin, FollowUp.RESISTED, params.resistance.actor):
        raise Refused(gettext("They have already resisted that test."))
    roll = _roll_resisted_by(table, Mode(params.mode), as_rolled(past.summary.attempt), params.resistance)
    character, target = roll.check.character(table), table.get(roll.target, Character)
    first = not is_noted(table, past.origin, FollowUp.RESISTED)
    past.follow_up(table, FollowUp.RESISTED, target.id)
    if first:  # a spell that has held against one stays up, whoever else shakes it off
        roll.spell, roll.already_cast = past.lasting_spell(table), True
    roll.about = [character.id, target.id]
    table.say(OPPOSES[roll.mode](name=character, target=target))
    roll.check.tell(table)
    roll.answer_as_planned(table)
    return roll.proceed(table)
