"""The board, as one person may see it."""

from collections import defaultdict
from typing import Any

from systems.resolver import (
    GM,
    Table,
    View,
)
from systems.siege.armies.abilities import Ability
from systems.siege.armies.hero import Hero, HeroRole
from systems.siege.battles.battle import Battle, BattleValues, Counter, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.deployment import clear_squares, toss_loser
from systems.siege.battles.heroics import PASSIVE
from systems.siege.battles.plans import plans_for
from systems.siege.battles.scouting import scout
from systems.siege.battles.squares import rows_of
from systems.siege.battles.tactics import AIMS, DRILLS, GAMBITS
from systems.siege.battles.troops import FORMATIONS, Champion, Faction, Troop
from systems.siege.battles.turns import commander, may_order
from systems.siege.system import Options


def battle_values(table: Table[Options], battle: Battle) -> BattleValues:
    ground = Battlefield(table, battle)
    hero = commander(ground)
    return BattleValues(
        round=battle.half // 2 + 1,
        commander=hero.name if hero and table.caller in hero.known_to() else None,
        yours=may_order(ground, table.caller),
        counters=[_counter(ground, troop, troop.at) for troop in ground.present],
        clashes=[[ally.unit, foe.unit] for ally, foe in ground.clashes() if battle.phase is Phase.CLASHES],
    )


def _counter(ground: Battlefield, troop: Troop, square: str) -> Counter:
    unit = ground.unit(troop)
    return Counter(
        **troop.model_dump(include={"unit", "side", "formation", "ordered"}),
        name=unit.name,
        speciality=unit.speciality,
        square=square,
        hit_points=unit.hit_points,
        max_hit_points=unit.max_hit_points,
        temporary_hit_points=troop.guard + troop.shelter,
        marks=troop.marks,
    )


def layout(view: View[Options], battle: Battle) -> dict[str, Any]:
    """`battle` is the whole sheet, so this shows only the units on the field and those that the viewer commands."""
    ground = Battlefield(view, battle)
    squares = {spot.unit: spot.square for plan in plans_for(view, battle) for spot in plan.spots}
    squares |= {troop.unit: troop.at for troop in ground.present}
    heroes = [_hero(ground, each, hero) for each, hero in ground.champions() if view.caller in hero.known_to()]
    units = [
        _unit(ground, troop, squares.get(troop.unit, ""), [each for each in heroes if each["with"] == troop.unit])
        for troop in ground.enrolled
        if troop.unit in squares or (ground.unit(troop).controlled_by(view.caller) and ground.unit(troop).hit_points)
    ]
    standing = defaultdict(list)
    for unit in units:
        standing[unit["counter"].square].append(unit)
    loser = toss_loser(ground)
    return {
        "rows": [
            [{"square": square, "terrain": battle.terrain_at(square), "units": standing[square]} for square in row]
            for row in rows_of(battle.width, battle.height)
        ],
        "units": units,
        "heroes": heroes,
        "sides": [
            {"side": side, "sealed": side in battle.sealed, "commanded": view.caller in side.audience | GM}
            for side in Faction
        ],
        "places_terrain": battle.phase is Phase.TERRAIN and view.caller in battle.placing.audience | GM,
        "clashes": [(ground.unit(ally).name, ground.unit(foe).name) for ally, foe in ground.clashes()],
        "toss_loser": ground.unit(loser).name if loser else None,
    }


def _unit(ground: Battlefield, troop: Troop, square: str, heroes: list[dict[str, Any]]) -> dict[str, Any]:
    battle, unit = ground.battle, ground.unit(troop)
    commanded, on_field = unit.controlled_by(ground.view.caller), any(each is troop for each in ground.present)
    shown: dict[str, Any] = {
        "counter": _counter(ground, troop, square),
        "formation_sign": FORMATIONS.get(troop.formation, "") if troop.formation else "",
        "heroes": heroes,
        "commanded": commanded,
        "clashing": battle.phase is Phase.CLASHES and on_field and ground.in_contact(troop.at, troop.side.enemy),
        "spent": troop.ordered and battle.turn.unit != troop.unit,
    }
    if not commanded:
        return shown | {"squares": ground.moves(troop) if battle.phase is Phase.FIGHTING else []}
    shown |= {"attack": unit.attack, "rescued": unit.rescued}
    if battle.phase is Phase.DEPLOYMENT and troop.side not in battle.sealed:
        shown["squares"] = ground.free_squares()
    elif shown["clashing"]:
        shown["squares"] = clear_squares(ground, troop)
    elif battle.phase is Phase.FIGHTING and on_field:
        scouted = scout(ground, troop)
        tactics = [_tactic(each) for each in unit.all_abilities(ground.view) if each in DRILLS or each in GAMBITS]
        shown |= {"squares": scouted.moves, "scouted": scouted, "tactics": tactics}
    return shown


def _tactic(ability: Ability) -> dict[str, Any]:
    return {"ability": ability, "rolled": ability in GAMBITS, "aimed": ability in AIMS or ability is Ability.SAP}


def _hero(ground: Battlefield, champion: Champion, hero: Hero) -> dict[str, Any]:
    battle, troop, caller = ground.battle, ground.find(champion.unit), ground.view.caller
    troop = troop if troop and caller in ground.unit(troop).known_to() else None
    fighting = battle.phase is Phase.FIGHTING
    sides_turn = fighting and battle.turn.side is champion.side
    own_turn = sides_turn and (champion.side is Faction.GM or battle.turn.hero == hero.id)
    timely = bool(troop and (troop.last_loss if hero.role is HeroRole.DOCTOR else sides_turn))
    return {
        "id": hero.id,
        "name": hero.name,
        "role": hero.role if caller in hero.readers() else None,
        "with": troop and troop.unit,
        "unit": troop and ground.unit(troop).name,
        "current": fighting and battle.turn.hero == hero.id,
        "power_used": champion.power_used,
        "commanded": hero.controlled_by(caller) and battle.phase is not Phase.OVER,
        "may_move": not fighting or (own_turn and not champion.moved),
        "may_act": own_turn and not champion.acted,
        "may_use_power": timely and not champion.power_used and hero.role not in PASSIVE,
    }
