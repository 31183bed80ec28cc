"""A unit and a hero as the board shows them to one person, with the orders that this person can give."""

from dataclasses import dataclass, field
from typing import NamedTuple

from systems.siege.armies.abilities import Ability
from systems.siege.armies.hero import Hero, HeroRole
from systems.siege.battles.battle import Counter, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.drills import DRILLS, diggings
from systems.siege.battles.gambits import GAMBITS
from systems.siege.battles.powers import PASSIVE
from systems.siege.battles.scouting import Scouted, scout
from systems.siege.battles.tactics import AIMS
from systems.siege.battles.terrain import Terrain
from systems.siege.battles.troops import FORMATIONS, Champion, Faction, Troop


class Leader(NamedTuple):
    """A hero on the board, and what the viewer can have them do."""

    id: str
    name: str
    side: Faction
    sheet: Hero | None
    """If the viewer may read it."""
    unit: str | None
    unit_name: str
    current: bool
    played: bool
    power_used: bool
    may_move: bool
    may_act: bool
    may_use_power: bool


class Tactic(NamedTuple):
    ability: Ability
    rolled: bool
    aimed: bool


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
    squares: list[str] = field(default_factory=list)
    """Those marked when it is picked."""
    attack: int | None = None
    rescued: bool = False
    scouted: Scouted | None = None
    tactics: list[Tactic] = field(default_factory=list)
    quarries: list[Hero] = field(default_factory=list)
    """The enemy heroes that it can single out now."""

    @property
    def abilities_left(self) -> int:
        """0 for a unit with nothing to use one on."""
        if self.scouted and (
            self.tactics or self.counter.formation or any(each.ability for each in self.scouted.openings)
        ):
            return self.scouted.abilities
        return 0

    @property
    def formation_sign(self) -> str:
        return FORMATIONS[self.counter.formation] if self.counter.formation else ""


def counter_of(ground: Battlefield, troop: Troop, square: str) -> Counter:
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


def token_of(ground: Battlefield, troop: Troop, square: str, leaders: list[Leader]) -> Token:
    battle, unit = ground.battle, ground.unit(troop)
    on_field = any(each is troop for each in ground.present)
    fighting = on_field and battle.phase is Phase.FIGHTING
    token = Token(
        counter_of(ground, troop, square),
        leaders,
        battle.terrain_at(square),
        commanded=unit.controlled_by(ground.view.caller),
        hidden=unit.head.hidden,
        acting=fighting and battle.turn.unit == troop.unit,
        spent=troop.ordered and battle.turn.unit != troop.unit,
        clashing=battle.phase is Phase.CLASHES and on_field and ground.in_contact(troop.at, troop.side.enemy),
        squares=ground.moves(troop) if fighting else [],
    )
    if token.commanded:
        token.attack, token.rescued = unit.attack, unit.rescued
        if battle.phase is Phase.DEPLOYMENT and troop.side not in battle.sealed:
            token.squares = ground.passable(troop)
        elif token.clashing:
            token.squares = ground.clear_squares(troop)
        elif fighting:
            _add_orders(ground, troop, token)
    return token


def _add_orders(ground: Battlefield, troop: Troop, token: Token) -> None:
    token.scouted = scout(ground, troop)
    if troop.ordered and not token.scouted.deeds:
        token.squares = []
    token.tactics = [
        Tactic(each, rolled=each in GAMBITS, aimed=each in AIMS or each is Ability.SAP)
        for each in ground.unit(troop).all_abilities(ground.view)
        if (each in DRILLS or each in GAMBITS) and _of_use(ground, troop, each)
    ]
    plain = (each.target for each in token.scouted.openings if each.now and each.target and not each.ability)
    token.quarries = [hero for key in plain for hero in ground.leaders(ground.troop(key))]


def _of_use(ground: Battlefield, troop: Troop, ability: Ability) -> bool:
    if ability in AIMS:
        return any(AIMS[ability].fits(ground, troop, each) for each in ground.present)
    return bool(diggings(ground, troop)) if ability is Ability.SAP else ability is not troop.formation


def leader_of(ground: Battlefield, champion: Champion, hero: Hero) -> Leader:
    battle, troop, caller = ground.battle, ground.find(champion.unit), ground.view.caller
    troop = troop if troop and caller in ground.unit(troop).known_to() else None
    commanded = hero.controlled_by(caller) and battle.phase is not Phase.OVER
    fighting = battle.phase is Phase.FIGHTING
    sides_turn = fighting and battle.turn.side is champion.side
    own_turn = sides_turn and (champion.side is Faction.GM or battle.turn.hero == hero.id)
    timely = troop is not None and {
        HeroRole.DOCTOR: troop.last_loss is not None,
        HeroRole.RANGER: sides_turn and battle.terrain_at(troop.square) is not None,
        HeroRole.WIZARD: own_turn,
    }.get(hero.role, sides_turn)
    current = fighting and battle.turn.hero == hero.id
    return Leader(
        hero.id,
        hero.name,
        champion.side,
        sheet=hero if caller in hero.readers() else None,
        unit=troop.unit if troop else None,
        unit_name=ground.unit(troop).name if troop else "",
        current=current,
        played=champion.played and not current,
        power_used=champion.power_used,
        may_move=commanded and (not fighting or (own_turn and not champion.moved)),
        may_act=commanded and own_turn and not champion.acted,
        may_use_power=commanded and timely and not champion.power_used and hero.role not in PASSIVE,
    )
