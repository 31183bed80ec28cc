"""Attacks on terrain."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Draft, Id, Invalid, Odds, Option, Refused, Table, View, actor, field
from systems.siege.armies.abilities import ENGINES, SAP_BONUS, Ability
from systems.siege.armies.unit import Unit, abilities_among
from systems.siege.battles import strikes
from systems.siege.battles.attacks import (
    ATTACKS,
    ATTACKS_WITH,
    DESTROYED,
    TAKES,
    UNHARMED,
    Hit,
    after_attacking,
    odds_shown,
    play,
)
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import Square, distance
from systems.siege.battles.strikes import Attempt
from systems.siege.battles.terrain import Ground, Terrain
from systems.siege.battles.troops import Troop
from systems.siege.battles.turns import spend_ability, spend_deed
from systems.siege.d20 import BLOWS, Circumstances, Term
from systems.siege.system import Options, resolver


def _engines(view: View[Options], draft: Draft) -> Sequence[Option]:
    return abilities_among(view, draft.get("actor"), ENGINES)


class DemolishParams(Circumstances):
    actor: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)
    ability: Ability | None = field(None, pgettext_lazy("siege", "Engine"), choices=_engines, public=True)


def aim_at_terrain(ground: Battlefield, troop: Troop, params: DemolishParams) -> tuple[Terrain, Attempt]:
    unit, terrain = ground.unit(troop), ground.battle.terrain_at(params.square)
    if params.ability:
        if params.ability not in ENGINES:
            raise Invalid(gettext("This ability is not a siege engine."), field="ability")
        unit.require_ability(ground.view, params.ability)
    if not (terrain and terrain.hit_points):
        raise Refused(gettext("There is nothing to destroy there."), field="square")
    strikes.require_able_to_attack(troop)
    if distance(troop.at, params.square) > strikes.reach(ground.view.options, unit, params.ability):
        raise Refused(gettext("That is out of reach."), field="square")
    attempt = strikes.attempt_of(ground, unit, params)
    terms = attempt.terms.plus(SAP_BONUS if terrain.sapped and params.ability else 0, Term.SAP)
    return terrain, attempt._replace(terms=terms, sure=strikes.is_sure(ground, troop))


def damage_to(terrain: Terrain, unit: Unit, engine: Ability | None) -> int:
    fits = engine is not Ability.BATTERING_RAM or terrain.kind is Ground.GATE
    return unit.attack + (ENGINES[engine] if engine and fits else 0)


def demolish_odds(view: View[Options], params: DemolishParams) -> Odds:
    ground = Battlefield.fought_by(view, view.get(params.actor, Unit))
    return odds_shown(view, aim_at_terrain(ground, ground.troop(params.actor), params)[1])


@resolver.action(pgettext_lazy("siege", "Attack the terrain"), id="demolish", odds=demolish_odds)
def demolish(table: Table[Options], params: DemolishParams) -> Hit:
    """Attack a terrain feature that has hit points: the fixed target of catapults, trebuchets and rams."""
    unit, engine = table.get(params.actor, Unit), params.ability
    ground = Battlefield.fought_by(table, unit)
    troop = ground.troop(unit.id)
    terrain, attempt = aim_at_terrain(ground, troop, params)
    (spend_ability if engine else spend_deed)(ground, troop)
    table.say((ATTACKS_WITH if engine else ATTACKS)(name=unit, target=terrain.mention, ability=engine))
    outcome = play(table, unit, attempt)
    after_attacking(ground, troop)
    damage = damage_to(terrain, unit, engine) * BLOWS[outcome]
    table.say(TAKES(name=terrain.mention, damage=damage) if damage else UNHARMED(name=terrain.mention))
    terrain.hit_points = (terrain.hit_points or 0) - damage
    if terrain.hit_points <= 0:
        ground.battle.terrain.remove(terrain)
        table.say(DESTROYED(name=terrain.mention))
    return Hit(outcome=outcome, damage=damage)
