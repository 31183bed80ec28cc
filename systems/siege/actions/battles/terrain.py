"""Placing the terrain, up to the deployment."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Invalid, Message, Table, Who
from systems.siege.actions.battles.params import BattleParams
from systems.siege.options import Options
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.sides import require_command
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.terrain import Terrain, TerrainChoices
from systems.siege.system import resolver

PLACES = Message("siege.places_terrain", _("{name} places terrain: {terrain} ({squares})."), place="quiet")
DEPLOY = Message("siege.deploy_now", _("Each side now plans its deployment, in secret."))


class PlaceTerrainParams(TerrainChoices, BattleParams):
    pass


@resolver.action(pgettext_lazy("siege", "Place terrain"), id="place_terrain")
def place_terrain(table: Table[Options], params: PlaceTerrainParams) -> None:
    """Put a feature on `squares`. The players and the GM take turns up to the quota; the GM may add more later."""
    battle = table.get(params.battle, Battle)
    if not table.caller.is_gm:
        battle.require_phase(Phase.TERRAIN)
        require_command(table.caller, battle.placing)
    squares = list(dict.fromkeys(params.squares))
    if not squares or not all(battle.has_square(square) and not battle.terrain_at(square) for square in squares):
        raise Invalid(gettext("Pick one or more squares of the field that have no terrain yet."), field="squares")
    terrain = Terrain(**params.model_dump(exclude={"battle", "squares"}), squares=squares)
    battle.terrain.append(terrain)
    table.say(PLACES(name=table.caller, terrain=terrain.mention, squares=squares))
    if battle.phase is Phase.TERRAIN and len(battle.terrain) >= battle.quota:
        call_for_plans(table, battle)


@resolver.action(_("Go on to the deployment"), id="begin_deployment", who=Who.GM)
def begin_deployment(table: Table[Options], params: BattleParams) -> None:
    """Stop placing terrain before the quota is reached."""
    battle = table.get(params.battle, Battle)
    battle.require_phase(Phase.TERRAIN)
    call_for_plans(table, battle)


def call_for_plans(table: Table[Options], battle: Battle) -> None:
    battle.phase = Phase.DEPLOYMENT
    table.say(DEPLOY())
