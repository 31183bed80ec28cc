"""Opening a battle, on its own or from a siege, and placing its terrain."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import (
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Sheet,
    Table,
    View,
    Who,
    field,
    piece,
)
from systems.siege.armies.hero import Hero
from systems.siege.armies.unit import Unit, side_units
from systems.siege.battles.battle import MOST_TERRAIN, MOST_TROOPS, Battle, BattleParams, Occasion, Phase
from systems.siege.battles.battlefield import Battlefield
from systems.siege.battles.squares import LONGEST_SIDE
from systems.siege.battles.terrain import Landmark, Terrain
from systems.siege.battles.troops import Faction
from systems.siege.sieges.muster import standing_units
from systems.siege.sieges.siege import Siege, SiegeParams
from systems.siege.system import Options, resolver

MINOR_QUOTA, MAJOR_QUOTA = 4, 9
LARGEST_MINOR_FIELD = 6 * 6
SIDES = [Option(5, "5"), Option(8, "8")]

OPENS = Message("siege.battle_opens", _("A battle looms: {name}, on a field of {width} × {height}."))
PLACES = Message("siege.places_terrain", _("{name} places terrain: {terrain} ({squares})."))
DEPLOY = Message("siege.deploy_now", _("Each side now plans its deployment, in secret."))
JOINS = Message("siege.joins_battle", _("{name} joins the battle."))


def _party(view: View[Options], draft: Draft) -> list[str]:
    return [hero.id for hero in view.all(Hero, owned=True)]


class FieldParams(Model):
    width: int = field(5, pgettext_lazy("siege", "Width"), ge=2, le=LONGEST_SIDE, chips=SIDES, public=True)
    height: int = field(5, pgettext_lazy("siege", "Height"), ge=2, le=LONGEST_SIDE, chips=SIDES, public=True)
    heroes: list[Id] = piece(Hero, _("The players' heroes"), list, suggest=_party)
    surprised: bool = field(False, _("The players are surprised"))
    villains: list[Id] = piece(Hero, _("The GM's major characters"), list, more=True)
    weather: int = field(0, _("Bad weather: taken off every unit's rolls"), ge=0, le=10, more=True)
    quota: int | None = field(
        None,
        _("Terrain features to place"),
        help=_("Left blank, 4 on a small field and 9 on a large one."),
        ge=0,
        le=MOST_TERRAIN,
        more=True,
    )


class Forces(Model):
    name: Name = field(..., _("Name of the battle"))
    allies: list[Id] = side_units(_("The players' units"), allied=True)
    foes: list[Id] = side_units(_("The GM's units"), allied=False)


class StartParams(FieldParams, Forces):
    pass


class Opened(Model):
    piece: str = field(..., public=True)


@resolver.action(_("Start a battle"), id="start_battle", who=Who.GM)
def start_battle(table: Table[Options], params: StartParams) -> Opened:
    """Lay out a field for two forces. The units on the players' side become theirs to command."""
    if set(params.allies) & set(params.foes):
        raise Invalid(gettext("A unit cannot be on both sides."), field="foes")
    allies, foes = ([table.get(key, Unit) for key in dict.fromkeys(keys)] for keys in (params.allies, params.foes))
    return Opened(piece=_open(table, params.name, params, allies, foes).id)


class OpenParams(FieldParams, SiegeParams):
    occasion: Occasion = field(..., pgettext_lazy("siege", "Occasion"), public=True)


@resolver.action(
    _("Fight it out"), id="open_battle", help=_("The siege's own units fight, and keep their losses."), who=Who.GM
)
def open_battle(table: Table[Options], params: OpenParams) -> Opened:
    """Open an assault on a breach, or a sortie. A won assault takes the fortress; a won sortie gives it 1 morale."""
    siege = table.get(params.siege, Siege)
    siege.require_command(table.caller, siege.players_side)
    if params.occasion is Occasion.ASSAULT and siege.walls:
        raise Refused(gettext("An assault needs a breach."))
    allies, foes = (standing_units(table, siege, side) for side in (siege.players_side, siege.players_side.other))
    battle = _open(table, f"{siege.name[:80]} · {params.occasion.label}", params, allies, foes)
    battle.siege, battle.occasion, battle.head.hidden = siege.id, params.occasion, siege.head.hidden
    return Opened(piece=battle.id)


def _open(table: Table[Options], name: str, params: FieldParams, allies: list[Unit], foes: list[Unit]) -> Battle:
    if not (allies and foes):
        raise Refused(gettext("Each side needs at least one unit."))
    area = params.width * params.height
    if len(allies) + len(foes) > area:
        raise Invalid(gettext("The field is too small for so many units."), field="width")
    usual = MINOR_QUOTA if area <= LARGEST_MINOR_FIELD else MAJOR_QUOTA
    battle = Battle(**params.model_dump(include={"width", "height", "weather", "surprised"}))
    battle.quota = usual if params.quota is None else params.quota
    for earlier in table.all(Battle):
        earlier.shelved = earlier.phase is Phase.OVER
    table.add(battle, name)
    _enrol(table, battle, Faction.PLAYERS, allies, params.heroes)
    _enrol(table, battle, Faction.GM, foes, params.villains)
    table.say(OPENS(name=battle, width=battle.width, height=battle.height))
    if not battle.quota:
        _begin_deployment(table, battle)
    return battle


def _enrol(table: Table[Options], battle: Battle, side: Faction, units: list[Unit], keys: list[str]) -> None:
    heroes = [table.get(key, Hero) for key in dict.fromkeys(keys)]
    for sheet in (*units, *heroes):
        if Battlefield.around(table, sheet.id):
            raise Refused(gettext("{name} is already in a battle.").format(name=sheet.name))
    for unit in units:
        unit.require_standing()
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
    """Add units or heroes to one side of a battle."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN, Phase.DEPLOYMENT, Phase.CLASHES, Phase.FIGHTING)
    _enrol(table, battle, params.side, [table.get(key, Unit) for key in dict.fromkeys(params.units)], params.heroes)
    for key in (*params.units, *params.heroes):
        table.say(JOINS(name=table.get(key, Sheet)))


class TerrainParams(Landmark, BattleParams):
    pass


@resolver.action(pgettext_lazy("siege", "Place terrain"), id="place_terrain")
def place_terrain(table: Table[Options], params: TerrainParams) -> None:
    """Put a feature on `squares`. The players and the GM take turns up to the quota; the GM may add more later."""
    battle = table.get(params.battle, Battle)
    if not table.caller.is_gm:
        battle.require_phase(Phase.TERRAIN)
        battle.placing.require_command(table.caller)
    squares = list(dict.fromkeys(params.squares))
    if not squares or not all(battle.holds(square) and not battle.terrain_at(square) for square in squares):
        raise Invalid(gettext("Pick one or more squares of the field that have no terrain yet."), field="squares")
    terrain = Terrain(**params.model_dump(exclude={"battle", "squares"}), squares=squares)
    battle.terrain.append(terrain)
    table.say(PLACES(name=table.caller, terrain=terrain.mention, squares=squares))
    if battle.phase is Phase.TERRAIN and len(battle.terrain) >= battle.quota:
        _begin_deployment(table, battle)


@resolver.action(_("Go on to the deployment"), id="begin_deployment", who=Who.GM)
def begin_deployment(table: Table[Options], params: BattleParams) -> None:
    """Stop placing terrain before the quota is reached."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN)
    _begin_deployment(table, battle)


def _begin_deployment(table: Table[Options], battle: Battle) -> None:
    battle.phase = Phase.DEPLOYMENT
    table.say(DEPLOY())
