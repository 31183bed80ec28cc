"""What a battle's sheet draws: the board, as one person may see it."""

from typing import Any

from systems.resolver import GM, View
from systems.siege.options import Options
from systems.siege.pages.battles.leaders import Leader, leader_of
from systems.siege.pages.battles.tokens import Token, token_of
from systems.siege.rules.battles.effects import ability_effects
from systems.siege.rules.battles.marks import SPANS, Mark, mark_label
from systems.siege.rules.battles.squares import rows_of
from systems.siege.rules.battles.terrain import USUAL_TERRAIN
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.plans import plans_for
from systems.siege.sheets.battles.sides import audience_of
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.terrain import TerrainChoices
from systems.siege.sheets.battles.turns import gm_orders
from systems.siege.system import resolver


@resolver.page(Battle)
def battle_page(seen: Battle, view: View[Options]) -> dict[str, Any]:
    """It reads the whole sheet, and so must show only the units on the field and those that the viewer commands."""
    battle, caller = view.get(seen.id, Battle), view.caller
    battlefield = Battlefield(view, battle)
    leaders = [
        leader_of(battlefield, each, hero) for each, hero in battlefield.champions() if caller in hero.known_to()
    ]
    tokens, loser = _tokens(battlefield, leaders), battlefield.toss_loser()
    return {
        "rows": [[_cell(battle, square, tokens) for square in row] for row in rows_of(battle.width, battle.height)],
        "tokens": tokens,
        "leaders": leaders,
        "sides": [
            {
                "side": side,
                "own": caller in audience_of(side),
                "sealed": side in battle.sealed,
                "tokens": [token for token in tokens if token.counter.side is side],
            }
            for side in sorted(Faction, key=lambda side: caller not in audience_of(side))
        ],
        "first_pick": _first_pick(battlefield, tokens),
        "orders_open": any(token.legal and token.legal.deeds for token in tokens),
        "gm_orders": min(gm_orders(battlefield), max(len(battlefield.troops_of(Faction.GM)), battle.turn.number)),
        "usual_terrain": [
            TerrainChoices(kind=kind, **each._asdict()) for kind, each in view.options[USUAL_TERRAIN].items()
        ],
        "effects": ability_effects(view.options),
        "marks": {mark: mark_label(mark, view.options) for mark in Mark},
        "spans": {mark: span.label for mark, span in view.options[SPANS].items()},
        "places_terrain": battle.phase is Phase.TERRAIN and caller in audience_of(battle.placing) | GM,
        "clashes": [(battlefield.unit(ally).name, battlefield.unit(foe).name) for ally, foe in battlefield.clashes()],
        "beaten": battlefield.beaten() if caller.is_gm else [],
        "toss_loser": battlefield.unit(loser).name if loser else None,
    }


def _tokens(battlefield: Battlefield, leaders: list[Leader]) -> list[Token]:
    """The units on the field or in the viewer's plan, and the others that the viewer commands."""
    squares = {
        spot.unit: spot.square for plan in plans_for(battlefield.view, battlefield.battle) for spot in plan.spots
    }
    squares |= {troop.unit: troop.at for troop in battlefield.present}
    own = {
        key
        for key, unit in battlefield.units.items()
        if unit.controlled_by(battlefield.view.caller) and unit.hit_points
    }
    return [
        token_of(battlefield, troop, squares.get(troop.unit, ""), [each for each in leaders if each.unit == troop.unit])
        for troop in battlefield.enrolled
        if troop.unit in squares or troop.unit in own
    ]


def _cell(battle: Battle, square: str, tokens: list[Token]) -> dict[str, Any]:
    standing = [token for token in tokens if token.counter.square == square]
    return {"square": square, "terrain": battle.terrain_at(square), "tokens": standing}


def _first_pick(battlefield: Battlefield, tokens: list[Token]) -> str:
    """The unit that the viewer would tap next, when there is no doubt. A hidden one may be meant as a reserve."""
    own = [token for token in tokens if battlefield.view.caller in audience_of(token.counter.side)]
    movable = [token for token in own if token.squares]
    match battlefield.battle.phase:
        case Phase.DEPLOYMENT:
            due = [each for each in movable if not (each.counter.square or each.hidden)]
        case Phase.CLASHES:
            due = [each for each in movable if each.counter.unit == battlefield.battle.giving_way] or movable
        case _:
            ready = [each for each in own if each.legal and each.legal.deeds]
            due = [each for each in own if each.acting] or (ready if len(ready) == 1 else [])
    return due[0].counter.unit if due else ""
