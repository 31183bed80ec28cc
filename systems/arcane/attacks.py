"""Attacks and ripostes: opposed tests with a price in actions."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import Check, check_odds
from systems.arcane.contests import OpposedResult
from systems.arcane.defences import or_usual, usual_attack
from systems.arcane.economy import FighterParams, Pace, spend_action, spend_reaction
from systems.arcane.fight import WHOLE, Fight, counted
from systems.arcane.openings import Opening
from systems.arcane.opponents import last_target, targets
from systems.arcane.opposition import aimed_at, play
from systems.arcane.outcomes import Mode
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import (
    Terms,
    characteristic_param,
    drafted,
    skill_param,
    threshold_of,
)
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Odds,
    ShortText,
    Table,
    View,
    Word,
    field,
    piece,
)

RIPOSTES = Message("arcane.ripostes", _("{name} ripostes against {target}."))


class Manner(Word, code="arcane.Manner"):
    QUICK = "quick", _("Simple (half an action)")
    STANDARD = "standard", _("Brutal or aimed (a whole action)")


def _may_take_whole_turn(view: View[Options], draft: Draft) -> bool:
    """Outside the action system a brutal attack would cost nothing, and so be no choice."""
    character = drafted(view, draft)
    fight = counted(view, character.id)
    return bool(fight and (view.caller.is_gm or fight.budget(view, character).action >= WHOLE))


class StrikeTerms(Terms):
    skill: ShortText | None = skill_param(suggest=lambda view, draft: usual_attack(drafted(view, draft)).skill)
    characteristic: Characteristic | None = characteristic_param(Characteristic.DEXTERITY)


class AttackParams(StrikeTerms, FighterParams):
    target: Id = piece(Character, pgettext_lazy("arcane", "Target"), choices=targets, suggest=last_target)
    manner: Manner = field(Manner.QUICK, _("Kind of attack"), public=True, when=_may_take_whole_turn)


def _attack_check(view: View[Options], params: AttackParams) -> Check:
    character = view.get(params.actor, Character)
    bonus = view.options.standard_attack_bonus if params.manner is Manner.STANDARD else 0
    return Check.prepare(character, or_usual(params, usual_attack(character)), bonus)


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    return check_odds(view, _attack_check(view, params).threshold)


@resolver.action(pgettext_lazy("arcane", "Attack"), id="attack", result=OpposedResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack, by default with the best fighting skill. The target, or an ally, then chooses how to react.

    Its odds are those of the attacker's own roll.
    """
    contest = aimed_at(table, _attack_check(table, params), params.target, Mode.COMBAT)
    spend_action(table, contest.check.character(table), Pace(params.manner.value))
    if fight := Fight.of(table, contest.check.character(table)):
        fight.targets[params.actor] = params.target
    return play(table, contest)


class RiposteParams(StrikeTerms):
    opening: Id = piece(Opening, pgettext_lazy("arcane", "Riposte"))
    # Not an `actor`, whose roll would answer every attack that waits for them. The decision checks control.
    actor: Id = piece(Character, "", help=_("Who ripostes."))


def riposte_odds(view: View[Options], params: RiposteParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, threshold_of(character, or_usual(params, usual_attack(character))))


@resolver.action(pgettext_lazy("arcane", "Riposte"), id="riposte", result=OpposedResult, odds=riposte_odds)
def riposte(table: Table[Options], params: RiposteParams) -> Model:
    """Take the attack that an opening allows: free, or for half a reaction under the action system."""
    opening, character = table.get(params.opening, Opening), table.get(params.actor, Character)
    opening.require(table, "riposte")
    if character.id != opening.actor:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    check = Check.prepare(character, or_usual(params, usual_attack(character)))
    contest = aimed_at(table, check, opening.target, Mode.COMBAT)
    spend_reaction(table, character)
    table.remove(opening)
    return play(table, contest, RIPOSTES)
