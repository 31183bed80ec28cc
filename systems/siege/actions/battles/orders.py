"""Giving a unit the turn's order, and spending its deed and its ability."""

from django.utils.translation import gettext

from systems.resolver import Refused
from systems.siege.rules.battles.marks import ends_with_order
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import Champion, Troop, Turn
from systems.siege.sheets.battles.turns import has_turn_left, may_order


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
        return Turn(side=turn.side, number=turn.number + 1)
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
    if turn.unit:
        turn.deeds = turn.abilities = 0


def close_turn(battlefield: Battlefield) -> None:
    battle = battlefield.battle
    if troop := battlefield.find(battle.turn.unit):
        troop.markers = [each for each in troop.markers if not ends_with_order(each.mark, battle.step - each.step)]
    battle.step += 1
