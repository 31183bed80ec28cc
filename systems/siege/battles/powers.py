"""The power that each role lends to the unit that a hero has joined."""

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
    Option,
    PastEvent,
    Refused,
    Table,
    View,
    actor,
    first_of,
    piece,
)
from systems.siege.armies.hero import Hero, HeroRole
from systems.siege.armies.unit import Unit
from systems.siege.battles.battle import Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.heroics import champion_of, units_for
from systems.siege.battles.squares import distance
from systems.siege.battles.troops import Champion, Mark, Troop
from systems.siege.battles.turns import require_sides_turn, take_order
from systems.siege.system import Options, resolver

POWER = Message("siege.power", _("{name} ({role}) turns the tide."))
SPARED = Message("siege.spared", _("{name} loses nothing to that attack after all."))
ACTS_TWICE = Message("siege.acts_twice", _("{name} acts twice this turn."))
HEAL = Message("siege.heal", _("{name}: undo the unit's losses (once a battle)"))

PASSIVE = (HeroRole.SPY, HeroRole.NATURALIST)


def _magicians_targets(view: View[Options], draft: Draft) -> Sequence[Option]:
    hero = view.find(draft.get("actor"), Hero)
    return units_for(view, draft, own=False) if hero and hero.role is HeroRole.MAGICIAN else []


class PowerParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))
    target: Id | None = piece(
        Unit, _("Enemy unit to trick"), None, choices=_magicians_targets, suggest=first_of(_magicians_targets)
    )


@resolver.action(
    pgettext_lazy("siege", "Use the power"),
    id="use_power",
    help=_("Once a battle. It takes neither your deed nor the unit's."),
)
def use_power(table: Table[Options], params: PowerParams) -> None:
    """Use the role's power on the hero's unit: a Doctor's at any time, the others in their side's turns."""
    hero = table.get(params.actor, Hero)
    ground, champion = champion_of(table, hero)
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


def _enemy(ground: Battlefield, champion: Champion, key: str | None) -> Troop:
    troop = next((each for each in ground.of(champion.side.enemy) if each.unit == key), None)
    if troop is None:
        raise Refused(gettext("Choose an enemy unit on the field."), field="target")
    return troop


def _heal(ground: Battlefield, troop: Troop) -> None:
    unit, loss = ground.unit(troop), troop.last_loss
    if loss is None:
        raise Refused(gettext("The unit has not just been hit."))
    if troop.square and not unit.hit_points:  # another unit may have taken its place since
        troop.square = min(ground.free_squares(troop), key=partial(distance, troop.square), default=None)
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
