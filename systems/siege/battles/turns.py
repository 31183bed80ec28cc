"""Turns: each hero gives one order, then the GM gives as many."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Forbidden, Message, Person, Refused, Table, field
from systems.siege.armies.hero import Hero
from systems.siege.battles.aftermath import end_if_beaten
from systems.siege.battles.battle import Battle, BattleParams, Phase, Turn
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.troops import Champion, Faction, Span, Troop
from systems.siege.system import Options, resolver

ROUND = Message("siege.round", _("{name}, round {round}."))
HEROS_TURN = Message("siege.heros_turn", _("{name} gives the next order."))
SIDES_TURN = Message("siege.sides_turn", _("{side} gives the next order."))

_HALVES = {Span.THIS_TURN: 1, Span.ONE_TURN: 2}


def commander(ground: Battlefield) -> Hero | None:
    """The hero whose turn it is."""
    return next((hero for each, hero in ground.champions() if each.hero == ground.battle.turn.hero), None)


def may_order(ground: Battlefield, person: Person) -> bool:
    """The player whose turn it is has the last word. The turn of a hero whom nobody plays is any player's."""
    hero = commander(ground)
    if ground.battle.phase is not Phase.FIGHTING:
        return False
    if person.is_gm:
        return True
    return person in ground.battle.turn.side.audience and (hero is None or hero.owner in (None, person.id))


def awaits(ground: Battlefield, person: Person) -> bool:
    """Whether the next step is this person's, or their side's."""
    battle = ground.battle
    match battle.phase:
        case Phase.TERRAIN:
            sides = [battle.placing]
        case Phase.DEPLOYMENT:
            sides = [side for side in Faction if side not in battle.sealed]
        case Phase.CLASHES:
            sides = [loser.side] if (loser := ground.toss_loser()) else list(Faction)
        case Phase.FIGHTING:
            sides = [battle.turn.side] if may_order(ground, person) else []
        case Phase.OVER:
            sides = [Faction.GM] if battle.in_hand else []
    return any(person in side.audience for side in sides)


def require_sides_turn(ground: Battlefield, side: Faction) -> None:
    if ground.battle.turn.side is not side:
        raise Refused(gettext("It is the other side's turn."))


def order_for(ground: Battlefield, troop: Troop) -> Turn:
    """The turn in which it would act. The GM's turns follow one another, so ordering a new unit begins the next."""
    turn = ground.battle.turn
    require_sides_turn(ground, troop.side)
    if not may_order(ground, ground.view.caller):
        raise Refused(gettext("It is another player's turn to give the order."))
    if troop.ordered and turn.unit != troop.unit:
        raise Refused(gettext("This unit has already had its order this round."))
    if turn.unit in (None, troop.unit):
        return turn
    if turn.side is Faction.GM and _has_turn_left(ground):
        return Turn(side=turn.side, number=turn.number + 1)
    raise Refused(gettext("Another unit has this turn's order."))


def take_order(ground: Battlefield, troop: Troop) -> Turn:
    turn = order_for(ground, troop)
    if turn is not ground.battle.turn:
        _close_turn(ground)
        ground.battle.turn = turn
    turn.unit, troop.ordered = troop.unit, True
    return turn


def spend_deed(ground: Battlefield, troop: Troop) -> None:
    turn = take_order(ground, troop)
    if not turn.deeds:
        raise Refused(gettext("This unit has already done its deed this turn."))
    turn.deeds -= 1


def spend_ability(ground: Battlefield, troop: Troop) -> None:
    """A second ability takes the place of the deed."""
    turn = take_order(ground, troop)
    if turn.abilities:
        turn.abilities -= 1
    else:
        spend_deed(ground, troop)


def step_in(ground: Battlefield, champion: Champion) -> None:
    """A hero acts before the unit or after it, never in between: an order already begun ends here."""
    turn = ground.battle.turn
    require_sides_turn(ground, champion.side)
    if champion.side is Faction.PLAYERS and turn.hero != champion.hero:
        raise Refused(gettext("It is another hero's turn."))
    if turn.unit:
        turn.deeds = turn.abilities = 0


def begin_fighting(table: Table[Options], ground: Battlefield) -> None:
    battle = ground.battle
    battle.phase, battle.giving_way = Phase.FIGHTING, None
    for troop in ground.present:
        troop.fought, troop.moved = True, False
    _begin_half(table, ground, Faction.GM if battle.surprised else Faction.PLAYERS)


class EndTurnParams(BattleParams):
    whole_side: bool = field(False, _("Skip the side's remaining turns"), gm_only=True)


@resolver.action(pgettext_lazy("siege", "End the turn"), id="end_turn")
def end_turn(table: Table[Options], params: EndTurnParams) -> None:
    """Pass to the next hero's turn, or to the other side. Marks whose time is up are removed."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.FIGHTING)
    ground, turn = Battlefield(table, battle), battle.turn
    if not may_order(ground, table.caller):
        raise Forbidden(gettext("It is not your turn."))
    _close_turn(ground)
    if end_if_beaten(table, ground):
        return
    if not params.whole_side and _has_turn_left(ground):
        _begin_turn(table, ground, turn.side, turn.number + 1)
    else:
        battle.half += 1
        _begin_half(table, ground, turn.side.enemy)


def _close_turn(ground: Battlefield) -> None:
    battle = ground.battle
    if troop := ground.find(battle.turn.unit):
        troop.markers = [
            each for each in troop.markers if each.mark.span is not Span.NEXT_ORDER or each.step == battle.step
        ]
    battle.step += 1


def gm_orders(ground: Battlefield) -> int:
    """How many turns the GM has in a round, units permitting."""
    return max(len(_heroes(ground)), 1)


def _heroes(ground: Battlefield) -> list[Champion]:
    return [each for each, _hero in ground.champions() if each.side is Faction.PLAYERS]


def _has_turn_left(ground: Battlefield) -> bool:
    turn = ground.battle.turn
    if turn.side is Faction.PLAYERS:
        return any(not each.played for each in _heroes(ground))
    return turn.number < gm_orders(ground) and any(not troop.ordered for troop in ground.of(Faction.GM))


def _begin_half(table: Table[Options], ground: Battlefield, side: Faction) -> None:
    battle = ground.battle
    for troop in battle.troops:
        troop.markers = [
            each
            for each in troop.markers
            if each.mark.span not in _HALVES or battle.half < each.half + _HALVES[each.mark.span]
        ]
        troop.ordered = False
        if troop.side is side:
            troop.moved = False
        else:
            troop.last_loss = None
    for champion in battle.champions:
        champion.played = champion.moved = champion.acted = False
    if battle.half % 2 == 0:
        table.say(ROUND(name=battle, round=battle.half // 2 + 1))
    _begin_turn(table, ground, side, 1)


def _begin_turn(table: Table[Options], ground: Battlefield, side: Faction, number: int) -> None:
    ground.battle.turn = Turn(side=side, number=number)
    if side is Faction.PLAYERS and (champion := next((each for each in _heroes(ground) if not each.played), None)):
        champion.played, ground.battle.turn.hero = True, champion.hero
    hero = commander(ground)
    table.say(HEROS_TURN(name=hero) if hero else SIDES_TURN(side=side))
