"""A unit as the board shows it to one person, with the orders that this person can give it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from systems.siege.actions.battles.legal_moves import LegalMovesResult, legal_moves_of
from systems.siege.actions.battles.targets import possible_targets, sappable_terrain
from systems.siege.pages.battles.leaders import Leader
from systems.siege.pages.gauges import gauges_on
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.battles.abilities import (
    FORMATIONS,
    MOST_TARGETS,
    ROLLED_ABILITIES,
    UNROLLED_ABILITIES,
    UNROLLED_MARKS,
)
from systems.siege.rules.battles.marks import Mark
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.derived import Counter, counter_of
from systems.siege.sheets.battles.rows import Troop
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.terrain import Terrain

FORMATION_SIGNS = {Ability.SQUARE: "■", Ability.WEDGE: "▲", Ability.PHALANX: "≡", Ability.SKIRMISH: "∴"}


class UsableAbility(NamedTuple):
    ability: Ability
    rolled: bool
    aimed: bool
    """Its targets or its terrain must be chosen."""


@dataclass
class Token:
    """A unit on the board or beside it. Only its commander gets the fields from `attack` on."""

    counter: Counter
    leaders: list[Leader]
    terrain: Terrain | None
    commanded: bool
    hidden: bool
    acting: bool
    spent: bool
    clashing: bool
    should_give_way: bool
    gauges: Sequence[Any]
    """The table's own, for those who read its sheet."""
    squares: list[str] = field(default_factory=list)
    """Those marked when it is picked."""
    attack: int | None = None
    rescued: bool = False
    legal: LegalMovesResult | None = None
    usable_abilities: list[UsableAbility] = field(default_factory=list)
    heroes_in_reach: list[Hero] = field(default_factory=list)
    """The enemy heroes that it can single out now."""

    @property
    def abilities_left(self) -> int:
        """0 for a unit with nothing to use one on."""
        if self.legal and (
            self.usable_abilities or self.may_break_formation or any(each.ability for each in self.legal.openings)
        ):
            return self.legal.abilities
        return 0

    @property
    def may_break_formation(self) -> bool:
        return bool(self.counter.formation) and Mark.MISLED not in self.counter.marks

    @property
    def formation_sign(self) -> str:
        return FORMATION_SIGNS[self.counter.formation] if self.counter.formation else ""


def token_of(battlefield: Battlefield, troop: Troop, square: str, leaders: list[Leader]) -> Token:
    battle, unit = battlefield.battle, battlefield.unit(troop)
    on_field = any(each is troop for each in battlefield.present)
    fighting = on_field and battle.phase is Phase.FIGHTING
    clashing = on_field and battle.phase is Phase.CLASHES and battlefield.would_clash(troop, troop.at)
    token = Token(
        counter_of(battlefield, troop, square),
        leaders,
        battle.terrain_at(square),
        commanded=unit.controlled_by(battlefield.view.caller),
        hidden=unit.head.hidden,
        acting=fighting and battle.turn.unit == troop.unit,
        spent=troop.ordered and battle.turn.unit != troop.unit,
        clashing=clashing,
        should_give_way=clashing and battlefield.should_give_way(troop),
        gauges=gauges_on(battlefield.view, unit),
        squares=battlefield.moves(troop) if fighting else [],
    )
    if token.commanded:
        token.attack, token.rescued = unit.attack, unit.rescued
        if battle.phase is Phase.DEPLOYMENT and troop.side not in battle.sealed:
            token.squares = battlefield.passable(troop)
        elif token.should_give_way:
            token.squares = battlefield.clear_squares(troop)
        elif fighting:
            _add_orders(battlefield, troop, token)
    return token


def _add_orders(battlefield: Battlefield, troop: Troop, token: Token) -> None:
    token.legal = legal_moves_of(battlefield, troop)
    if troop.ordered and not token.legal.deeds:
        token.squares = []
    token.usable_abilities = [
        UsableAbility(each, rolled=each in ROLLED_ABILITIES, aimed=each in MOST_TARGETS or each is Ability.SAP)
        for each in battlefield.unit(troop).all_abilities(battlefield.view)
        if (each in UNROLLED_ABILITIES or each in ROLLED_ABILITIES) and _has_a_use(battlefield, troop, each)
    ]
    plain = (each.target for each in token.legal.openings if each.now and each.target and not each.ability)
    token.heroes_in_reach = [hero for key in plain for hero in battlefield.heroes_with(battlefield.troop(key))]


def _has_a_use(battlefield: Battlefield, troop: Troop, ability: Ability) -> bool:
    if ability in MOST_TARGETS:
        return any(possible_targets(battlefield, troop, ability))
    if ability in FORMATIONS:
        return ability is not troop.formation and Mark.MISLED not in troop.marks
    if ability is Ability.SAP:
        return bool(sappable_terrain(battlefield, troop))
    return UNROLLED_MARKS.get(ability) not in troop.marks
