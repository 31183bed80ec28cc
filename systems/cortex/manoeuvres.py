"""Disarming, feinting, grappling, and throwing what was not made for it."""

from __future__ import annotations

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.actions import ACTION_CHIPS, Deed, take_action
from systems.cortex.attacks import Armed, Strike, range_field, strike_odds
from systems.cortex.blows import AttackResult, Blow
from systems.cortex.character import Character
from systems.cortex.damage import Damage
from systems.cortex.defences import melee_choices, melee_skill
from systems.cortex.dice import Die, die_choices
from systems.cortex.endurance import Due, Stake, call_for
from systems.cortex.opposition import Contest, Riposte, other_than
from systems.cortex.outcomes import HARD
from systems.cortex.pools import Effort, Pool, Step, Term, attribute_pool, can_roll, skill_pool
from systems.cortex.rolls import TestResult
from systems.cortex.sheet_parts import DamageType, Weapon
from systems.cortex.stance import RANGE_STEPS, Range
from systems.cortex.system import Options, resolver
from systems.cortex.traits import Attribute, Speciality
from systems.cortex.trials import Traits
from systems.resolver import Forbidden, Id, Message, Model, Name, Refused, Table, View, field, piece

DISARMS = Message("cortex.disarms", _("{name} tries to disarm {target}."))
FEINTS = Message("cortex.feints", _("{name} feints at {target}."))
FOOLED = Message("cortex.fooled", _("{name} will have no defence against the next attack."))
GRABS = Message("cortex.grabs", _("{name} grabs at {target}."))
WRESTLES = Message("cortex.wrestles", _("{name} wrestles with {target}."))
HELD = Message("cortex.held", _("{name} is held, and an easy target."))
FREE = Message("cortex.free", _("{name} is free."))
THROWS = Message("cortex.throws", _("{name} throws something at {target}."))

DISARM_STEPS, RANGED_DISARM_STEPS = 2, 4
WRESTLING = (Attribute.AGILITY, Attribute.STRENGTH)


class Harmless(Blow):
    """An attack that is after something else than damage."""

    def damage(self, table: Table[Options], rolled: int | None = None) -> Damage:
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


@resolver.action(pgettext_lazy("cortex", "Disarm"), result=AttackResult, odds=strike_odds)
def disarm(table: Table[Options], params: DisarmParams) -> Model:
    """Attack at −2 steps, or −4 from afar. If hit, the target makes Agility + Willpower (11) or drops their weapon."""
    return params.deliver(table, Disarming, DISARMS)


@resolver.kind("feint", pgettext_lazy("cortex", "Feint"))
class Feint(Contest):
    free = False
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
    target: Id = piece(Character, _("Target"))
    weapon: Name | None = field(None, _("Weapon"), help=_("With none, bare hands."), choices=melee_choices)


@resolver.action(
    pgettext_lazy("cortex", "Feint"),
    help=_("If it works, the target has no defence against the next attack."),
    result=TestResult,
    rolls=True,
)
def feint(table: Table[Options], params: FeintParams) -> Model:
    """In melee, roll Alertness + the combat skill against Alertness or Intelligence + Intuition."""
    character = params.doer(table)
    target, skill = other_than(table, character, params.target), melee_skill(character, params.weapon)
    take_action(table, character)
    pool = skill_pool(table.options, character, Attribute.ALERTNESS, skill, params)
    table.say(FEINTS(name=character, target=target))
    return Feint(throw=pool.throw(table)).begin(table, character, target)


@resolver.kind("hold", pgettext_lazy("cortex", "Hold"))
class Hold(Contest):
    free = False
    attributes = ()

    escaping: bool = False

    def answer_pool(self, view: View[Options], picked: Riposte, given: Effort) -> Pool:
        return attribute_pool(self.other(view), WRESTLING, given)

    def start(self, table: Table[Options], character: Character, other: Character, given: Effort) -> Model:
        pool = attribute_pool(character, WRESTLING, given)
        table.say(WRESTLES(name=character, target=other))
        self.throw = pool.throw(table)
        return self.begin(table, character, other)

    def land(self, table: Table[Options]) -> Model:
        sides = self.roller(table), self.other(table)
        holder, prey = reversed(sides) if self.escaping else sides
        if self.outcome.succeeds != self.escaping:
            prey.stance.held_by, holder.stance.holding = holder.id, prey.id
        elif prey.stance.held_by == holder.id:
            prey.stance.held_by = holder.stance.holding = None
        table.say((HELD if prey.holder(table) else FREE)(name=prey))
        return self.standing(table)


@resolver.kind("grab", pgettext_lazy("cortex", "Grapple"))
class Grab(Harmless):
    def follow_through(self, table: Table[Options]) -> None:
        Hold().start(table, self.roller(table), self.target(table), Effort())


class GrappleParams(Strike):
    def skill_for(self, weapon: Weapon | None) -> str:
        return Speciality.GRAPPLING


@resolver.action(pgettext_lazy("cortex", "Grapple"), result=AttackResult, odds=strike_odds)
def grapple(table: Table[Options], params: GrappleParams) -> Model:
    """Attack bare-handed. On a hit, a free opposed roll of Agility + Strength decides whether the target is held."""
    return params.deliver(table, Grab, GRABS)


class EscapeParams(Effort, Deed):
    pass


def _holder_of(table: Table[Options], character: Character) -> Character:
    if holder := character.holder(table):
        return holder
    raise Refused(gettext("Nobody is holding {name}.").format(name=character.name))


@resolver.action(pgettext_lazy("cortex", "Break free"), result=TestResult, rolls=True)
def break_free(table: Table[Options], params: EscapeParams) -> Model:
    """Spend an action on Agility + Strength against whoever has the hold."""
    character = params.doer(table)
    holder = _holder_of(table, character)
    take_action(table, character)
    return Hold(escaping=True).start(table, character, holder, params)


class ReleaseParams(Model):
    target: Id = piece(Character, _("Target"))


@resolver.action(pgettext_lazy("cortex", "Let go"))
def release(table: Table[Options], params: ReleaseParams) -> None:
    """End a hold. It is for the holder's player, or the GM."""
    prey = table.get(params.target, Character)
    holder = _holder_of(table, prey)
    if not holder.controlled_by(table.caller):
        raise Forbidden(gettext("That choice is someone else's."))
    prey.stance.held_by = holder.stance.holding = None
    table.say(FREE(name=prey))


class ThrowParams(Strike):
    penalty: int = field(2, _("Steps lost, as the GM rules"), ge=1, le=4, chips=ACTION_CHIPS, public=True)
    die: Die = field("d2", pgettext_lazy("cortex", "Damage die"), choices=die_choices, public=True)
    damage_type: DamageType = field(DamageType.BASIC, pgettext_lazy("cortex", "Damage type"), public=True)
    range: Range = range_field()

    def weapon_of(self, attacker: Character) -> Weapon:
        return Weapon(skill=Speciality.THROWING, die=self.die, damage_type=self.damage_type, ranged=True)

    def steps(self, weapon: Weapon | None) -> list[Step]:
        return [Step(Term.UNWIELDY, -self.penalty), Step(Term.RANGE, RANGE_STEPS[self.range])]


@resolver.action(pgettext_lazy("cortex", "Throw an object"), result=AttackResult, odds=strike_odds)
def throw(table: Table[Options], params: ThrowParams) -> Model:
    """Throw something that was not made for it, with Agility + Throwing, at 1 to 4 steps less."""
    return params.deliver(table, Blow, THROWS)
