"""Disarming, feinting, and throwing what was not made for it."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.attacks import Armed, Strike, range_field, strike_odds
from systems.cortex.blows import AttackResult, Blow
from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.defences import melee_choices, melee_skill
from systems.cortex.dialogs import target_field
from systems.cortex.dice import Die, single_dice
from systems.cortex.endurance import Due, Stake, call_for
from systems.cortex.opposition import Contest, Riposte, require_another
from systems.cortex.outcomes import HARD
from systems.cortex.pools import Effort, Pool, Step, Term, can_roll, skill_pool
from systems.cortex.rolls import TestResult
from systems.cortex.rounds import Deed, take_action
from systems.cortex.sheet_parts import DamageType, Weapon
from systems.cortex.stance import RANGE_STEPS, Range
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Speciality
from systems.cortex.trials import Traits
from systems.resolver import Id, Message, Model, Name, Odds, Table, View, field, first_of, number_chips

DISARMS = Message("cortex.disarms", _("{name} tries to disarm {target}."))
FEINTS = Message("cortex.feints", _("{name} feints at {target}."))
FOOLED = Message("cortex.fooled", _("{name} will have no defence against the next attack."))
THROWS = Message("cortex.throws", _("{name} throws something at {target}."))

DISARM_STEPS, RANGED_DISARM_STEPS = 2, 4


class Harmless(Blow):
    """An attack that is after something else than damage."""

    def damage(self, rolled: int | None = None, armour: int = 0) -> Damage:
        return Damage()

    def follow_through(self, table: Table[Options]) -> None:
        raise NotImplementedError

    def land(self, table: Table[Options]) -> AttackResult:
        if self.hit:
            self.follow_through(table)
        return self.standing(table)


@resolver.kind("disarming", pgettext_lazy("cortex", "Disarm"))
class Disarming(Harmless):
    def follow_through(self, table: Table[Options]) -> None:
        call_for(table, self.target(table), Due(stake=Stake.GRIP, difficulty=HARD))


class DisarmParams(Armed, Strike):
    def steps(self, weapon: Weapon | None) -> list[Step]:
        penalty = RANGED_DISARM_STEPS if weapon and weapon.ranged else DISARM_STEPS
        return [*super().steps(weapon), Step(Term.DISARM, -penalty)]


@resolver.action(
    pgettext_lazy("cortex", "Disarm"),
    id="disarm",
    help=_("If it hits, the target keeps the weapon with Agility + Willpower (11)."),
    result=AttackResult,
    odds=strike_odds,
)
def disarm(table: Table[Options], params: DisarmParams) -> Model:
    """Attack at −2 steps, or −4 from afar. If hit, the target makes Agility + Willpower (11) or drops their weapon."""
    return params.deliver(table, Disarming, DISARMS)


@resolver.kind("feint", pgettext_lazy("cortex", "Feint"))
class Feint(Contest):
    free = has_criticals = False
    attributes = (Attribute.ALERTNESS, Attribute.INTELLIGENCE)

    def answer_pool(self, view: View[Options], picked: Riposte, given: Effort) -> Pool:
        other = self.other(view)
        attribute = picked.attribute or max(self.attributes, key=lambda each: other.attributes[each])
        skill = Speciality.INTUITION if can_roll(view.options, other.rating(Speciality.INTUITION)) else None
        return Traits(attribute=attribute, skill=skill).pool(view.options, other, given)

    def land(self, table: Table[Options]) -> Model:
        if self.outcome.succeeds:
            self.other(table).stance.feinted = True
            table.say(FOOLED(name=self.other(table)))
        return self.standing(table)


class FeintParams(Effort, Deed):
    target: Id = target_field(_("Target"))
    weapon: Name | None = field(
        None, _("Weapon"), none=_("Bare hands"), choices=melee_choices, suggest=first_of(melee_choices)
    )

    def pool(self, view: View[Options]) -> Pool:
        require_another(self.actor, self.target)
        character = self.doer(view)
        take_action(view, character)
        return skill_pool(view.options, character, Attribute.ALERTNESS, melee_skill(character, self.weapon), self)


def feint_odds(view: View[Options], params: FeintParams) -> Odds:
    return Feint(about=[params.actor, params.target]).odds(view, params.pool(view))


@resolver.action(
    pgettext_lazy("cortex", "Feint"),
    id="feint",
    help=_("If it works, the target has no defence against the next attack."),
    result=TestResult,
    odds=feint_odds,
)
def feint(table: Table[Options], params: FeintParams) -> Model:
    """In melee, roll Alertness + the combat skill against Alertness or Intelligence + Intuition."""
    pool, target = params.pool(table), table.get(params.target, Character)
    table.say(FEINTS(name=pool.character, target=target))
    return Feint(throw=pool.throw(table)).begin(table, pool.character, target)


class ThrowParams(Strike):
    penalty: int = field(2, _("Steps lost, as the GM rules"), ge=1, le=4, chips=number_chips(1, 2, 3, 4), public=True)
    die: Die = field("d2", pgettext_lazy("cortex", "Damage die"), choices=single_dice, public=True)
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"), public=True)
    range: Range = range_field()

    def weapon_of(self, attacker: Character) -> Weapon:
        return Weapon(skill=Speciality.THROWING, die=self.die, damage_type=self.damage_type, ranged=True)

    def steps(self, weapon: Weapon | None) -> list[Step]:
        return [Step(Term.UNWIELDY, -self.penalty), Step(Term.RANGE, RANGE_STEPS[self.range])]


@resolver.action(pgettext_lazy("cortex", "Throw an object"), id="throw", result=AttackResult, odds=strike_odds)
def throw(table: Table[Options], params: ThrowParams) -> Model:
    """Throw something that was not made for it, with Agility + Throwing, at 1 to 4 steps less."""
    return params.deliver(table, Blow, THROWS)
