"""Attacks and ripostes: opposed tests that cost an action or a reaction."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import (
    spend_action,
    spend_reaction,
    tell_action_cost,
    tell_reaction_cost,
)
from systems.arcane.actions.opposition.openings import Opening
from systems.arcane.actions.opposition.rolls import OpposedResult, roll_against
from systems.arcane.actions.params import ActorParams, Terms
from systems.arcane.actions.rolls.throws import Throw, modified_threshold, prepare_throw, throw_odds
from systems.arcane.actions.rolls.types import ATTACK, RIPOSTE
from systems.arcane.actions.rolls.usual_terms import or_usual, usual_attack
from systems.arcane.options import Options
from systems.arcane.rules.action_system import ATTACK_PACES, Manner
from systems.arcane.rules.combat import attack_bonus
from systems.arcane.rules.opposition import Mode
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import Fight, counting_fight
from systems.arcane.system import resolver
from systems.resolver import Forbidden, Id, Invalid, Message, Model, Odds, Table, View, field, piece

RIPOSTES = Message("arcane.ripostes", _("{name} strikes back at {target}."), place="told")


class AttackParams(Terms, ActorParams):
    target: Id = piece(Character, pgettext_lazy("arcane", "Target"))
    manner: Manner = field(Manner.QUICK, _("Kind of attack"), public=True)


def _prepare_attack(view: View[Options], params: AttackParams) -> Throw:
    character = view.get(params.actor, Character)
    terms = or_usual(params, usual_attack(character))
    return prepare_throw(view, ATTACK, character, terms, attack_bonus(params.manner, view.options))


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    odds = throw_odds(view, _prepare_attack(view, params).threshold)
    tell_action_cost(view, view.get(params.actor, Character), view.options[ATTACK_PACES][params.manner])
    return odds


@resolver.action(pgettext_lazy("arcane", "Attack"), id="attack", result=OpposedResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack, by default with the best fighting skill. The target, or an ally, then chooses how to react.

    Its odds are those of the attacker's own roll.
    """
    character = table.get(params.actor, Character)
    if params.manner is Manner.STANDARD and not (table.caller.is_gm or counting_fight(table, character.id)):
        raise Forbidden(gettext("While actions are not counted, only the GM grants this bonus."), field="manner")
    roll = roll_against(table, _prepare_attack(table, params), params.target, Mode.COMBAT)
    spend_action(table, character, table.options[ATTACK_PACES][params.manner])
    if fight := Fight.of(table, character):
        fight.targets[params.actor] = params.target
    return roll.begin(table)


class RiposteParams(Terms):
    opening: Id = piece(Opening, pgettext_lazy("arcane", "Riposte"))
    # Not an `actor`, whose roll would answer every attack that waits for them. The decision checks control.
    actor: Id = piece(Character, "", help=_("Who ripostes."))


def riposte_odds(view: View[Options], params: RiposteParams) -> Odds:
    character = view.get(params.actor, Character)
    odds = throw_odds(view, modified_threshold(view, RIPOSTE, character, or_usual(params, usual_attack(character))))
    tell_reaction_cost(view, character)
    return odds


@resolver.action(pgettext_lazy("arcane", "Riposte"), id="riposte", result=OpposedResult, odds=riposte_odds)
def riposte(table: Table[Options], params: RiposteParams) -> Model:
    """Take the attack that an opening allows: free, or for half a reaction under the action system."""
    opening, character = table.get(params.opening, Opening), table.get(params.actor, Character)
    opening.require(table, "riposte")
    if character.id != opening.actor:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    throw = prepare_throw(table, RIPOSTE, character, or_usual(params, usual_attack(character)))
    roll = roll_against(table, throw, opening.target, Mode.COMBAT)
    spend_reaction(table, character)
    table.remove(opening)
    return roll.begin(table, RIPOSTES)
