"""Using a role's power on the unit that the hero has joined."""

from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Message, Refused, Table, piece
from systems.siege.actions.battles.heroes import champion_of
from systems.siege.actions.battles.marks import mark_unit
from systems.siege.actions.battles.orders import may_begin_turn, require_sides_turn, take_order
from systems.siege.actions.params import ActorParams
from systems.siege.options import Options
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.powers import CONSTANT_POWERS, POWER_MARKS, WIZARD_EXTRA_ORDERS, acting_again
from systems.siege.rules.battles.squares import distance
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion, Troop
from systems.siege.sheets.battles.stored import Phase
from systems.siege.system import resolver

POWER = Message("siege.power", _("{name} ({role}) turns the tide."))
SPARED = Message("siege.spared", _("{name} lost nothing to that attack after all."), place="outcome", tone="good")
ACTS_TWICE = Message("siege.acts_twice", _("{name} can act twice this turn."))
ACTS_AGAIN = Message("siege.acts_again", _("{name} can act {times} times this turn."))


class UsePowerParams(ActorParams):
    target: Id | None = piece(Unit, _("Enemy unit to trick"), None)


@resolver.action(
    pgettext_lazy("siege", "Use the power"),
    id="use_power",
    help=_("Once a battle. It takes neither your deed nor the unit's."),
)
@may_begin_turn
def use_power(table: Table[Options], params: UsePowerParams) -> None:
    """Use the role's power on the hero's unit: a Doctor's at any time, the others in their side's turns."""
    hero = table.get(params.actor, Hero)
    battlefield, champion = champion_of(table, hero)
    battlefield.battle.require_phase(Phase.FIGHTING)
    if hero.role in CONSTANT_POWERS:
        raise Refused(gettext("This power is always at work."))
    if champion.power_used:
        raise Refused(gettext("{name} has already used their power in this battle.").format(name=hero.name))
    troop = battlefield.find(champion.unit)
    if troop is None:
        raise Refused(gettext("{name} must join a unit first.").format(name=hero.name))
    champion.power_used = True
    table.say(POWER(name=hero, role=hero.role))
    if hero.role is HeroRole.DOCTOR:
        _undo_last_loss(battlefield, troop)
    else:
        require_sides_turn(battlefield, champion.side)
        _use_on_own_turn(battlefield, champion, hero.role, params.target)


def _use_on_own_turn(battlefield: Battlefield, champion: Champion, role: HeroRole, target: str | None) -> None:
    troop = battlefield.troop(champion.unit)
    match role:
        case HeroRole.RANGER if not battlefield.battle.terrain_at(troop.square):
            raise Refused(gettext("The unit must stand on a terrain feature."))
        case HeroRole.MAGICIAN:
            mark_unit(battlefield, _enemy(battlefield, champion, target), POWER_MARKS[role])
        case HeroRole.WIZARD:
            turn = take_order(battlefield, troop)
            turn.deeds, turn.abilities = acting_again(turn.deeds, turn.abilities, battlefield.view.options)
            unit, times = battlefield.unit(troop), battlefield.view.options[WIZARD_EXTRA_ORDERS] + 1
            battlefield.view.say(ACTS_TWICE(name=unit) if times == 2 else ACTS_AGAIN(name=unit, times=times))
        case _:
            mark_unit(battlefield, troop, POWER_MARKS[role])


def _enemy(battlefield: Battlefield, champion: Champion, key: str | None) -> Troop:
    troop = next((each for each in battlefield.troops_of(champion.side.enemy) if each.unit == key), None)
    if troop is None:
        raise Refused(gettext("Choose an enemy unit on the field."), field="target")
    return troop


def _undo_last_loss(battlefield: Battlefield, troop: Troop) -> None:
    unit, loss = battlefield.unit(troop), troop.last_loss
    if loss is None:
        raise Refused(gettext("The unit has not just been hit."))
    if troop.square and not unit.hit_points:  # another unit may have taken its place since
        troop.square = min(battlefield.free_squares(troop), key=partial(distance, troop.square), default=None)
    unit.damage = max(unit.damage - loss.hit_points, 0)
    troop.guard, troop.shelter, troop.last_loss = troop.guard + loss.guard, troop.shelter + loss.shelter, None
    battlefield.view.say(SPARED(name=unit))
