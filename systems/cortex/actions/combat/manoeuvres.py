"""Disarming, feinting, and throwing what was not made for it."""

from collections.abc import Collection

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions.combat.attack_roll import AttackResult, AttackRoll
from systems.cortex.actions.combat.attacking import PreparedAttack, attack_one_target, one_target_odds, prepare_attack
from systems.cortex.actions.combat.params import OneTargetParams, WeaponParams, range_field
from systems.cortex.actions.combat.weapons import draw_weapon, melee_skill, range_step
from systems.cortex.actions.costs import actor_of, take_action
from systems.cortex.actions.harm.endurance import call_for_tests
from systems.cortex.actions.harm.perils import DueTest
from systems.cortex.actions.opposition.contests import AnsweringTraits, OpposedRoll
from systems.cortex.actions.params import ActionParams, Modifiers, TraitParams
from systems.cortex.actions.rolls.plain import TestResult
from systems.cortex.actions.rolls.pools import Pool, skill_pool, trait_pool
from systems.cortex.actions.rolls.types import ANSWER, DISARM, FEINT, THROW
from systems.cortex.actions.waiting import begin
from systems.cortex.options import Options
from systems.cortex.rules.book import MOST_STEPS
from systems.cortex.rules.combat.manoeuvres import (
    FEINT_ANSWER_ATTRIBUTES,
    FEINT_ANSWER_SKILL,
    FEINT_ATTRIBUTE,
    GRIP_DIFFICULTY,
    THROW_PENALTIES,
    THROW_SKILL,
    disarm_steps,
)
from systems.cortex.rules.combat.ranges import Range
from systems.cortex.rules.harm.damage import Damage, DamageType
from systems.cortex.rules.harm.endurance import Peril
from systems.cortex.rules.rolls.pools import Step, Term, can_roll
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import Die
from systems.cortex.sheets.rows import Weapon
from systems.cortex.system import resolver
from systems.resolver import (
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Odds,
    Table,
    View,
    field,
    given_or,
    piece,
    require_another,
)

DISARMS = Message("cortex.disarms", _("{name} tries to disarm {target}."), place="told")
DISARM_THREAT = Message(
    "cortex.disarm_threat",
    _("{attacker} tries to disarm {name} with {total}. Each defence shows its chance of avoiding it."),
)
FEINT_CHALLENGE = Message("cortex.feint_challenge", _("{name} must beat {total} to see through {actor}'s feint."))
FEINTS = Message("cortex.feints", _("{name} feints at {target}."), place="told")
FOOLED = Message("cortex.fooled", _("{name} will have no defence against the next attack."), place="told")
THROWS = Message("cortex.throws", _("{name} throws something at {target}."), place="told")


class HarmlessAttackRoll(AttackRoll):
    """An attack whose hit does something other than damage."""

    def on_hit(self, table: Table[Options]) -> None:
        raise NotImplementedError

    def damage(self, options: Options, rolled: int | None = None, armour: int = 0) -> Damage:
        return Damage()

    def land(self, table: Table[Options]) -> AttackResult:
        if self.hits(table.options):
            self.on_hit(table)
        return self.standing(table)


@resolver.kind("disarming", pgettext_lazy("cortex", "Disarm"))
class DisarmRoll(HarmlessAttackRoll):
    threat = DISARM_THREAT

    def subject(self, table: Table[Options]) -> Line:
        return DISARMS(name=self.roller(table), target=self.target(table))

    def on_hit(self, table: Table[Options]) -> None:
        grip = DueTest(stake=Peril.DROPPED_WEAPON, difficulty=table.options[GRIP_DIFFICULTY])
        call_for_tests(table, self.target(table), grip)


class DisarmParams(OneTargetParams, WeaponParams):
    pass


def _prepare_disarm(view: View[Options], params: DisarmParams) -> PreparedAttack:
    attacker = actor_of(view, params)
    weapon = draw_weapon(attacker, params)
    penalty = Step(Term.DISARM, disarm_steps(view.options, ranged=bool(weapon and weapon.ranged)))
    return prepare_attack(
        view, DISARM, attacker, weapon, params, range_step(weapon, params.range, view.options), penalty
    )


def disarm_odds(view: View[Options], params: DisarmParams) -> Odds:
    return one_target_odds(view, params, _prepare_disarm(view, params))


