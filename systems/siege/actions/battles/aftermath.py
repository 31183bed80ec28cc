"""The end of a battle: the victor, what it does to its siege, and what the survivors learn."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Refused, Table, View, Who, field
from systems.siege.actions.armies.training import gain_rank
from systems.siege.actions.battles.lapses import lapsing_rescues
from systems.siege.actions.battles.movement import line_up
from systems.siege.actions.battles.params import BattleParams
from systems.siege.actions.sieges.days import SIEGE_ENDS
from systems.siege.actions.sieges.sorties import SORTIE_DRAWN, settle_sortie
from systems.siege.options import Options
from systems.siege.rules.armies.training import ABILITIES_A_BATTLE, RANKS_A_BATTLE
from systems.siege.rules.battles.aftermath import Conclusion, Occasion, defending_faction, takes_fortress
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.sieges.state import Ending, Side
from systems.siege.sheets.armies.forces import Army
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.plans import plans_for
from systems.siege.sheets.battles.sides import require_command
from systems.siege.sheets.battles.stored import Phase, StoredBattle
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.system import resolver

WON = Message("siege.battle_won", _("{side} wins the battle: {name} ({conclusion})."))
DRAWN = Message("siege.battle_drawn", _("The battle ends with no victor: {name} ({conclusion})."))
WILL_RETREAT = Message("siege.will_retreat", _("{side} leaves the field, and loses the battle."))
COMMITTED = Message("siege.committed", _("{name} came out of reserve, on {square}."))
REWARDS = Message("siege.rewards", _("{name}: the survivors learn from the battle."))
LESSON = Message("siege.lesson", _("{name} may unlock an ability for {speciality} units."), place="working")


def end_if_beaten(table: Table[Options], battlefield: Battlefield) -> bool:
    """Ends the battle if a side has no unit left, once its reserves have come on."""
    for side in Faction:
        if not battlefield.troops_of(side):
            _commit_reserves(table, battlefield, side)
    if beaten := [side for side in Faction if not battlefield.troops_of(side)]:
        _conclude(table, battlefield.battle, *battlefield.outcome(beaten))
    return bool(beaten)


def _commit_reserves(table: Table[Options], battlefield: Battlefield, side: Faction) -> None:
    """Left waiting, a hidden reserve would be given away by a battle that went on with no enemy in sight."""
    for troop in battlefield.reserves_of(side):
        line_up(battlefield, troop)
        if troop.square:
            troop.fought = True
            table.say(COMMITTED(name=battlefield.unit(troop), square=troop.square))


def _conclude(table: Table[Options], battle: StoredBattle, conclusion: Conclusion, winner: Faction | None) -> None:
    battle.phase, battle.conclusion, battle.winner = Phase.OVER, conclusion, winner
    for plan in plans_for(table, battle):
        table.remove(plan)
    for troop in battle.troops:
        troop.formation, troop.guard, troop.shelter, troop.markers, troop.ordered = None, 0, 0, [], False
    table.say((WON if winner else DRAWN)(name=battle, conclusion=conclusion, side=winner))
    siege = table.find(battle.siege, Siege)
    if siege and not siege.ending:
        _apply_to_siege(table, siege, battle)


def _apply_to_siege(table: Table[Options], siege: Siege, battle: StoredBattle) -> None:
    defenders = defending_faction(siege.players_side)
    if battle.occasion is Occasion.SORTIE and battle.winner is None:
        table.say(SORTIE_DRAWN(name=siege))
    elif battle.occasion is Occasion.SORTIE:
        settle_sortie(table, siege, won=battle.winner is defenders)
    if takes_fortress(battle.occasion, battle.winner, defenders):
        siege.ending = Ending.STORMED
    elif not siege.standing_units(table, Side.BESIEGERS):
        siege.ending = Ending.BROKEN
    if siege.ending:
        table.say(SIEGE_ENDS(name=siege, ending=siege.ending))


class EndBattleParams(BattleParams):
    conclusion: Conclusion = field(Conclusion.CALLED, _("How the battle ended"), public=True)
    winner: Faction | None = field(None, pgettext_lazy("siege", "Victor"), none=_("No victor"), public=True)


@resolver.action(_("End the battle"), id="end_battle", who=Who.GM, passes_turn=True)
def end_battle(table: Table[Options], params: EndBattleParams) -> None:
    """Call the end: a rout, a retreat, an objective reached. Destruction ends a battle by itself."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN, Phase.DEPLOYMENT, Phase.CLASHES, Phase.FIGHTING)
    with lapsing_rescues(table, Battlefield(table, battle)):
        _conclude(table, battle, params.conclusion, params.winner)


class RetreatParams(BattleParams):
    side: Faction | None = field(None, _("Who retreats"), none=Faction.GM.label, gm_only=True, public=True)


def _retreating(view: View[Options], params: RetreatParams) -> tuple[Battle, Faction]:
    battle = view.get(params.battle, Battle)
    battle.require_phase(Phase.FIGHTING)
    require_command(view.caller, battle.turn.side)
    return battle, params.side or (Faction.GM if view.caller.is_gm else Faction.PLAYERS)


def preview_retreat(view: View[Options], params: RetreatParams) -> None:
    view.say(WILL_RETREAT(side=_retreating(view, params)[1]))


@resolver.action(pgettext_lazy("siege", "Sound the retreat"), id="retreat", preview=preview_retreat, passes_turn=True)
def retreat(table: Table[Options], params: RetreatParams) -> None:
    """The caller's side gives up the field: the players in their turns, the GM at any time, or for another `side`."""
    battle, side = _retreating(table, params)
    with lapsing_rescues(table, Battlefield(table, battle)):
        _conclude(table, battle, Conclusion.RETREAT, side.enemy)


@resolver.action(_("Grant ranks and abilities"), id="reward", who=Who.GM)
def reward(table: Table[Options], params: BattleParams) -> None:
    """Once, now or later: each survivor gains a rank, and each army an ability for each speciality that fought."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.OVER)
    if battle.rewarded:
        raise Refused(gettext("This battle's ranks have already been granted."))
    battle.rewarded = True
    table.say(REWARDS(name=battle))
    battlefield = Battlefield(table, battle)
    fought = [battlefield.unit(troop) for troop in battlefield.enrolled if troop.fought]
    for unit in fought:
        for _rank in range(table.options[RANKS_A_BATTLE] if unit.hit_points else 0):
            gain_rank(table, unit)
    for key, speciality in dict.fromkeys((unit.army, unit.speciality) for unit in fought):
        if (army := table.find(key, Army)) and table.options[ABILITIES_A_BATTLE]:
            army.lessons += [speciality] * table.options[ABILITIES_A_BATTLE]
            table.say(LESSON(name=army, speciality=speciality), to=army.readers())
