"""Secret deployment, the reveal, and the clashes that it brings to light."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Face, Message, Model, Refused, Table, Who, field
from systems.siege.battles.battle import Battle, BattleParams, Phase, SquareParams
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.plans import Plan, Spot, plans_for
from systems.siege.battles.troops import Faction
from systems.siege.battles.turns import begin_fighting
from systems.siege.secrecy import confide
from systems.siege.system import Options, resolver

PLANNED = Message("siege.planned", _("In secret: {name} will deploy on {square}."))
SEALED = Message("siege.plan_sealed", _("{side} has sealed its plan."))
REOPENED = Message("siege.plan_reopened", _("{side} takes its plan back."))
REVEALED = Message("siege.plans_revealed", _("Both plans are revealed."))
CLASH = Message("siege.clash", _("{name} and {other} are too close: one of them must give way."))
GIVES_WAY = Message("siege.gives_way", _("{name} gives way, to {square}."))
TOSSED = Message("siege.tossed", _("The coin falls, {dice}: {name} must give way."))


@resolver.action(pgettext_lazy("siege", "Deploy"), id="deploy")
def deploy(table: Table[Options], params: SquareParams) -> None:
    """Put a unit in its side's secret plan. A unit already planned on that square goes back to the reserve."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.DEPLOYMENT)
    ground = Battlefield(table, battle)
    troop = ground.member(params.unit)
    troop.side.require_command(table.caller)
    if troop.side in battle.sealed:
        raise Refused(gettext("This side's plan is sealed."))
    if params.square not in ground.passable(troop):
        raise Refused(gettext("A unit cannot stand there."), field="square")
    plan = next((plan for plan in plans_for(table, battle) if plan.side is troop.side), None)
    plan = plan or table.add(Plan(battle=battle.id, side=troop.side))
    # Refusing a taken square would tell the GM what the players have planned.
    others = [spot for spot in plan.spots if spot.unit != troop.unit and spot.square != params.square]
    plan.spots = [*others, Spot(unit=troop.unit, square=params.square)]
    confide(table, troop.side.audience)
    table.seal(troop.side.audience)
    table.say(PLANNED(name=ground.unit(troop), square=params.square))


class SealParams(BattleParams):
    side: Faction = field(..., pgettext_lazy("siege", "Side"), public=True)
    sealed: bool = field(True, pgettext_lazy("siege", "Sealed"), public=True)


@resolver.action(pgettext_lazy("siege", "Seal the plan"), id="seal_plan")
def seal_plan(table: Table[Options], params: SealParams) -> None:
    """Seal a side's plan, or take it back. When both are sealed, they are revealed together."""
    battle = table.get(params.battle, Battle)
    params.side.require_command(table.caller)
    battle.require_phase(Phase.DEPLOYMENT)
    battle.sealed = [side for side in Faction if (params.sealed if side is params.side else side in battle.sealed)]
    table.say((SEALED if params.sealed else REOPENED)(side=params.side))
    if len(battle.sealed) == len(Faction):
        _reveal(table, Battlefield(table, battle))


def _reveal(table: Table[Options], ground: Battlefield) -> None:
    for plan in plans_for(table, ground.battle):
        for spot in plan.spots:
            if (troop := ground.find(spot.unit)) and spot.square in ground.passable(troop):
                troop.square, ground.unit(troop).head.hidden = spot.square, False
        table.remove(plan)
    ground.take_stock()
    for troop in ground.enrolled:
        if not (troop.square or ground.unit(troop).head.hidden):
            ground.line_up(troop)
    ground.battle.phase = Phase.CLASHES
    table.say(REVEALED())
    for ally, foe in ground.clashes():
        table.say(CLASH(name=ground.unit(ally), other=ground.unit(foe)))
    _fight_if_settled(table, ground)


def _fight_if_settled(table: Table[Options], ground: Battlefield) -> None:
    if not ground.clashes():
        begin_fighting(table, ground)


@resolver.action(pgettext_lazy("siege", "Give way"), id="give_way")
def give_way(table: Table[Options], params: SquareParams) -> None:
    """Settle a clash by moving one of its two units to any square out of the enemy's contact."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    ground = Battlefield(table, battle)
    troop = ground.troop(params.unit)
    if not ground.in_contact(troop.at, troop.side.enemy):
        raise Refused(gettext("This unit is in no clash."))
    if params.square not in ground.clear_squares(troop):
        raise Refused(gettext("Choose a free square that is not next to an enemy."), field="square")
    troop.square = params.square
    table.say(GIVES_WAY(name=ground.unit(troop), square=params.square))
    _fight_if_settled(table, ground)


class Tossed(Model):
    loser: str = field(..., public=True)


@resolver.action(pgettext_lazy("siege", "Toss a coin"), id="toss", rolls=True)
def toss(table: Table[Options], params: BattleParams) -> Tossed:
    """Decide the first clash with a d2: on 1 the players' unit must give way, on 2 the GM's."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    ground = Battlefield(table, battle)
    if ground.toss_loser() or not ground.clashes():
        raise Refused(gettext("There is no clash to toss for just now."))
    face = table.roll(2, by=table.caller)
    battle.giving_way = ground.clashes()[0][face - 1].unit
    table.say(TOSSED(dice=Face(2, face), name=ground.units[battle.giving_way]))
    return Tossed(loser=battle.giving_way)


@resolver.action(_("Fight as they stand"), id="begin_fight", who=Who.GM)
def begin_fight(table: Table[Options], params: BattleParams) -> None:
    """Start the first turn with clashes left unsettled, as on a field too crowded to part them."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    begin_fighting(table, Battlefield(table, battle))
