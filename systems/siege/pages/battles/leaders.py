"""A hero as the board shows them to one person, with what this person can have them do."""

from typing import NamedTuple

from systems.resolver import Refused
from systems.siege.actions.battles.orders import order_for
from systems.siege.rules.armies.heroes import HeroRole
from systems.siege.rules.battles.powers import CONSTANT_POWERS
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion, Troop
from systems.siege.sheets.battles.stored import Phase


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


def leader_of(battlefield: Battlefield, champion: Champion, hero: Hero) -> Leader:
    battle, troop, caller = battlefield.battle, battlefield.find(champion.unit), battlefield.view.caller
    troop = troop if troop and caller in battlefield.unit(troop).known_to() else None
    commanded = hero.controlled_by(caller) and battle.phase is not Phase.OVER
    fighting = battle.phase is Phase.FIGHTING
    own_turn = fighting and _is_own_turn(battlefield, champion)
    timely = fighting and troop is not None and _power_would_work(battlefield, champion, hero.role, troop)
    current = fighting and battle.turn.hero == hero.id
    return Leader(
        hero.id,
        hero.name,
        champion.side,
        sheet=hero if caller in hero.readers() else None,
        unit=troop.unit if troop else None,
        unit_name=battlefield.unit(troop).name if troop else "",
        current=current,
        played=champion.played and not current,
        power_used=champion.power_used,
        may_move=commanded and (not fighting or (own_turn and not champion.moved)),
        may_act=commanded and own_turn and not champion.acted,
        may_use_power=commanded and timely and not champion.power_used and hero.role not in CONSTANT_POWERS,
    )


def _is_own_turn(battlefield: Battlefield, champion: Champion) -> bool:
    turn = battlefield.battle.turn
    return turn.side is champion.side and (champion.side is Faction.GM or turn.hero == champion.hero)


def _power_would_work(battlefield: Battlefield, champion: Champion, role: HeroRole, troop: Troop) -> bool:
    if role is HeroRole.DOCTOR:
        return troop.last_loss is not None
    if battlefield.battle.turn.side is not champion.side or troop not in battlefield.present:
        return False
    match role:
        case HeroRole.RANGER:
            return battlefield.battle.terrain_at(troop.square) is not None
        case HeroRole.MAGICIAN:
            return bool(battlefield.troops_of(champion.side.enemy))
        case HeroRole.WIZARD:
            return _is_own_turn(battlefield, champion) and _can_be_ordered(battlefield, troop)
    return True


def _can_be_ordered(battlefield: Battlefield, troop: Troop) -> bool:
    try:
        order_for(battlefield, troop)
    except Refused:
        return False
    return True
