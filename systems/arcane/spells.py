"""Casting a spell: a test, or an opposed test when it is cast directly at someone."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.characteristics import Characteristic
from systems.arcane.checks import Check, CheckParams, check_odds
from systems.arcane.defences import or_usual
from systems.arcane.economy import Pace, spend_action
from systems.arcane.opponents import targets
from systems.arcane.opposition import aimed_at, play
from systems.arcane.outcomes import Mode
from systems.arcane.rolls import PlainRoll
from systems.arcane.system import Options, resolver
from systems.arcane.thresholds import (
    Terms,
    characteristic_param,
    drafted,
    fatigue_param,
    reputation_choices,
    skill_param,
    threshold_of,
)
from systems.arcane.upkeep import require_room
from systems.resolver import Draft, Id, Message, Model, Name, Odds, ShortText, Table, View, field, find_named, piece

CASTS = Message("arcane.casts", _("{name} casts a spell."))
CASTS_AT = Message("arcane.casts_at", _("{name} casts a spell at {target}."))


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
        None, pgettext_lazy("arcane", "Reputation"), none=_("Not involved"), choices=reputation_choices, suggest=_patron
    )
    fatigue: int = fatigue_param()
    target: Id | None = piece(
        Character,
        _("Cast directly at"),
        None,
        none=_("Nobody: indirect"),
        help=_("A target resists with Mental."),
        choices=targets,
    )
    keep_up: Name | None = field(None, _("Keep it up, under the name"), help=_("Left blank, it does not last."))


def cast_odds(view: View[Options], params: CastParams) -> Odds:
    character = view.get(params.actor, Character)
    return check_odds(view, threshold_of(character, or_usual(params, _usual_magic(character))))


@resolver.action(pgettext_lazy("arcane", "Cast a spell"), id="cast", odds=cast_odds)
def cast(table: Table[Options], params: CastParams) -> Model:
    """Cast a spell, as a standard action. The result is that of a test or, with a `target`, of an opposed test."""
    character = table.get(params.actor, Character)
    check, spell = Check.prepare(character, or_usual(params, _usual_magic(character))), params.keep_up or ""
    contest = aimed_at(table, check, params.target, Mode.STANDARD) if params.target else None
    if spell:
        require_room(character, spell)
    spend_action(table, character, Pace.STANDARD)
    if contest is None:
        table.say(CASTS(name=character))
        return PlainRoll(check=check.throw(table), spell=spell).proceed(table)
    contest.against, contest.spell = Characteristic.MENTAL, spell
    return play(table, contest, CASTS_AT)
