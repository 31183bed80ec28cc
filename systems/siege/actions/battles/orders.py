"""Giving a unit the turn's order, and spending its deed and its ability."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.utils.translation import gettext

from systems.resolver import Refused, Table
from systems.siege.actions.occasions import TURN_STARTS
from systems.siege.options import Options
from systems.siege.rules.battles.marks import ends_with_order
from systems.siege.rules.battles.powers import acting_again
from systems.siege.rules.battles.turns import Faction, round_of
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion, Troop, Turn, new_turn
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.turns import has_turn_left, may_order

OrderT = TypeVar("OrderT", bound=Callable[..., Any])


def require_sides_turn(battlefield: Battlefield, side: Faction) -> None:
    if battlefield.battle.turn.side is not side:
        raise Refused(gettext("It is the other side's turn."))


def order_for(battlefield: Battlefield, troop: Troop) -> Turn:
    """The turn in which it would act. The GM's turns follow one another, so ordering a new unit begins the next."""
    turn = battlefield.battle.turn
    require_sides_turn(battlefield, troop.side)
    if not may_order(battlefield, battlefield.view.caller):
        raise Refused(gettext("It is another player's turn to give the order."))
    if troop.ordered and turn.unit != troop.unit:
        raise Refused(gettext("This unit has already had its order this round."))
    if turn.unit in (None, troop.unit):
        return turn
    if turn.side is Faction.GM and has_turn_left(battlefield):
        return new_turn(turn.side, turn.number + 1, battlefield.view.options)
    raise Refused(gettext("Another unit has this turn's order."))


def take_order(battlefield: Battlefield, troop: Troop) -> Turn:
    """Gives it the order of the turn that `order_for` finds."""
    turn = order_for(battlefield, troop)
    if turn is not battlefield.battle.turn:
        close_turn(battlefield)
        battlefield.battle.turn = turn
    turn.unit, troop.ordered = troop.unit, True
    return turn


def spend_deed(battlefield: Battlefield, troop: Troop) -> None:
    turn = take_order(battlefield, troop)
    if not turn.deeds:
        raise Refused(gettext("This unit has already done its deed this turn."))
    turn.deeds -= 1


def spend_ability(battlefield: Battlefield, troop: Troop) -> None:
    """A second ability takes the place of the deed."""
    turn = take_order(battlefield, troop)
    if turn.abilities:
        turn.abilities -= 1
    else:
        spend_deed(battlefield, troop)


def begin_heros_part(battlefield: Battlefield, champion: Champion) -> None:
    """A hero acts before the unit or after it, never in between: an order already begun ends here."""
    turn = battlefield.battle.turn
    require_sides_turn(battlefield, champion.side)
    if champion.side is Faction.PLAYERS and turn.hero != champion.hero:
        raise Refused(gettext("It is another hero's turn."))
    if turn.unit and not _is_only_doubled(turn, battlefield.view.options):
        turn.deeds = turn.abilities = 0


def _is_only_doubled(turn: Turn, options: Options) -> bool:
    """A Wizard's power gives the unit the order, which it has not yet begun."""
    fresh = new_turn(turn.side, turn.number, options)
    return (turn.deeds, turn.abilities) == acting_again(fresh.deeds, fresh.abilities, options)


def close_turn(battlefield: Battlefield) -> None:
    battle, options = battlefield.battle, battlefield.view.options
    if troop := battlefield.find(battle.turn.unit):
        troop.markers = [
            each for each in troop.markers if not ends_with_order(each.mark, battle.step - each.step, options)
        ]
    battle.step += 1


def fire_turn_triggers(table: Table[Options], battlefield: Battlefield) -> None:
    """They concern the units on the field, their armies and the heroes who can act."""
    units = [battlefield.unit(troop) for troop in battlefield.present]
    among = {key for unit in units for key in (unit.id, unit.army) if key}
    among |= {hero.id for _champion, hero in battlefield.champions()}
    TURN_STARTS.comes(table, battlefield.battle, round_of(battlefield.battle.half), among=among)


def may_begin_turn(order: OrderT) -> OrderT:
    """For an action whose order can begin the GM's next turn. That turn's triggers fire once it is carried out."""

    @wraps(order)
    def carry_out(table: Table[Options], params: Any) -> Any:
        battlefield = Battlefield.of(table, params.actor)
        step = battlefield.battle.step if battlefield else None
        result = order(table, params)
        if battlefield and battlefield.battle.step != step and battlefield.battle.phase is Phase.FIGHTING:
            battlefield.refresh()
            fire_turn_triggers(table, battlefield)
        return result

    return cast(OrderT, carry_out)
