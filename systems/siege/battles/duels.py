"""Blows aimed at a hero or a dragon, who stand where their unit does and share its cover."""

from functools import partial

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Draft, Id, Message, Odds, Refused, Table, View, actor, field, piece
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import Unit
from systems.siege.battles import strikes
from systems.siege.battles.attacks import ATTACKS, TAKES, Hit, after_attacking, odds_shown, play
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.turns import spend_deed
from systems.siege.d20 import BLOWS, Circumstances
from systems.siege.system import Options, resolver

FALLS = Message("siege.falls", _("{name} is down."))


def hurt(table: Table[Options], hero: Hero, damage: int, *, dragon: bool = False) -> int:
    body, name = (hero.dragon, hero.dragon.name) if dragon else (hero, hero)
    body.hit_points = max(body.hit_points - damage, 0)
    table.say(TAKES(name=name, damage=damage))
    if not body.hit_points:
        table.say(FALLS(name=name))
    return damage


def has_dragon(view: View[Options], draft: Draft, whose: str = "actor") -> bool:
    return bool((hero := view.find(draft.get(whose), Hero)) and hero.has_dragon)


class SingleOutParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    target: Id = piece(Hero, pgettext_lazy("siege", "Hero"))
    dragon: bool = field(False, _("Strike the dragon instead"), when=partial(has_dragon, whose="target"), public=True)


def _aim(view: View[Options], params: SingleOutParams) -> tuple[Battlefield, strikes.Attempt]:
    unit = view.get(params.actor, Unit)
    ground = Battlefield.fought_by(view, unit)
    escort = next(
        (each for each in ground.present if params.target in (hero.id for hero in ground.leaders(each))), None
    )
    if escort is None:
        raise Refused(gettext("That hero is with no unit on the field."), field="target")
    strikes.approaches(ground, ground.troop(unit.id), escort, None)
    return ground, strikes.attack_attempt(ground, unit, escort.unit, None, params)


def single_out_odds(view: View[Options], params: SingleOutParams) -> Odds:
    return odds_shown(view, _aim(view, params)[1])


@resolver.action(_("Single out a hero"), id="single_out", odds=single_out_odds)
def single_out(table: Table[Options], params: SingleOutParams) -> Hit:
    """Spend the unit's deed on a plain attack at a hero, or at their dragon, in an enemy unit within its reach."""
    unit, hero = table.get(params.actor, Unit), table.get(params.target, Hero)
    ground, attempt = _aim(table, params)
    if params.dragon and not hero.has_dragon:
        raise Refused(gettext("{name} has no dragon able to act.").format(name=hero.name), field="dragon")
    spend_deed(ground, ground.troop(unit.id))
    table.say(ATTACKS(name=unit, target=hero.dragon.name if params.dragon else hero))
    outcome = play(table, unit, attempt)
    after_attacking(ground, ground.troop(unit.id))
    damage = unit.attack * BLOWS[outcome]
    return Hit(outcome=outcome, damage=hurt(table, hero, damage, dragon=params.dragon) if damage else 0)
