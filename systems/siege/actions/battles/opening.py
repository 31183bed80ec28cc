"""Opening a battle, on its own or from a siege, and reinforcing it."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Model, Name, Refused, Sheet, Table, Who, field, given_or, piece
from systems.siege.actions.battles.params import BattleParams
from systems.siege.actions.battles.terrain import call_for_plans
from systems.siege.actions.params import units_field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.battles.aftermath import Occasion, side_of
from systems.siege.rules.battles.squares import LONGEST_SIDE, SHORTEST_SIDE
from systems.siege.rules.battles.terrain import MINOR_SIDE, MOST_TERRAIN, usual_quota
from systems.siege.rules.battles.turns import Faction
from systems.siege.sheets.armies.forces import Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.stored import MOST_TROOPS, WORST_WEATHER, Phase
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.system import resolver

OPENS = Message("siege.battle_opens", _("A battle looms: {name}, on a field of {width} by {height} squares."))
JOINS_BATTLE = Message("siege.joins_battle", _("{name} joined the battle."), place="quiet")


class FieldParams(Model):
    """What is asked of any new battle."""

    width: int = field(
        MINOR_SIDE.default, pgettext_lazy("siege", "Width"), ge=SHORTEST_SIDE, le=LONGEST_SIDE, public=True
    )
    height: int = field(
        MINOR_SIDE.default, pgettext_lazy("siege", "Height"), ge=SHORTEST_SIDE, le=LONGEST_SIDE, public=True
    )
    heroes: list[Id] = piece(Hero, _("The players' heroes"), list)
    surprised: bool = field(False, _("The players are surprised"))
    villains: list[Id] = piece(Hero, _("The GM's major characters"), list, more=True)
    weather: int = field(0, _("Penalty to every unit's rolls for bad weather"), ge=0, le=WORST_WEATHER, more=True)
    quota: int | None = field(
        None,
        _("Terrain features to place"),
        ge=0,
        le=MOST_TERRAIN,
        more=True,
    )


class ForcesParams(Model):
    name: Name = field(..., _("Name of the battle"))
    allies: list[Id] = units_field(_("The players' units"))
    foes: list[Id] = units_field(_("The GM's units"))


class StartBattleParams(FieldParams, ForcesParams):
    pass  # the last base's fields come first in a form


class NewBattleResult(Model):
    piece: str = field(..., public=True)


@resolver.action(_("Start a battle"), id="start_battle", who=Who.GM)
def start_battle(table: Table[Options], params: StartBattleParams) -> NewBattleResult:
    """Lay out a field for two forces. The units on the players' side become theirs to command."""
    if set(params.allies) & set(params.foes):
        raise Invalid(gettext("A unit cannot be on both sides."), field="foes")
    allies, foes = ([table.get(key, Unit) for key in dict.fromkeys(keys)] for keys in (params.allies, params.foes))
    return NewBattleResult(piece=_open(table, params.name, params, allies, foes).id)


class OpenBattleParams(FieldParams, SiegeParams):
    occasion: Occasion = field(..., pgettext_lazy("siege", "Occasion"), public=True)


@resolver.action(
    _("Fight it out"), id="open_battle", help=_("The siege's own units fight, and keep their losses."), who=Who.GM
)
def open_battle(table: Table[Options], params: OpenBattleParams) -> NewBattleResult:
    """Open an assault on a breach, or a sortie. A won assault takes the fortress; a won sortie raises its morale."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, siege.players_side)
    if params.occasion is Occasion.ASSAULT and siege.walls:
        raise Refused(gettext("An assault needs a breach."))
    allies, foes = (siege.standing_units(table, side) for side in (siege.players_side, siege.players_side.other))
    battle = _open(table, f"{siege.name[:80]} · {params.occasion.label}", params, allies, foes)
    battle.siege, battle.occasion, battle.head.hidden = siege.id, params.occasion, siege.head.hidden
    return NewBattleResult(piece=battle.id)


def _open(table: Table[Options], name: str, params: FieldParams, allies: list[Unit], foes: list[Unit]) -> Battle:
    for side in ("width", "height"):
        given_or(params, side, table.options[MINOR_SIDE])
    if not (allies and foes):
        raise Refused(gettext("Each side needs at least one unit."))
    if len(allies) + len(foes) > params.width * params.height:
        raise Invalid(gettext("The field is too small for so many units."), field="width")
    battle = Battle(**params.model_dump(include={"width", "height", "weather", "surprised"}))
    battle.quota = usual_quota(params.width, params.height, table.options) if params.quota is None else params.quota
    for earlier in table.all(Battle):
        earlier.shelved = earlier.phase is Phase.OVER
    table.add(battle, name)
    _enrol(table, battle, Faction.PLAYERS, allies, params.heroes)
    _enrol(table, battle, Faction.GM, foes, params.villains)
    table.say(OPENS(name=battle, width=battle.width, height=battle.height))
    if not battle.quota:
        call_for_plans(table, battle)
    return battle


def _enrol(table: Table[Options], battle: Battle, side: Faction, units: list[Unit], keys: list[str]) -> None:
    heroes = [table.get(key, Hero) for key in dict.fromkeys(keys)]
    for sheet in (*units, *heroes):
        if Battlefield.of(table, sheet.id):
            raise Refused(gettext("{name} cannot be in two battles at once.").format(name=sheet.name))
    for unit in units:
        unit.require_able()
    battle.enrol(side, units, heroes)


class ReinforceParams(BattleParams):
    side: Faction = field(Faction.GM, pgettext_lazy("siege", "Side"))
    units: list[Id] = field(list, pgettext_lazy("siege", "Units"), refers_to=Unit, max_length=MOST_TROOPS)
    heroes: list[Id] = field(list, pgettext_lazy("siege", "Heroes"), refers_to=Hero, max_length=MOST_TROOPS)


@resolver.action(
    pgettext_lazy("siege", "Reinforcements"),
    id="reinforce",
    help=_("After the deployment, they wait in reserve for you to place."),
    who=Who.GM,
)
def reinforce(table: Table[Options], params: ReinforceParams) -> None:
    """Add units or heroes to one side of a battle. In a sortie or an assault, the units join the siege too."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN, Phase.DEPLOYMENT, Phase.CLASHES, Phase.FIGHTING)
    _enrol(table, battle, params.side, [table.get(key, Unit) for key in dict.fromkeys(params.units)], params.heroes)
    if (siege := table.find(battle.siege, Siege)) and not siege.ending:
        siege.bring_in(side_of(params.side, siege.players_side), params.units)
    for key in dict.fromkeys((*params.units, *params.heroes)):
        table.say(JOINS_BATTLE(name=table.get(key, Sheet)))
