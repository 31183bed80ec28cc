"""Casting a spell: a standard test, or an opposed test when it is cast directly at someone."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.actions.action_system.spending import spend_action, tell_action_cost
from systems.arcane.actions.action_system.upkeep import require_room_for_spell
from systems.arcane.actions.opposition.rolls import roll_against
from systems.arcane.actions.params import CheckParams, fatigue_param
from systems.arcane.actions.rolls.plain import PlainRoll
from systems.arcane.actions.rolls.throws import modified_threshold, prepare_throw, throw_odds
from systems.arcane.actions.rolls.types import CAST
from systems.arcane.actions.rolls.usual_terms import or_usual, usual_magic
from systems.arcane.options import Options
from systems.arcane.rules.action_system import SPELL_PACE
from systems.arcane.rules.magic import DIRECT_SPELL_MODE, RESISTED_WITH
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Id, Message, Model, Name, Odds, Table, View, field, piece

CASTS = Message("arcane.casts", _("{name} casts a spell."), place="told")
CASTS_AT = Message("arcane.casts_at", _("{name} casts a spell at {target}."), place="told")


class CastParams(CheckParams):
    fatigue: int = fatigue_param()  # declared again so that it is not folded away: a spell usually has a cost
    target: Id | None = piece(
        Character, _("Cast directly at"), None, none=_("Nobody: indirect"), help=_("A target resists with Mental.")
    )
    keep_up: Name | None = field(None, _("Keep it up, under the name"), help=_("Left blank, it does not last."))


def cast_odds(view: View[Options], params: CastParams) -> Odds:
    character = view.get(params.actor, Character)
    odds = throw_odds(view, modified_threshold(view, CAST, character, or_usual(params, usual_magic(character))))
    tell_action_cost(view, character, view.options[SPELL_PACE])
    return odds


@resolver.action(pgettext_lazy("arcane", "Cast a spell"), id="cast", odds=cast_odds)
def cast(table: Table[Options], params: CastParams) -> Model:
    """Cast a spell, as a standard action. The result is that of a test or, with a `target`, of an opposed test."""
    character = table.get(params.actor, Character)
    throw = prepare_throw(table, CAST, character, or_usual(params, usual_magic(character)))
    spell = params.keep_up or ""
    direct = roll_against(table, throw, params.target, DIRECT_SPELL_MODE) if params.target else None
    if spell:
        require_room_for_spell(character, spell)
    spend_action(table, character, table.options[SPELL_PACE])
    if direct is None:
        table.say(CASTS(name=character))
        return PlainRoll(check=throw.make(table), spell=spell).proceed(table)
    direct.against, direct.spell = table.options[RESISTED_WITH], spell
    return direct.begin(table, CASTS_AT)
