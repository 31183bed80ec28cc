"""Secret deployment, the reveal, and the clashes that it brings to light."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import PLAYERS, Face, Id, Message, Model, Refused, Table, Who, actor, field
from systems.siege.actions.battles.movement import line_up
from systems.siege.actions.battles.params import BattleParams
from systems.siege.actions.battles.turns import begin_fighting
from systems.siege.actions.occasions import TOSS
from systems.siege.options import Options
from systems.siege.rules.battles.deployment import CLASH_DISTANCE, COIN, TOSS_LOSERS
from systems.siege.rules.battles.squares import Square
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.plans import Plan, Spot, plans_for
from systems.siege.sheets.battles.sides import audience_of, require_command
from systems.siege.sheets.battles.stored import Phase
from systems.siege.system import resolver

PLANNED = Message("siege.planned", _("In secret: {name} will deploy on {square}."), place="quiet")
SEALED = Message("siege.plan_sealed", _("{side} has sealed its plan."), place="quiet")
PLAN_DUE = Message("siege.plan_due", _("The players have yet to seal their plan."))
SEALED_FOR = Message("siege.plan_sealed_for", _("The GM seals the players' plan as it stands."))
REOPENED_FOR = Message("siege.plan_reopened_for", _("The GM gives the players their plan back."))
REOPENED = Message("siege.plan_reopened", _("{side} takes its plan back."), place="quiet")
REVEALED = Message("siege.plans_revealed", _("Both plans are revealed."))
CLASH = Message("siege.clash", _("{name} and {other} are too close: one of them must give way."))
GIVES_WAY = Message("siege.gives_way", _("{name} gave way, and moved to {square}."), place="quiet")
TOSSED = Message("siege.tossed", _("The coin shows {dice}, so {name} must give way."))


class SquareParams(BattleParams):
    unit: Id = actor(Unit, pgettext_lazy("siege", "Unit"))
    square: Square = field(..., pgettext_lazy("siege", "Square of the field"), public=True)


@resolver.action(pgettext_lazy("siege", "Deploy"), id="deploy")
def deploy(table: Table[Options], params: SquareParams) -> None:
    """Put a unit in its side's secret plan. A unit already planned on that square goes back to the reserve."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.DEPLOYMENT)
    battlefield = Battlefield(table, battle)
    troop = battlefield.enrolled_troop(params.unit)
    require_command(table.caller, troop.side)
    if troop.side in battle.sealed:
        raise Refused(gettext("This side's plan is sealed."))
    if params.square not in battlefield.passable(troop):
        raise Refused(gettext("A unit cannot stand there."), field="square")
    plan = next((plan for plan in plans_for(table, battle) if plan.side is troop.side), None)
    plan = plan or table.add(Plan(battle=battle.id, side=troop.side))
    # Refusing a taken square would tell the GM what the players have planned.
    others = [spot for spot in plan.spots if spot.unit != troop.unit and spot.square != params.square]
    plan.spots = [*others, Spot(unit=troop.unit, square=params.square)]
    table.secrecy.narrow_to(audience_of(troop.side))
    table.secrecy.seal(audience_of(troop.side))
    table.say(PLANNED(name=battlefield.unit(troop), square=params.square))


class SealPlanParams(BattleParams):
    side: Faction = field(..., pgettext_lazy("siege", "Side"), public=True)
    sealed: bool = field(True, pgettext_lazy("siege", "Sealed"), public=True)


@resolver.action(pgettext_lazy("siege", "Seal the plan"), id="seal_plan", reveals=True)
def seal_plan(table: Table[Options], params: SealPlanParams) -> None:
    """Seal a side's plan, or take it back. When both are sealed, they are revealed together."""
    battle = table.get(params.battle, Battle)
    require_command(table.caller, params.side)
    battle.require_phase(Phase.DEPLOYMENT)
    _announce_seal(table, battle, params)
    battle.sealed = [side for side in Faction if (params.sealed if side is params.side else side in battle.sealed)]
    if len(battle.sealed) == len(Faction):
        _reveal(table, Battlefield(table, battle))


def _announce_seal(table: Table[Options], battle: Battle, params: SealPlanParams) -> None:
    if table.caller in audience_of(params.side):
        table.say((SEALED if params.sealed else REOPENED)(side=params.side))
        return
    table.say(SEALED_FOR() if params.sealed else REOPENED_FOR())
    if params.sealed and params.side not in battle.sealed and any(each in PLAYERS for each in table.people()):
        table.warn(PLAN_DUE())


def _reveal(table: Table[Options], battlefield: Battlefield) -> None:
    for plan in plans_for(table, battlefield.battle):
        for spot in plan.spots:
            if (troop := battlefield.find(spot.unit)) and spot.square in battlefield.passable(troop):
                troop.square, battlefield.unit(troop).head.hidden = spot.square, False
        table.remove(plan)
    battlefield.refresh()
    for troop in battlefield.enrolled:
        if not (troop.square or battlefield.unit(troop).head.hidden):
            line_up(battlefield, troop)
    battlefield.battle.phase = Phase.CLASHES
    table.say(REVEALED())
    for ally, foe in battlefield.clashes():
        table.say(CLASH(name=battlefield.unit(ally), other=battlefield.unit(foe)))
    _fight_if_settled(table, battlefield)


def _fight_if_settled(table: Table[Options], battlefield: Battlefield) -> None:
    if not battlefield.clashes():
        begin_fighting(table, battlefield)


@resolver.action(pgettext_lazy("siege", "Give way"), id="give_way")
def give_way(table: Table[Options], params: SquareParams) -> None:
    """Settle a clash by moving one of its two units to any square out of the enemy's contact."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    battlefield = Battlefield(table, battle)
    troop = battlefield.troop(params.unit)
    if not battlefield.would_clash(troop, troop.at):
        raise Refused(gettext("This unit does not need to give way."))
    if params.square not in battlefield.clear_squares(troop):
        if table.options[CLASH_DISTANCE] == 1:
            raise Refused(gettext("Choose a free square that is not next to an enemy."), field="square")
        raise Refused(gettext("Choose a free square that is not too close to an enemy."), field="square")
    troop.square = params.square
    table.say(GIVES_WAY(name=battlefield.unit(troop), square=params.square))
    _fight_if_settled(table, battlefield)


class TossResult(Model):
    loser: str = field(..., public=True)


@resolver.action(pgettext_lazy("siege", "Toss a coin"), id="toss", rolls=True)
def toss(table: Table[Options], params: BattleParams) -> TossResult:
    """Decide the first clash with a d2: on 1 the players' unit must give way, on 2 the GM's."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    battlefield = Battlefield(table, battle)
    if battlefield.toss_loser() or not battlefield.clashes():
        raise Refused(gettext("There is no clash to toss for just now."))
    face = table.roll(COIN, by=table.caller, label=_("On 1, the players give way"))
    battle.giving_way = next(troop.unit for troop in battlefield.clashes()[0] if troop.side is TOSS_LOSERS[face])
    table.say(TOSSED(dice=Face(COIN, face), name=battlefield.units[battle.giving_way]))
    TOSS.settles(table, battle, None, total=face, target=battlefield.units[battle.giving_way])
    return TossResult(loser=battle.giving_way)


@resolver.action(_("Fight as they stand"), id="begin_fight", who=Who.GM)
def begin_fight(table: Table[Options], params: BattleParams) -> None:
    """Start the first turn with clashes left unsettled, as on a field too crowded to part them."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.CLASHES)
    begin_fighting(table, Battlefield(table, battle))
