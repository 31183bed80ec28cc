"""Beginning the fighting, and passing the turn."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Message, Table, field
from systems.siege.actions.battles.aftermath import end_if_beaten
from systems.siege.actions.battles.lapses import lapse_orders, lapsing_rescues
from systems.siege.actions.battles.orders import close_turn, fire_turn_triggers
from systems.siege.actions.battles.params import BattleParams
from systems.siege.options import Options
from systems.siege.rules.battles.marks import has_expired
from systems.siege.rules.battles.turns import Faction, begins_round, first_side, round_of
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.rows import new_turn
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.turns import commander, has_turn_left, may_order, players_champions
from systems.siege.system import resolver

ROUND = Message("siege.round", _("{name}, round {round}."))
HEROS_TURN = Message("siege.heros_turn", _("{name} gives the next order."), place="quiet")
SIDES_TURN = Message("siege.sides_turn", _("{side} gives the next order."), place="quiet")


def begin_fighting(table: Table[Options], battlefield: Battlefield) -> None:
    battle = battlefield.battle
    battle.phase, battle.giving_way = Phase.FIGHTING, None
    for troop in battlefield.present:
        troop.fought, troop.moved = True, False
    _begin_half(table, battlefield, first_side(surprised=battle.surprised))


class EndTurnParams(BattleParams):
    whole_side: bool = field(False, _("Skip the side's remaining turns"), gm_only=True)


@resolver.action(pgettext_lazy("siege", "End the turn"), id="end_turn", passes_turn=True)
def end_turn(table: Table[Options], params: EndTurnParams) -> None:
    """Pass to the next hero's turn, or to the other side. Marks whose time is up are removed."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.FIGHTING)
    battlefield = Battlefield(table, battle)
    if not may_order(battlefield, table.caller):
        raise Forbidden(gettext("It is not your turn."))
    close_turn(battlefield)
    with lapsing_rescues(table, battlefield):
        if not end_if_beaten(table, battlefield):
            lapse_orders(table, battlefield, whole_side=params.whole_side)
            _pass_turn(table, battlefield, whole_side=params.whole_side)


def _pass_turn(table: Table[Options], battlefield: Battlefield, *, whole_side: bool) -> None:
    battle, turn = battlefield.battle, battlefield.battle.turn
    if not whole_side and has_turn_left(battlefield):
        _begin_turn(table, battlefield, turn.side, turn.number + 1)
    else:
        battle.half += 1
        _begin_half(table, battlefield, turn.side.enemy)


def _begin_half(table: Table[Options], battlefield: Battlefield, side: Faction) -> None:
    """Begins one side's turns."""
    battle = battlefield.battle
    for troop in battle.troops:
        troop.markers = [
            each for each in troop.markers if not has_expired(each.mark, battle.half - each.half, table.options)
        ]
        troop.ordered = False
        if troop.side is side:
            troop.moved = False
        else:
            troop.last_loss = None
    for champion in battle.champions:
        champion.played = champion.moved = champion.acted = False
    if begins_round(battle.half):
        table.say(ROUND(name=battle, round=round_of(battle.half)))
    _begin_turn(table, battlefield, side, 1)


def _begin_turn(table: Table[Options], battlefield: Battlefield, side: Faction, number: int) -> None:
    battlefield.battle.turn = new_turn(side, number, table.options)
    waiting = [each for each in players_champions(battlefield) if not each.played]
    if side is Faction.PLAYERS and waiting:
        waiting[0].played, battlefield.battle.turn.hero = True, waiting[0].hero
    hero = commander(battlefield)
    table.say(HEROS_TURN(name=hero) if hero else SIDES_TURN(side=side))
    fire_turn_triggers(table, battlefield)
