"""The plain attack, with or without a called shot, and defending against any attack."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.actions.combat.attack_roll import AttackResult, AttackRoll
from systems.cortex.actions.combat.attacking import PreparedAttack, attack_one_target, one_target_odds, prepare_attack
from systems.cortex.actions.combat.defences import DefenceChoice
from systems.cortex.actions.combat.params import OneTargetParams, WeaponParams
from systems.cortex.actions.combat.weapons import draw_weapon, range_step
from systems.cortex.actions.costs import actor_of
from systems.cortex.actions.params import Modifiers
from systems.cortex.actions.rolls.types import ATTACK
from systems.cortex.actions.waiting import known_roll
from systems.cortex.options import Options
from systems.cortex.rules.combat.called_shots import CALLED_SHOTS, Zone
from systems.cortex.rules.combat.defences import Defence
from systems.cortex.rules.rolls.pools import Step
from systems.cortex.system import resolver
from systems.resolver import Id, Message, Model, Odds, Table, View, field, piece

ATTACKS = Message("cortex.attacks", _("{name} attacks {target}."), place="told")


class AttackParams(OneTargetParams, WeaponParams):
    called_shot: Zone | None = field(
        None, pgettext_lazy("cortex", "Called shot"), none=pgettext_lazy("cortex called shot", "None"), public=True
    )


def _prepare(view: View[Options], params: AttackParams) -> PreparedAttack:
    attacker = actor_of(view, params)
    weapon = draw_weapon(attacker, params)
    steps = [range_step(weapon, params.range, view.options)]
    if zone := params.called_shot:
        steps.append(Step(zone, view.options[CALLED_SHOTS][zone].skill_steps))
    return prepare_attack(view, ATTACK, attacker, weapon, params, *steps)


def attack_odds(view: View[Options], params: AttackParams) -> Odds:
    return one_target_odds(view, params, _prepare(view, params))


@resolver.action(pgettext_lazy("cortex", "Attack"), id="attack", result=AttackResult, odds=attack_odds)
def attack(table: Table[Options], params: AttackParams) -> Model:
    """Attack with a weapon of the sheet, or bare-handed. `defence` is the target's to choose: left out, it waits."""
    return attack_one_target(table, params, _prepare(table, params), ATTACKS, called_shot=params.called_shot)


class DefendParams(Modifiers, DefenceChoice):
    roll: Id = piece(AttackRoll, pgettext_lazy("cortex", "Attack"))


def defend_odds(view: View[Options], params: DefendParams) -> Odds:
    roll = known_roll(view, params.roll, AttackRoll)
    pool = roll.prepare_defence(view, choice=params, modifiers=params)
    pool.explain(view)
    return roll.odds_of_avoiding(pool, view.options)


@resolver.action(_("Defend"), id="defend", result=AttackResult, odds=defend_odds)
def defend(table: Table[Options], params: DefendParams) -> Model:
    """Meet an attack that waits with the innate defence, a dodge or a parry. `keep` takes it undefended."""
    roll = AttackRoll.to_answer(table, params.roll)
    if params.defence is Defence.NONE:
        roll.declined.append(roll.answer_key)
    else:
        roll.roll_defence(table, params.defence, roll.prepare_defence(table, choice=params, modifiers=params))
    return roll.proceed(table)
