"""The board, as one person may see it."""

from typing import Any

from systems.resolver import GM, Table, View
from systems.siege.battles.battle import Battle, BattleValues, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.plans import plans_for
from systems.siege.battles.squares import rows_of
from systems.siege.battles.terrain import USUAL_TERRAIN
from systems.siege.battles.tokens import Token, counter_of, leader_of, token_of
from systems.siege.battles.troops import Faction
from systems.siege.battles.turns import awaits, commander, gm_orders, may_order
from systems.siege.system import Options


def battle_values(table: Table[Options], battle: Battle) -> BattleValues:
    ground = Battlefield(table, battle)
    hero = commander(ground)
    return BattleValues(
        round=battle.half // 2 + 1,
        commander=hero.name if hero and table.caller in hero.known_to() else None,
        yours=may_order(ground, table.caller),
        awaited=awaits(ground, table.caller),
        counters=[counter_of(ground, troop, troop.at) for troop in ground.present],
        clashes=[[ally.unit, foe.unit] for ally, foe in ground.clashes() if battle.phase is Phase.CLASHES],
    )


def layout(view: View[Options], battle: Battle) -> dict[str, Any]:
    """`battle` is the whole sheet, so this shows only the units on the field and those that the viewer commands."""
    ground, caller = Battlefield(view, battle), view.caller
    squares = {spot.unit: spot.square for plan in plans_for(view, battle) for spot in plan.spots}
    squares |= {troop.unit: troop.at for troop in ground.present}
    leaders = [leader_of(ground, each, hero) for each, hero in ground.champions() if caller in hero.known_to()]
    tokens = [
        token_of(ground, troop, squares.get(troop.unit, ""), [each for each in leaders if each.unit == troop.unit])
        for troop in ground.enrolled
        if troop.unit in squares or (ground.unit(troop).controlled_by(caller) and ground.unit(troop).hit_points)
    ]
    loser = ground.toss_loser()
    return {
        "rows": [
            [
                {
                    "square": square,
                    "terrain": battle.terrain_at(square),
                    "tokens": [token for token in tokens if token.counter.square == square],
                }
                for square in row
            ]
            for row in rows_of(battle.width, battle.height)
        ],
        "tokens": tokens,
        "leaders": leaders,
        "sides": [
            {
                "side": side,
                "own": caller in side.audience,
                "sealed": side in battle.sealed,
                "tokens": [token for token in tokens if token.counter.side is side],
            }
            for side in sorted(Faction, key=lambda side: caller not in side.audience)
        ],
        "first_pick": _first_pick(ground, tokens),
        "orders_open": any(token.scouted and token.scouted.deeds for token in tokens),
        "gm_orders": min(gm_orders(ground), max(len(ground.of(Faction.GM)), battle.turn.number)),
        "usual_terrain": USUAL_TERRAIN,
        "places_terrain": battle.phase is Phase.TERRAIN and caller in battle.placing.audience | GM,
        "clashes": [(ground.unit(ally).name, ground.unit(foe).name) for ally, foe in ground.clashes()],
        "toss_loser": ground.unit(loser).name if loser else None,
    }


def _first_pick(ground: Battlefield, tokens: list[Token]) -> str:
    """The unit that the viewer would tap next, when there is no doubt. A hidden one may be meant as a reserve."""
    own = [token for token in tokens if ground.view.caller in token.counter.side.audience]
    movable = [token for token in own if token.squares]
    match ground.battle.phase:
        case Phase.DEPLOYMENT:
            due = [each for each in movable if not (each.counter.square or each.hidden)]
        case Phase.CLASHES:
            due = [each for each in movable if each.counter.unit == ground.battle.giving_way] or movable
        case _:
            ready = [each for each in own if each.scouted and each.scouted.deeds]
            due = [each for each in own if each.acting] or (ready if len(ready) == 1 else [])
    return due[0].counter.unit if due else ""
