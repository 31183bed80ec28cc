"""Answering an attempt: resisting, dodging, parrying for oneself or an ally, or saving the reaction."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.actions.action_system.spending import tell_reaction_cost
from systems.arcane.actions.opposition.offers import covering_allies
from systems.arcane.actions.opposition.rolls import OpposedResult, OpposedRoll
from systems.arcane.actions.params import Terms
from systems.arcane.actions.rolls.throws import throw_odds
from systems.arcane.actions.rolls.types import RESISTANCE
from systems.arcane.actions.rolls.usual_terms import defence_with
from systems.arcane.options import Options
from systems.arcane.rules.combat import Defence, protects_an_ally
from systems.arcane.rules.opposition import Mode, simplified_threshold
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.sheets.character import Character
from systems.arcane.sheets.fight import counting_fight
from systems.arcane.system import resolver
from systems.resolver import Id, Invalid, Message, Model, Odds, Refused, ShortText, Table, View, field, piece

COUNTS_AS_DODGE = Message("arcane.counts_as_dodge", _("With this trait, it is a dodge."))
WAIVES = Message("arcane.waives", _("{name} saves their reaction."), place="told")


class WhoResists(Model):
    roll: Id = piece(OpposedRoll, _("Roll"))
    # Not an `actor`, whose roll would answer every other attack that waits for them. The action checks control.
    actor: Id | None = piece(Character, "", None, help=_("Who resists. Left out, the target."))
    defence: Defence = field(Defence.PARRY, pgettext_lazy("arcane", "Defence"), public=True)


class ResistParams(Terms, WhoResists):  # the last base's fields come first in a form
    skill: ShortText | None = field(None, pgettext_lazy("arcane", "Skill"), none=_("The usual one"))
    characteristic: Characteristic | None = field(
        None, pgettext_lazy("arcane", "Characteristic"), none=_("The usual one")
    )


def resist_odds(view: View[Options], params: ResistParams) -> Odds:
    roll = view.peek(params.roll, OpposedRoll)
    assert roll, "a param's piece is checked before the odds"
    if roll.mode is Mode.SIMPLIFIED and not RESISTANCE.has_modifiers(view):
        return throw_odds(view, simplified_threshold(roll.check.roll))
    character = view.get(params.actor or roll.target, Character)
    odds = throw_odds(view, roll.prepare_answer(view, character, params, params.defence, view.ticked).threshold)
    if roll.mode is Mode.COMBAT:
        tell_reaction_cost(view, character)
        if defence_with(character, params, params.defence) is not params.defence:
            view.say(COUNTS_AS_DODGE())
    return odds


@resolver.action(pgettext_lazy("arcane", "Resist"), id="resist", result=OpposedResult, odds=resist_odds)
def resist(table: Table[Options], params: ResistParams) -> Model:
    """Roll the resistance that an attempt waits for. In a fight, `actor` may be an ally who parries for the target."""
    roll = table.get(params.roll, OpposedRoll)
    character = table.get(params.actor or roll.target, Character)
    if character.id == roll.target:
        roll.require(table, roll.answer_key)
    else:
        _require_covering_ally(table, roll, character, params)
    roll.about = list(dict.fromkeys([*roll.about, character.id]))
    defence = defence_with(character, params, params.defence) if roll.mode is Mode.COMBAT else params.defence
    roll.resist(table, roll.prepare_answer(table, character, params, defence, table.ticked), defence)
    return roll.proceed(table)


def _require_covering_ally(table: Table[Options], roll: OpposedRoll, ally: Character, params: ResistParams) -> None:
    table.require_control(ally)
    if ally.id not in {each.id for each in covering_allies(table, roll)}:
        raise Refused(gettext("{name} cannot step in.").format(name=ally.name))
    if not protects_an_ally(defence_with(ally, params, params.defence)):
        raise Invalid(gettext("One can parry for an ally, but not dodge."), field="defence")


class WaiveParams(Model):
    roll: Id = piece(OpposedRoll, _("Roll"))


@resolver.action(_("Save your reaction"), id="waive", result=OpposedResult)
def waive(table: Table[Options], params: WaiveParams) -> Model:
    """Under the action system, spend no reaction on an attack. An ally may still parry it."""
    roll = OpposedRoll.to_answer(table, params.roll)
    if not (roll.mode is Mode.COMBAT and counting_fight(table, roll.target)):
        raise Refused(gettext("This resistance costs nothing, and is always rolled."))
    roll.declined.append(roll.answer_key)
    table.say(WAIVES(name=table.get(roll.target, Character)))
    return roll.proceed(table)
