"""The values derived from a battle."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import Model, Table, field
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.units import Speciality
from systems.siege.rules.battles.marks import Mark
from systems.siege.rules.battles.turns import Faction, begins_round, round_of
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Troop
from systems.siege.sheets.battles.stored import Phase, StoredBattle
from systems.siege.sheets.battles.turns import awaits, commander, may_order
from systems.siege.sheets.formulas import ForFormulas


class Counter(Model):
    """A unit as the board shows it to everyone."""

    unit: str
    name: str
    side: Faction
    speciality: Speciality
    square: str
    hit_points: int
    max_hit_points: int
    temporary_hit_points: int
    formation: Ability | None
    marks: list[Mark]
    ordered: bool


class BattleValues(Model):
    round: int
    first_turn: ForFormulas = field(..., _("First turn of the round"))
    commander: str | None = field(..., help=_("The name of the hero whose turn it is."))
    yours: bool = field(..., help=_("Whether the caller may give this turn's order."))
    awaited: bool = field(..., help=_("Whether the battle waits for the caller, in any phase."))
    counters: list[Counter]
    clashes: list[list[str]]
    beaten: list[Faction] = field(..., help=_("For the GM: the sides with no unit left, in a battle not yet ended."))


def counter_of(battlefield: Battlefield, troop: Troop, square: str) -> Counter:
    unit = battlefield.unit(troop)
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


def battle_values(table: Table[Options], battle: StoredBattle) -> BattleValues:
    battlefield = Battlefield(table, battle)
    hero = commander(battlefield)
    return BattleValues(
        round=round_of(battle.half),
        first_turn=int(begins_round(battle.half) and battle.turn.number == 1),
        commander=hero.name if hero and table.caller in hero.known_to() else None,
        yours=may_order(battlefield, table.caller),
        awaited=awaits(battlefield, table.caller),
        counters=[counter_of(battlefield, troop, troop.at) for troop in battlefield.present],
        clashes=[[ally.unit, foe.unit] for ally, foe in battlefield.clashes() if battle.phase is Phase.CLASHES],
        beaten=battlefield.beaten(),
    )
