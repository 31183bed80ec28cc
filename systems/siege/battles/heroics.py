"""Heroes in a battle: the unit that each joins, their own deed, and their role's power."""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Choice,
    Draft,
    Id,
    Message,
    Model,
    Odds,
    Option,
    PastEvent,
    Refused,
    ShortText,
    Sum,
    Table,
    View,
    actor,
    field,
    piece,
)
from systems.siege.armies.hero import Hero, HeroRole
from systems.siege.armies.unit import Unit
from systems.siege.battles.attacks import ATTACKS, Hit, wound
from systems.siege.battles.battle import Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.manoeuvres import TRIES
from systems.siege.battles.squares import distance
from systems.siege.battles.strikes import Attempt, against
from systems.siege.battles.troops import Champion, Mark, Troop
from systems.siege.battles.turns import require_sides_turn, step_in, take_order
from systems.siege.d20 import BLOWS, Check, Circumstances, Term, explain, throw
from systems.siege.system import Options, resolver

JOINS = Message("siege.joins_unit", _("{name} joins {unit}."))
LEAVES = Message("siege.leaves_unit", _("{name} fights alone."))
POWER = Message("siege.power", _("{name} ({role}) turns the tide."))
SPARED = Message("siege.spared", _("{name} loses nothing to that attack after all."))
ACTS_TWICE = Message("siege.acts_twice", _("{name} acts twice this turn."))
HEAL = Message("siege.heal", _("{name}: undo the unit's losses (once a battle)"))

PASSIVE = (HeroRole.SPY, HeroRole.NATURALIST)


def _champion(view: View[Options], hero: Hero) -> tuple[Battlefield, Champion]:
    ground = Battlefield.around(view, hero.id)
    if ground is None:
        raise Refused(gettext("{name} is not in a battle.").format(name=hero.name))
    if not hero.hit_points:
        raise Refused(gettext("{name} is down.").format(name=hero.name))
    return ground, next(each for each in ground.battle.champions if each.hero == hero.id)


def _units(view: View[Options], draft: Draft, *, own: bool) -> Sequence[Option]:
    ground, hero = Battlefield.around(view, draft.get("actor")), view.find(draft.get("actor"), Hero)
    if not (ground and hero):
        return []
    side = next(each.side for each in ground.battle.champions if each.hero == hero.id)
    units = [ground.unit(each) for each in (ground.enrolled if own else ground.present) if (each.side is side) == own]
    return [Option(unit.id, unit.name) for unit in units if unit.hit_points and view.caller in unit.known_to()]


class JoinParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    unit: Id | None = piece(Unit, pgettext_lazy("siege", "Unit"), None, choices=partial(_units, own=True))


@resolver.action(
    pgettext_lazy("siege", "Join a unit"), help=_("Your role's power applies to the unit that you are with.")
)
def join_unit(table: Table[Options], params: JoinParams) -> None:
    """Link a hero to a unit of their side, or to none. Once the fighting has begun, it is their turn's movement."""
    hero = table.get(params.actor, Hero)
    ground, champion = _champion(table, hero)
    if params.unit:
        table.get(params.unit, Unit).require_standing()
        if ground.member(params.unit).side is not champion.side:
            raise Refused(gettext("A hero can only join a unit of their own side."), field="unit")
    if ground.battle.phase is Phase.FIGHTING:
        step_in(ground, champion)
        if champion.moved:
            raise Refused(gettext("{name} has already moved this turn.").format(name=hero.name))
        champion.moved = True
    champion.unit = params.unit
    table.say(JOINS(name=hero, unit=ground.units[params.unit]) if params.unit else LEAVES(name=hero))


def _has_dragon(view: View[Options], draft: Draft) -> bool:
    return bool((hero := view.find(draft.get("actor"), Hero)) and hero.dragon.name)


class HeroicParams(Circumstances):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    target: Id | None = piece(Unit, _("Enemy unit to strike"), None, choices=partial(_units, own=False))
    deed: ShortText = field("", _("Or anything else"), public=True)
    dragon: bool = field(False, _("The dragon does it"), when=_has_dragon, public=True)


def _heroic_check(view: View[Options], params: HeroicParams) -> Check:
    hero = view.get(params.actor, Hero)
    attempt = Attempt(Sum().plus(params.modifier, Term.MODIFIER), params.advantage, params.disadvantage)
    if params.target:
        ground, champion = _champion(view, hero)
        attempt = against(ground, _enemy(ground, champion, params.target), attempt)
    explain(view, attempt.check, attempt.terms, to=hero.readers())
    return attempt.check


def heroic_odds(view: View[Options], params: HeroicParams) -> Odds:
    return _heroic_check(view, params).odds()


