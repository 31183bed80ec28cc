"""The end of a battle: the victor, what flows back to its siege, and what the survivors learn."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Refused, Table, Who, field
from systems.siege.armies.army import Army
from systems.siege.armies.training import gain_rank
from systems.siege.battles.battle import Battle, BattleParams, Conclusion, Occasion, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.plans import plans_for
from systems.siege.battles.troops import Faction
from systems.siege.sieges.calendar import ENDS
from systems.siege.sieges.holding_out import settle_sortie
from systems.siege.sieges.muster import standing_units
from systems.siege.sieges.siege import Siege
from systems.siege.sieges.state import Ending, Side
from systems.siege.system import Options, resolver

WON = Message("siege.battle_won", _("{name} is over ({conclusion}). {side} wins."))
DRAWN = Message("siege.battle_drawn", _("{name} is over ({conclusion}), with no victor."))
COMMITTED = Message("siege.committed", _("{name} comes out of reserve, on {square}."))
REWARDS = Message("siege.rewards", _("{name}: the survivors draw their lessons."))
LESSON = Message("siege.lesson", _("{name} may unlock an ability: {speciality}."))


def end_if_beaten(table: Table[Options], ground: Battlefield) -> bool:
    """Ends the battle if a side has no unit left, once its reserves have come on."""
    for side in Faction:
        if not ground.of(side):
            _commit_reserves(table, ground, side)
    holding = [side for side in Faction if ground.of(side)]
    if len(holding) == len(Faction):
        return False
    fled = any(
        troop.fought and troop.side not in holding and ground.unit(troop).hit_points for troop in ground.enrolled
    )
    _conclude(table, ground.battle, Conclusion.ROUT if fled else Conclusion.DESTRUCTION, next(iter(holding), None))
    return True


def _commit_reserves(table: Table[Options], ground: Battlefield, side: Faction) -> None:
    """Left waiting, a hidden reserve would be given away by a battle that went on with no enemy in sight."""
    for troop in ground.enrolled:
        if troop.side is side and not troop.fought and ground.unit(troop).hit_points:
            ground.line_up(troop)
            if troop.square:
                troop.fought = True
                table.say(COMMITTED(name=ground.unit(troop), square=troop.square))


def _conclude(table: Table[Options], battle: Battle, conclusion: Conclusion, winner: Faction | None) -> None:
    battle.phase, battle.conclusion, battle.winner = Phase.OVER, conclusion, winner
    for plan in plans_for(table, battle):
        table.remove(plan)
    for troop in battle.troops:
        troop.formation, troop.guard, troop.shelter, troop.markers, troop.ordered = None, 0, 0, [], False
    table.say((WON if winner else DRAWN)(name=battle, conclusion=conclusion, side=winner))
    siege = table.find(battle.siege, Siege)
    if siege and not siege.ending:
        _report_to(table, siege, battle)


def _report_to(table: Table[Options], siege: Siege, battle: Battle) -> None:
    defenders = Faction.PLAYERS if siege.players_side is Side.DEFENDERS else Faction.GM
    if battle.occasion is Occasion.SORTIE:
        settle_sortie(table, siege, won=battle.winner is defenders)
    elif battle.winner is defenders.enemy:
        siege.ending = Ending.STORMED
    if not standing_units(table, siege, Side.BESIEGERS):
        siege.ending = Ending.MELTED
    if siege.ending:
        table.say(ENDS(name=siege, ending=siege.ending))


class EndBattleParams(BattleParams):
    conclusion: Conclusion = field(Conclusion.CALLED, _("How the battle ended"), public=True)
    winner: Faction | None = field(None, pgettext_lazy("siege", "Victor"), none=_("No victor"), public=True)


@resolver.action(_("End the battle"), id="end_battle", who=Who.GM)
def end_battle(table: Table[Options], params: EndBattleParams) -> None:
    """Call the end: a rout, a retreat, an objective reached. Destruction ends a battle by itself."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN, Phase.DEPLOYMENT, Phase.CLASHES, Phase.FIGHTING)
    _conclude(table, battle, params.conclusion, params.winner)


@resolver.action(
    pgettext_lazy("siege", "Sound the retreat"),
    id="retreat",
    help=_("Your side leaves the field, and loses the battle."),
)
def retreat(table: Table[Options], params: BattleParams) -> None:
    """The side whose turn it is gives up the field."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.FIGHTING)
    battle.turn.side.require_command(table.caller)
    _conclude(table, battle, Conclusion.RETREAT, battle.turn.side.enemy)


@resolver.action(_("Grant ranks and abilities"), id="reward", who=Who.GM)
def reward(table: Table[Options], params: BattleParams) -> None:
    """Once, now or later: each survivor gains a rank, and each army an ability for each speciality that fought."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.OVER)
    if battle.rewarded:
        raise Refused(gettext("This battle's ranks have already been granted."))
    battle.rewarded = True
    table.say(REWARDS(name=battle))
    ground = Battlefield(table, battle)
    fought = [ground.unit(troop) for troop in ground.enrolled if troop.fought]
    for unit in fought:
        if unit.hit_points:
            gain_rank(table, unit)
    for key, speciality in dict.fromkeys((unit.army, unit.speciality) for unit in fought):
        if army := table.find(key, Army):
            army.lessons.append(speciality)
            table.say(LESSON(name=army, speciality=speciality), to=army.readers())
