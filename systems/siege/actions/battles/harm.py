"""Dealing damage to a unit, a hero or a dragon."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Table
from systems.siege.actions.battles.aftermath import end_if_beaten
from systems.siege.actions.battles.lapses import LOSS_STANDS
from systems.siege.options import Options
from systems.siege.rules.armies.harm import hit_points_left
from systems.siege.rules.battles.attacks import past_formation
from systems.siege.rules.battles.harm import loses_nothing, losses_from
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Loss, Troop

TAKES = Message("siege.takes", _("{name} took {damage} damage."), place="blow", brief=_("Damage to {name}: {damage}"))
UNHARMED = Message("siege.unharmed", _("No harm comes to {name}."), place="miss")
DESTROYED = Message("siege.destroyed", _("Nothing is left of {name}."), place="outcome", tone="awful")
FALLS = Message("siege.falls", _("{name} is down."), place="outcome", tone="awful")


def damage_landing(victim: Troop, damage: int, options: Options, *, shot: bool) -> int:
    """What a blow comes to, past the unit's formation and marks."""
    return 0 if loses_nothing(victim.marks) else past_formation(damage, victim.formation, options, shot=shot)


def harm_unit(table: Table[Options], battlefield: Battlefield | None, target: Unit, damage: int) -> int:
    """Returns the damage dealt. The battle ends with a side's last unit, unless a Doctor could still save it."""
    if battlefield:
        damage = _harm_troop(battlefield, battlefield.troop(target.id), damage)
    else:
        target.suffer(damage)
    table.say(TAKES(name=target, damage=damage) if damage else UNHARMED(name=target))
    if not target.hit_points:
        table.say(DESTROYED(name=target))
        if battlefield and not battlefield.doctor_for(battlefield.enrolled_troop(target.id)):
            end_if_beaten(table, battlefield)
    return damage


def _harm_troop(battlefield: Battlefield, troop: Troop, damage: int) -> int:
    if not damage or loses_nothing(troop.marks):
        return 0
    unit = battlefield.unit(troop)
    lost = losses_from(damage, shelter=troop.shelter, guard=troop.guard, hit_points=unit.hit_points)
    if doctor := battlefield.doctor_for(troop):
        battlefield.view.say(LOSS_STANDS(name=doctor, unit=unit))
    troop.last_loss = Loss(**lost._asdict())
    troop.shelter -= lost.shelter
    troop.guard -= lost.guard
    unit.suffer(lost.hit_points)
    battlefield.refresh()
    return damage


def harm_hero(table: Table[Options], hero: Hero, damage: int, *, dragon: bool = False) -> None:
    body, name = (hero.dragon, hero.dragon.name) if dragon else (hero, hero)
    body.hit_points = hit_points_left(body.hit_points, damage)
    table.say(TAKES(name=name, damage=damage))
    if not body.hit_points:
        table.say(FALLS(name=name))
