"""Activating a virtue or a vice on a roll that waits."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Id, Invalid, Model, Name, Refused, Table, Who, actor, field, piece
from systems.skull_and_bones.actions.rolls.prompts import RerollTurn
from systems.skull_and_bones.actions.rolls.rerolls import reroll_with
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.waiting import Roll
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.traits import virtue_or_vice
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver


class ThrowChoiceParams(Model):
    """Says on which throw a choice is made, and by whom, as far as that is not obvious."""

    roll: Id = piece(Roll, _("Roll"))
    actor: Id | None = actor(Character, _("Character"), None)
    hand: Name | None = field(None, help=_("Which of their pools, when a character has thrown several."))


def callers_turns(table: Table[Options], params: ThrowChoiceParams) -> list[RerollTurn]:
    """The open turns that fit the params and are the caller's to take. Refuses if there is none."""
    turns = [
        turn
        for turn in table.get(params.roll, Roll).throws(table)
        if params.actor in (None, turn.who.actor) and params.hand in (None, turn.throw.key)
    ]
    if not turns:
        raise Refused(gettext("That choice is not open on this roll."))
    if own := [turn for turn in turns if table.get(turn.who.actor, Character).controlled_by(table.caller)]:
        return own
    raise Forbidden(gettext("That choice is someone else's."))


class ActivateParams(ThrowChoiceParams):
    trait: Name = field(..., _("Virtue or vice"))


@resolver.action(_("Activate a virtue or a vice"), id="activate")
def activate(table: Table[Options], params: ActivateParams) -> Model:
    """Reroll every die up to the trait's rating or, for a helper, one. The first is free; later ones cost 1 Animus."""
    roll, name = table.get(params.roll, Roll), virtue_or_vice(params.trait)
    for throw, who in callers_turns(table, params):
        if trait := next((each for each in table.get(who.actor, Character).moral_traits() if each.name is name), None):
            reroll_with(table, throw, who, trait)
            if who is throw:
                _lock_out_other_parts(roll, throw)
            return roll.proceed(table)
    raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=params.trait), field="trait")


class ActivateLateParams(Model):
    roll: Id = piece(Roll, _("Roll"))
    hand: Name = field(..., help=_("The throw to reroll."))
    trait: Name = field(..., _("Virtue or vice"))


@resolver.action(_("Pay for an NPC's reroll"), id="activate_late", who=Who.GM, reopens=True)
def activate_late(table: Table[Options], params: ActivateLateParams) -> Model:
    """Pay for an activation that an NPC passed up on the pages. If the roll has just landed, it lands afresh."""
    roll = table.get(params.roll, Roll)
    throw = next((each for each in roll.hands if each.key == params.hand and each.stood_by_habit), None)
    traits = table.get(throw.actor, Character).moral_traits() if throw else []
    trait = next((each for each in traits if each.name is virtue_or_vice(params.trait)), None)
    if throw is None or trait is None:
        raise Refused(gettext("That choice is not open on this roll."))
    reroll_with(table, throw, throw, trait)
    _lock_out_other_parts(roll, throw)
    roll.let_rivals_answer(table, throw)
    return roll.proceed(table)


def _lock_out_other_parts(roll: Roll, throw: Throw) -> None:
    """The parts of a split pool, whose keys differ only after a `_`, are one action as to black Animus."""
    for part in roll.hands:
        if part.key.partition("_")[0] == throw.key.partition("_")[0]:
            part.gone_black |= throw.gone_black
