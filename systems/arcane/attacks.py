"""Attacks, ripostes and spells: opposed tests with a price in actions."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import Check, CheckParams, check_odds
from systems.arcane.contests import Contest, OpposedResult
from systems.arcane.defences import Opening, or_usual, usual_attack
from systems.arcane.economy import Pace, spend_action, spend_reaction
from systems.arcane.opposition import opponents, play
from systems.arcane.outcomes import Mode
from systems.arcane.rolls import PlainRoll
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import (
    Terms,
    characteristic_param,
    drafted,
    reputation_choices,
    skill_param,
    threshold_of,
)
from systems.arcane.upkeep import require_room
from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Odds,
    Option,
    ShortText,
    Table,
    View,
    Word,
    field,
    find_named,
    piece,
)

RIPOSTES = Message("arcane.ripostes", _("Riposte!"))
CASTS = Message("arcane.casts", _("{name} casts a spell."))


class Manner(Word):
    QUICK = "quick", _("Simple (half an action)")
    STANDARD = "standard", _("Brutal or aimed (a whole action)")


def _targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    return opponents(view, draft.get("actor"))


def _against(table: Table[Options], check: Check, target: str, mode: Mode) -> Contest:
    if target == check.actor:
        raise Invalid(gettext("Choose someone else."), field="target")
    table.get(target, Character).require_alive()
    return Contest(mode=mode, check=check, target=target, about=[check.actor, target])


class AttackParams(CheckParams):
    target: Id = piece(Character, pgettext_lazy("arcane", "Target"), choices=_targets)
    skill: ShortText | None = skill_param(suggest=lambda view, draft: usual_attack(drafted(view, draft)).skill)
    characteristic: Characteristic | None = characteristic_param(Characteristic.DEXTERITY)
    manner: Manner = field(Manner.QUICK, _("Kind of attack"), public=True)


def _attack_check(view: View[Options], params: AttackParams) -> Check:
    character = view.get(params.actor, Character)
    bonus = view.options.standard_attack_bonus if params.manner is Manner.STANDARD else 0
    return Check.prepare(character, or_usual(params, usual_attack(character)), bonus)


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    return check_odds(view, _attack_check(view, params).threshold)


@resolver.action(pgettext_lazy("arcane", "Attack"), result=OpposedResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack, by default with the best fighting skill. The target, or an ally, then chooses how to react.

    Its odds are those of the attacker's own roll.
    """
    contest = _against(table, _attack_check(table, params), params.target, Mode.COMBAT)
    spend_action(table, contest.check.character(table), Pace(params.manner.value))
    return play(table, contest)


class RiposteParams(Terms):
    opening: Id = piece(Opening, pgettext_lazy("arcane", "Riposte"))
    # Not an `actor`, whose roll would answer every attack that waits for them. The decision checks control.
    actor: Id = piece(Character, _("Character"))


def riposte_odds(view: View[Options], params: RiposteParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, threshold_of(character, or_usual(params, usual_attack(character))))


@resolver.action(pgettext_lazy("arcane", "Riposte"), result=OpposedResult, odds=riposte_odds)
def riposte(table: Table[Options], params: RiposteParams) -> Model:
    """Take the attack that an opening allows: free, or for half a reaction under the action system."""
    opening, character = table.get(params.opening, Opening), table.get(params.actor, Character)
    opening.require(table, "riposte")
    if character.id != opening.actor:
        raise Invalid(gettext("That choice is someone else's."), field="actor")
    check = Check.prepare(character, or_usual(params, usual_attack(character)))
    contest = _against(table, check, opening.target, Mode.COMBAT)
    spend_reaction(table, character)
    table.remove(opening)
    table.say(RIPOSTES())
    return play(table, contest)


def _usual_magic(character: Character) -> Terms:
    skills = [skill for skill in character.skills if skill.characteristic is Characteristic.DREAM_LINK]
    best = max(skills, key=lambda skill: skill.bonus, default=None)
    return Terms(skill=best.title) if best else Terms(characteristic=Characteristic.DREAM_LINK)


def _patron(view: View[Options], draft: Draft) -> str | None:
    character = drafted(view, draft)
    reputation = find_named(character.reputations, character.patron)
    return reputation.name if reputation else None


class CastParams(CheckParams):
    skill: ShortText | None = skill_param(suggest=lambda view, draft: _usual_magic(drafted(view, draft)).skill)
    characteristic: Characteristic | None = characteristic_param(Characteristic.DREAM_LINK)
    reputation: Name | None = field(
        None, pgettext_lazy("arcane", "Reputation"), choices=reputation_choices, suggest=_patron
    )
    target: Id | None = piece(
        Character,
        _("Cast directly at"),
        None,
        help=_("They resist with Mental. Nobody resists an indirect spell."),
        choices=_targets,
    )
    keep_up: Name | None = field(None, _("Keep it up, under the name"), help=_("Left blank, it does not last."))


def cast_odds(view: View[Options], params: CastParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, threshold_of(character, or_usual(params, _usual_magic(character))))


@resolver.action(pgettext_lazy("arcane", "Cast a spell"), odds=cast_odds)
def cast(table: Table[Options], params: CastParams) -> Model:
    """Cast a spell, as a standard action. The result is that of a test or, with a `target`, of an opposed test."""
    character = table.get(params.actor, Character)
    check, spell = Check.prepare(character, or_usual(params, _usual_magic(character))), params.keep_up or ""
    contest = _against(table, check, params.target, Mode.STANDARD) if params.target else None
    if spell:
        require_room(character, spell)
    spend_action(table, character, Pace.STANDARD)
    table.say(CASTS(name=character))
    if contest is None:
        return PlainRoll(check=check.throw(table), spell=spell).proceed(table)
    contest.against, contest.spell = Characteristic.MENTAL, spell
    return play(table, contest)
