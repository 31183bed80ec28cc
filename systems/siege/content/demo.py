"""The demo: a siege in its first week, and a sortie about to be fought."""

from itertools import cycle

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Moment, Table
from systems.siege.actions.sieges.days import pass_days
from systems.siege.options import Options
from systems.siege.rules.armies.abilities import Ability
from systems.siege.rules.armies.units import Experience, Speciality, Tag
from systems.siege.rules.battles.aftermath import Occasion
from systems.siege.rules.battles.terrain import Ground
from systems.siege.rules.battles.turns import Faction
from systems.siege.rules.sieges.bombardment import SECOND_WALL_RESISTANCE, WALLS_RESISTANCE
from systems.siege.rules.sieges.features import Aspect, Theme
from systems.siege.rules.sieges.fortress import Fortress
from systems.siege.sheets.armies.forces import Army, Band, Unit
from systems.siege.sheets.armies.hero import Hero
from systems.siege.sheets.battles.battle import Battle
from systems.siege.sheets.battles.stored import Phase
from systems.siege.sheets.battles.terrain import Terrain
from systems.siege.sheets.sieges.figures import Figure
from systems.siege.sheets.sieges.rows import Camp, Feature, Orders
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

OPENING = Message(
    "siege.demo_opening",
    _("The toll-lord of Roquebrume has shut the only pass before winter. The valley has paid you to open it."),
)
ZONES = VALLEY, FARMS = _("The lower valley"), _("The burnt farms")
FEATURES = WALL, CRAG, PATH = _("A second wall"), _("Perched on a crag"), _("A goat path to the cistern")
TROOPS = BURNERS, PIKES, RIDERS, MOLES = _("The charcoal burners"), _("Valley pikes"), _("Dawn riders"), _("The Moles")
SHEEPFOLD, SORTIE = _("Old sheepfold"), _("Sortie at the sheepfold")


@resolver.on(Moment.DEMO)
def lay_siege(table: Table[Options]) -> None:
    garrison = [unit for unit in table.all(Unit) if unit.speciality is not Speciality.NAVY]
    for unit in garrison:
        unit.head.hidden = False
    pikes, riders, sappers = _raise_the_army(table)
    valley = table.add(Zone(), str(VALLEY))
    table.add(Zone(level=2), str(FARMS))
    second_wall = table.options[SECOND_WALL_RESISTANCE]
    siege = Siege(
        fortress=Fortress.SMALL_CASTLE,
        walls=WALLS_RESISTANCE.default + second_wall,
        features=[
            Feature(
                theme=Theme.WALLS,
                detail=str(WALL),
                affects=Aspect.WALLS,
                modifier=second_wall,
            ),
            Feature(theme=Theme.RELIEF, detail=str(CRAG), affects=Aspect.BOMBARDMENT, modifier=-3),
            Feature(theme=Theme.HIDDEN_ACCESS, detail=str(PATH)),
        ],
        besiegers=Camp(units=[pikes.id, riders.id, sappers.id], supplies=240),
        defenders=Camp(units=[unit.id for unit in garrison], supplies=750),
        shown=[Figure.UNITS],
    )
    table.add(siege, gettext("Roquebrume"))
    table.say(OPENING())
    pass_days(table, siege, 6)  # with stores this full, no die is due
    siege.orders = Orders(forager=riders.id, zone=valley.id, gunner=sappers.id, ability=Ability.CATAPULT)
    _stage_a_sortie(table, siege, [pikes, riders, sappers], garrison)


def _stage_a_sortie(table: Table[Options], siege: Siege, allies: list[Unit], foes: list[Unit]) -> None:
    battle = Battle(
        siege=siege.id,
        occasion=Occasion.SORTIE,
        phase=Phase.DEPLOYMENT,
        quota=3,
        terrain=[
            Terrain(kind=Ground.FOREST, squares=["a3", "a4"], cover=2),
            Terrain(kind=Ground.HILL, squares=["d4"], modifier=2),
            Terrain(kind=Ground.WALL, name=str(SHEEPFOLD), squares=["d2"], impassable=True, hit_points=4),
        ],
    )
    battle.enrol(Faction.PLAYERS, allies, table.all(Hero))
    battle.enrol(Faction.GM, foes, [])
    for champion, unit in zip(battle.champions, cycle(allies)):
        champion.unit = unit.id
    table.add(battle, str(SORTIE))


def _raise_the_army(table: Table[Options]) -> list[Unit]:
    army = next(army for army in table.all(Army) if army.allied)
    army.chest = 4
    army.abilities.infantry = [Ability.SHIELD_WALL, Ability.PHALANX]
    army.abilities.cavalry = [Ability.CHARGE, Ability.LIVE_OFF_THE_LAND]
    army.abilities.engineers = [Ability.CATAPULT, Ability.SAP]
    table.add(Band(army=army.id, allied=True), str(BURNERS))
    units = {
        str(PIKES): Unit(experience=Experience.VETERAN),
        str(RIDERS): Unit(speciality=Speciality.CAVALRY, experience=Experience.TRAINED, tags=[Tag.LIGHT]),
        str(MOLES): Unit(speciality=Speciality.ENGINEERS, tags=[Tag.GOOD_EQUIPMENT]),
    }
    for unit in units.values():
        unit.army, unit.allied = army.id, True
    return [table.add(unit, name) for name, unit in units.items()]
