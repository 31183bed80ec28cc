"""Making an opposed roll, and answering one."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.costs import roller_of
from systems.cortex.actions.opposition.contests import AnsweringTraits, OpposedRoll
from systems.cortex.actions.params import UNPREPARED, Modifiers, RollerParams, TraitParams
from systems.cortex.actions.rolls.plain import TestResult
from systems.cortex.actions.rolls.pools import Pool, trait_pool
from systems.cortex.actions.rolls.types import OPPOSED_ROLL
from systems.cortex.actions.waiting import begin, known_roll
from systems.cortex.options import Options
from systems.cortex.rules.opposition import odds_of_resisting
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Id, Invalid, Message, Model, Name, Odds, Table, View, field, piece, require_another

OPPOSES = Message("cortex.opposes", _("{name} takes on {target}."), place="told")


class OpposedParams(Modifiers, RollerParams, TraitParams):
    target: Id = piece(Character, pgettext_lazy("cortex", "Opponent"))
    target_attribute: Attribute | None = field(
        None, _("The opponent's attribute"), none=_("Their choice"), more=True, decided_by="target"
    )
    target_skill: Name | None = field(None, _("The opponent's skill"), more=True, decided_by="target")


def _prepare_opposed(view: View[Options], params: OpposedParams) -> tuple[Pool, OpposedRoll]:
    require_another(params.actor, params.target, field="target")
    character, target = roller_of(view, params), view.find(params.target, Character)
    # By default the target answers with the same skill if they have it, or else with its general skill.
    general = character.rating(params.skill).general if params.skill else None
    skill = params.skill if params.skill and target and target.skill_row(params.skill) else general
    mirror = AnsweringTraits(attribute=params.attribute, skill=skill, second_attribute=params.second_attribute)
    pool = trait_pool(view, OPPOSED_ROLL, character, traits=params, modifiers=params)
    return pool, OpposedRoll(mirror=mirror, about=[params.actor, params.target])


def _target_traits(params: OpposedParams) -> AnsweringTraits:
    return AnsweringTraits(attribute=params.target_attribute, skill=params.target_skill)


def opposed_odds(view: View[Options], params: OpposedParams) -> Odds:
    pool, roll = _prepare_opposed(view, params)
    return roll.odds(view, pool, _target_traits(params))


@resolver.action(_("Opposed roll"), id="opposed", result=TestResult, odds=opposed_odds)
def opposed(table: Table[Options], params: OpposedParams) -> Model:
    """Roll against someone else's roll. Their traits are theirs to choose: left out, the roll waits for them."""
    pool, roll = _prepare_opposed(table, params)
    target, answer = roll.target(table), None
    if params.target_attribute or params.target_skill:
        answer = roll.answer_pool(table, _target_traits(params), UNPREPARED)
    table.say(OPPOSES(name=pool.character, target=target))
    roll.throw = pool.throw(table)
    roll.answer = answer.throw(table) if answer else None
    return begin(table, roll, pool.character, target)


class OpposeParams(Modifiers, AnsweringTraits):
    roll: Id = piece(OpposedRoll, _("Roll"))


def _answer_pool(view: View[Options], roll: OpposedRoll, params: OpposeParams) -> Pool:
    own_traits = params.skill or params.second_attribute or params.attribute not in (None, *roll.answer_attributes)
    if own_traits and not roll.any_traits:
        raise Invalid(gettext("The rule sets the traits of this roll."), field="attribute")
    return roll.answer_pool(view, picked=params, modifiers=params)


def oppose_odds(view: View[Options], params: OpposeParams) -> Odds:
    roll = known_roll(view, params.roll, OpposedRoll)
    pool = _answer_pool(view, roll, params)
    pool.explain(view)
    return odds_of_resisting(pool.sides, roll.throw.reaches)


@resolver.action(pgettext_lazy("cortex", "Oppose"), id="oppose", result=TestResult, odds=oppose_odds)
def oppose(table: Table[Options], params: OpposeParams) -> Model:
    """Answer an opposed roll, a feint or a hold."""
    roll = OpposedRoll.to_answer(table, params.roll)
    roll.answer = _answer_pool(table, roll, params).throw(table)
    return roll.proceed(table)