@resolver.action(
    pgettext_lazy("cortex", "Disarm"),
    id="disarm",
    help=_("If it hits, the target must pass a test or drop the weapon."),
    result=AttackResult,
    odds=disarm_odds,
)
def disarm(table: Table[Options], params: DisarmParams) -> Model:
    """Attack at a penalty. If hit, the target makes Agility + Willpower or drops their weapon."""
    return attack_one_target(table, params, _prepare_disarm(table, params), DISARMS, kind=DisarmRoll)


@resolver.kind("feint", pgettext_lazy("cortex", "Feint"))
class FeintRoll(OpposedRoll):
    any_traits = has_criticals = False
    answer_attributes = FEINT_ANSWER_ATTRIBUTES
    challenge = FEINT_CHALLENGE

    def waits_on(self, table: Table[Options]) -> Collection[str]:
        return self.about[-1:]

    def subject(self, table: Table[Options]) -> Line:
        return FEINTS(name=self.roller(table), target=self.target(table))

    def answer_pool(self, view: View[Options], picked: AnsweringTraits, modifiers: Modifiers) -> Pool:
        target = self.target(view)
        attribute = picked.attribute or target.attributes.best_of(self.answer_attributes)
        skill = FEINT_ANSWER_SKILL if can_roll(view.options, target.rating(FEINT_ANSWER_SKILL)) else None
        return trait_pool(view, ANSWER, target, TraitParams(attribute=attribute, skill=skill), modifiers)

    def land(self, table: Table[Options]) -> Model:
        if self.succeeds:
            self.target(table).stance.feinted = True
            table.say(FOOLED(name=self.target(table)))
        return self.standing(table)


class FeintParams(Modifiers, ActionParams):
    target: Id = piece(Character, _("Target"))
    weapon: Name | None = field(None, _("Weapon"), none=_("Bare hands"))


def _prepare_feint(view: View[Options], params: FeintParams) -> Pool:
    require_another(params.actor, params.target, field="target")
    character = actor_of(view, params)
    take_action(view, character)
    return skill_pool(view, FEINT, character, FEINT_ATTRIBUTE, melee_skill(character, params.weapon), params)


def feint_odds(view: View[Options], params: FeintParams) -> Odds:
    return FeintRoll(about=[params.actor, params.target]).odds(view, _prepare_feint(view, params), AnsweringTraits())


@resolver.action(
    pgettext_lazy("cortex", "Feint"),
    id="feint",
    help=_("If it works, the target has no defence against the next attack."),
    result=TestResult,
    odds=feint_odds,
)
def feint(table: Table[Options], params: FeintParams) -> Model:
    """In melee, roll Alertness + the combat skill against Alertness or Intelligence + Intuition."""
    pool, target = _prepare_feint(table, params), table.get(params.target, Character)
    table.say(FEINTS(name=pool.character, target=target))
    return begin(table, FeintRoll(throw=pool.throw(table)), pool.character, target)


class ThrowParams(OneTargetParams):
    penalty: int = field(
        THROW_PENALTIES.default.usual, _("Steps lost, as the GM rules"), ge=0, le=MOST_STEPS, public=True
    )
    die: Die = field("d2", pgettext_lazy("cortex", "Damage die"), public=True)
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"), public=True)
    range: Range = range_field()


def _prepare_throw(view: View[Options], params: ThrowParams) -> PreparedAttack:
    least, usual, most = view.options[THROW_PENALTIES]
    if not least <= given_or(params, "penalty", usual) <= most:
        raise Invalid(gettext("Choose from {least} to {most} steps.").format(least=least, most=most), field="penalty")
    missile = Weapon(skill=THROW_SKILL, die=params.die, damage_type=params.damage_type, ranged=True)
    steps = Step(Term.UNWIELDY, -params.penalty), range_step(missile, params.range, view.options)
    return prepare_attack(view, THROW, actor_of(view, params), missile, params, *steps)


def throw_odds(view: View[Options], params: ThrowParams) -> Odds:
    return one_target_odds(view, params, _prepare_throw(view, params))


@resolver.action(pgettext_lazy("cortex", "Throw an object"), id="throw", result=AttackResult, odds=throw_odds)
def throw(table: Table[Options], params: ThrowParams) -> Model:
    """Throw something that was not made for it, with Agility + Throwing, at a penalty that the GM sets."""
    return attack_one_target(table, params, _prepare_throw(table, params), THROWS)
