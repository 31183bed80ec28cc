"""Attacks on terrain."""

from django.utils.translation import gettext, pgettext_lazy

from systems.resolver import Invalid, Odds, Refused, Table, View, field
from systems.siege.actions.battles.attacks import ATTACKS, ATTACKS_WITH
from systems.siege.actions.battles.harm import DESTROYED, TAKES, UNHARMED
from systems.siege.actions.battles.marks import after_attacking
from systems.siege.actions.battles.orders import may_begin_turn, spend_ability, spend_deed
from systems.siege.actions.battles.params import UnitRollParams
from systems.siege.actions.battles.reach import require_able_to_attack
from systems.siege.actions.battles.rolls import (
    Rolling,
    agreed_attempt,
    explained_odds,
    is_sure,
    roll_attempt,
    unit_attempt,
)
from systems.siege.actions.occasions import DEMOLITION
from systems.siege.actions.params import AttackResult
from systems.siege.actions.rolls import WILL_DEAL
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import ENGINES, Ability, engine_damage
from systems.siege.rules.armies.harm import hit_points_left
from systems.siege.rules.battles.attacks import against_terrain, reach_of
from systems.siege.rules.battles.rolls import Attempt
from systems.siege.rules.battles.squares import Square, distance
from systems.siege.rules.battles.terrain import Ground
from systems.siege.rules.rolls import Outcome, damage_on
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.sheets.battles.terrain import Terrain
from systems.siege.system import resolver


class DemolishParams(UnitRollParams):
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)
    ability: Ability | None = field(None, pgettext_lazy("siege", "Engine"), public=True)


def aim_at_terrain(
    battlefield: Battlefield, troop: Troop, square: str, engine: Ability | None, agreed: Attempt
) -> tuple[Terrain, Attempt]:
    """What stands on that square, and the roll to hit it. Refuses an attack that the unit cannot make."""
    unit, terrain = battlefield.unit(troop), battlefield.battle.terrain_at(square)
    if engine:
        if engine not in ENGINES:
            raise Invalid(gettext("This ability is not a siege engine."), field="ability")
        unit.require_ability(battlefield.view, engine)
    if not (terrain and terrain.hit_points):
        raise Refused(gettext("There is nothing to destroy there."), field="square")
    require_able_to_attack(troop)
    if distance(troop.at, square) > reach_of(battlefield.view.options, shot=unit.shoots(engine)):
        raise Refused(gettext("That is out of reach."), field="square")
    attempt = against_terrain(
        unit_attempt(battlefield, troop, agreed), engine, battlefield.view.options, sapped=terrain.sapped
    )
    return terrain, attempt._replace(sure=is_sure(battlefield, troop))


def damage_to_terrain(terrain: Terrain, unit: Unit, engine: Ability | None) -> int:
    return engine_damage(unit.attack, engine, unit.house_rules, gate=terrain.kind is Ground.GATE)


def demolish_odds(view: View[Options], params: DemolishParams) -> Odds:
    battlefield = Battlefield.fought_by(view, view.get(params.actor, Unit))
    troop = battlefield.troop(params.actor)
    terrain, attempt = aim_at_terrain(battlefield, troop, params.square, params.ability, agreed_attempt(view, params))
    damage = damage_to_terrain(terrain, battlefield.unit(troop), params.ability)
    view.say(WILL_DEAL(damage=damage_on(Outcome.SUCCESS, damage, view.options)))
    return explained_odds(view, Rolling(DEMOLITION, battlefield.unit(troop), params.ability), attempt)


@resolver.action(pgettext_lazy("siege", "Attack the terrain"), id="demolish", odds=demolish_odds)
@may_begin_turn
def demolish(table: Table[Options], params: DemolishParams) -> AttackResult:
    """Attack a terrain feature that has hit points: the fixed target of catapults, trebuchets and rams."""
    unit, engine = table.get(params.actor, Unit), params.ability
    battlefield = Battlefield.fought_by(table, unit)
    troop = battlefield.troop(unit.id)
    terrain, attempt = aim_at_terrain(battlefield, troop, params.square, engine, agreed_attempt(table, params))
    (spend_ability if engine else spend_deed)(battlefield, troop)
    table.say((ATTACKS_WITH if engine else ATTACKS)(name=unit, target=terrain.mention, ability=engine))
    outcome = roll_attempt(table, Rolling(DEMOLITION, unit, engine), attempt)
    after_attacking(battlefield, troop)
    damage = damage_on(outcome, damage_to_terrain(terrain, unit, engine), table.options)
    table.say(TAKES(name=terrain.mention, damage=damage) if damage else UNHARMED(name=terrain.mention))
    terrain.hit_points = hit_points_left(terrain.hit_points or 0, damage)
    if not terrain.hit_points:
        battlefield.battle.terrain.remove(terrain)
        table.say(DESTROYED(name=terrain.mention))
    return AttackResult(outcome=outcome, damage=damage)
