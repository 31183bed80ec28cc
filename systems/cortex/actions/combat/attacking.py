"""The steps that every kind of attack goes through, from spending the action to rolling the dice."""

from typing import NamedTuple, TypeAlias, TypeVar

from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.attack_roll import AttackRoll
from systems.cortex.actions.combat.defences import is_helpless, usual_choice
from systems.cortex.actions.combat.params import OneTargetParams, SeveralTargetsParams
from systems.cortex.actions.costs import take_action
from systems.cortex.actions.params import UNPREPARED, Modifiers
from systems.cortex.actions.rolls.pools import TO_REACH, Pool, skill_pool
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import ATTACK_ATTRIBUTE, BARE_HANDS_SKILL, berserk_steps, odds_of_hitting
from systems.cortex.rules.combat.called_shots import Zone
from systems.cortex.rules.combat.cover import Cover, sheltering
from systems.cortex.rules.combat.defences import Defence, Reach
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.rolls.pools import Step, Term
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.sheets.rows import Weapon
from systems.resolver import Message, Model, Odds, RollType, Table, View, require_another

CALLS = Message(
    "cortex.calls",
    _("{name} calls the shot: {area}."),
    sentences={
        Zone.LIMB: _("{name} aims for a limb."),
        Zone.VITAL: _("{name} aims for a vital area, to knock out."),
        Zone.CRITICAL: _("{name} aims for a critical area, to kill."),
    },
    place="working",
)
COUNTS_COVER = Message(
    "cortex.counts_cover", _("{cover} is counted. If it is no shelter from this attack, change it under More options.")
)
TO_HIT_UNDEFENDED = Message("cortex.to_hit_undefended", _("Difficulty: {difficulty}, or the defence if it is higher."))

R = TypeVar("R", bound=AttackRoll)
AnyAttackParams: TypeAlias = OneTargetParams | SeveralTargetsParams


class PreparedAttack(NamedTuple):
    """An attack that is paid for, and yet to be rolled."""

    pool: Pool
    weapon: Weapon | None


def prepare_attack(
    view: View[Options],
    roll: RollType,
    attacker: Character,
    weapon: Weapon | None,
    modifiers: Modifiers,
    *steps: Step,
    bare_hands_skill: str = BARE_HANDS_SKILL,
) -> PreparedAttack:
    """Spends the attacker's action and aim, and gathers the dice. `steps` are this kind of attack's, on the skill."""
    take_action(view, attacker, violent=True)
    stance, skill = attacker.stance, weapon.rolled_with if weapon else bare_hands_skill
    aim = Step(Term.AIM, attacker.aim_steps)
    berserk = Step(Posture.BERSERK, berserk_steps(stance.round.posture, view.options))
    stance.aim = 0
    pool = skill_pool(view, roll, attacker, ATTACK_ATTRIBUTE, skill, modifiers, *steps, aim, berserk)
    return PreparedAttack(pool, weapon)


def cover_against(view: View[Options], params: AnyAttackParams, target: str) -> Cover | None:
    """That of the params or, failing that, of the tracker."""
    fight = view.one(Fight)
    return sheltering(params.cover or (fight.cover.get(target) if fight else None))


def new_attack_roll(
    view: View[Options], kind: type[R], params: AnyAttackParams, weapon: Weapon | None, target: str
) -> R:
    """The roll of an attack on one target, with no dice yet. It reads nothing of their sheet, so odds may call it."""
    require_another(params.actor, target, field="target")
    return kind(
        about=[params.actor, target],
        weapon=weapon,
        reach=Reach.SHOT if weapon and weapon.ranged else Reach.MELEE,
        cover=cover_against(view, params, target),
        roll_damage=params.roll_damage or view.options.roll_weapon_damage,
    )


def engage_target(table: Table[Options], roll: AttackRoll) -> None:
    """Notes on the roll whether its target can defend, and uses up any feint on them."""
    target = roll.target(table)
    roll.may_defend, target.stance.feinted = not is_helpless(table, target), False


def _declared_defence(view: View[Options], roll: AttackRoll, defence: Defence | None) -> Pool | None:
    """The dice of the defence that an attack's own params give, if they give one."""
    if defence is None or defence is Defence.NONE:
        return None
    return roll.prepare_defence(view, usual_choice(roll.target(view), defence), UNPREPARED)


def one_target_odds(view: View[Options], params: OneTargetParams, prepared: PreparedAttack) -> Odds:
    """The odds of an attack on one target: against no defence, unless the params give one."""
    roll = new_attack_roll(view, AttackRoll, params, prepared.weapon, params.target)
    roll.may_defend = not params.unaware
    defence = _declared_defence(view, roll, params.defence)
    prepared.pool.explain(view)
    wording = TO_HIT_UNDEFENDED if roll.defences(view.options) and params.defence is not Defence.NONE else TO_REACH
    view.say(wording(difficulty=roll.difficulty(view.options)))
    if roll.cover and not params.cover:
        view.say(COUNTS_COVER(cover=roll.cover))
    return odds_of_hitting(prepared.pool.sides, defence.sides if defence else [], roll.cover, view.options)


def attack_one_target(
    table: Table[Options],
    params: OneTargetParams,
    prepared: PreparedAttack,
    headline: Message,
    *,
    kind: type[AttackRoll] = AttackRoll,
    called_shot: Zone | None = None,
) -> Model:
    """Rolls an attack, then any defence that the params give. `kind` says what a hit does."""
    roll = new_attack_roll(table, kind, params, prepared.weapon, params.target)
    attacker, target = prepared.pool.character, roll.target(table)
    engage_target(table, roll)
    roll.note_ambush(table, attacker)
    roll.may_defend &= not params.unaware and params.defence is not Defence.NONE
    attacker.stance.target = params.target
    defence = _declared_defence(table, roll, params.defence)

    table.say(headline(name=attacker, target=target))
    if called_shot:
        table.say(CALLS(name=attacker, area=called_shot))
    roll.called_shot, roll.throw = called_shot, prepared.pool.throw(table)
    if defence and params.defence:
        roll.roll_defence(table, params.defence, defence)
    return begin(table, roll, attacker, target)