@resolver.action(pgettext_lazy("siege", "Hero's deed"), help=_("Before the unit acts, or after it."), odds=heroic_odds)
def hero_deed(table: Table[Options], params: HeroicParams) -> Hit:
    """The hero's one deed of the turn, or their dragon's. A strike at a unit deals their attack."""
    hero = table.get(params.actor, Hero)
    ground, champion = _champion(table, hero)
    ground.battle.require_phase(Phase.FIGHTING)
    step_in(ground, champion)
    if champion.acted:
        raise Refused(gettext("{name} has already acted this turn.").format(name=hero.name))
    if params.dragon and not (hero.dragon.name and hero.dragon.hit_points):
        raise Refused(gettext("{name} has no dragon able to act.").format(name=hero.name), field="dragon")
    target = ground.unit(_enemy(ground, champion, params.target)) if params.target else None
    champion.acted, doer = True, hero.dragon.name if params.dragon else hero
    if params.deed:
        table.say(TRIES(name=doer, deed=params.deed))
    if target:
        table.say(ATTACKS(name=doer, target=target))
    outcome = throw(table, _heroic_check(table, params), hero)
    damage = (hero.dragon.attack if params.dragon else hero.attack) * BLOWS[outcome]
    return Hit(outcome=outcome, damage=wound(table, ground, target, damage) if target and damage else 0)


def _enemy(ground: Battlefield, champion: Champion, key: str | None) -> Troop:
    troop = next((each for each in ground.of(champion.side.enemy) if each.unit == key), None)
    if troop is None:
        raise Refused(gettext("Choose an enemy unit on the field."), field="target")
    return troop


def _magicians_targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    hero = view.find(draft.get("actor"), Hero)
    return _units(view, draft, own=False) if hero and hero.role is HeroRole.MAGICIAN else []


class PowerParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    target: Id | None = piece(Unit, _("Enemy unit to trick"), None, choices=_magicians_targets)


@resolver.action(
    pgettext_lazy("siege", "Use the power"), help=_("Once a battle. It takes neither your deed nor the unit's.")
)
def use_power(table: Table[Options], params: PowerParams) -> None:
    """Use the role's power on the hero's unit: a Doctor's at any time, the others in their side's turns."""
    hero = table.get(params.actor, Hero)
    ground, champion = _champion(table, hero)
    ground.battle.require_phase(Phase.FIGHTING)
    if hero.role in PASSIVE:
        raise Refused(gettext("This power is always at work."))
    if champion.power_used:
        raise Refused(gettext("{name} has already used their power in this battle.").format(name=hero.name))
    troop = ground.find(champion.unit)
    if troop is None:
        raise Refused(gettext("{name} must join a unit first.").format(name=hero.name))
    champion.power_used = True
    table.say(POWER(name=hero, role=hero.role))
    if hero.role is HeroRole.DOCTOR:
        _heal(ground, troop)
    else:
        require_sides_turn(ground, champion.side)
        _inspire(ground, champion, hero.role, params.target)


def _inspire(ground: Battlefield, champion: Champion, role: HeroRole, target: str | None) -> None:
    troop = ground.troop(champion.unit)
    match role:
        case HeroRole.RANGER if not ground.battle.terrain_at(troop.square):
            raise Refused(gettext("The unit must stand on a terrain feature."))
        case HeroRole.RANGER:
            ground.mark(troop, Mark.SURE)
        case HeroRole.FIGHTER:
            ground.mark(troop, Mark.DAUNTING)
        case HeroRole.MAGICIAN:
            ground.mark(_enemy(ground, champion, target), Mark.MISLED)
        case HeroRole.INVOKER:
            ground.mark(troop, Mark.INSPIRED)
        case HeroRole.WIZARD:
            turn = take_order(ground, troop)
            turn.deeds, turn.abilities = turn.deeds + 1, turn.abilities + 1
            ground.view.say(ACTS_TWICE(name=ground.unit(troop)))


def _heal(ground: Battlefield, troop: Troop) -> None:
    unit, loss = ground.unit(troop), troop.last_loss
    if loss is None:
        raise Refused(gettext("The unit has not just been hit."))
    if troop.square and not unit.hit_points:  # another unit may have taken its place since
        troop.square = min(ground.free_squares(), key=partial(distance, troop.square), default=None)
    unit.damage = max(unit.damage - loss.hit_points, 0)
    troop.guard, troop.shelter, troop.last_loss = troop.guard + loss.guard, troop.shelter + loss.shelter, None
    ground.view.say(SPARED(name=unit))


@resolver.follow_up
def offer_the_doctor(view: View[Options], event: PastEvent) -> Sequence[Choice]:
    hit = event.action in ("siege.attack", "siege.hero_deed") and event.result.get("damage")
    ground = Battlefield.around(view, event.params.get("target")) if hit else None
    troop = ground.find(event.params["target"]) if ground else None
    doctor = ground.doctor_for(troop) if ground and troop else None
    if doctor and doctor.controlled_by(view.caller):
        return [Choice(HEAL(name=doctor), "siege.use_power", {"actor": doctor.id})]
    return []
