"""Ready-made heroes, stock units, the unit made from a name and one level, and the demo."""

from itertools import cycle

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Model, Moment, Name, Table, Who, field
from systems.siege.armies.abilities import Ability, Speciality
from systems.siege.armies.army import Army
from systems.siege.armies.design import Band, Experience, Tag, tag_fault
from systems.siege.armies.hero import Dragon, Hero, HeroRole
from systems.siege.armies.unit import Unit
from systems.siege.battles.battle import Battle, Occasion, Phase
from systems.siege.battles.terrain import Ground, Terrain
from systems.siege.battles.troops import Faction
from systems.siege.sieges.calendar import pass_days
from systems.siege.sieges.fortress import Aspect, Feature, Fortress, Theme
from systems.siege.sieges.siege import Camp, Figure, Orders, Siege
from systems.siege.sieges.zone import Zone
from systems.siege.system import Options, resolver

OPENING = Message(
    "siege.demo_opening",
    _("The toll-lord of Roquebrume has shut the only pass before winter. The valley has paid you to open it."),
)


@resolver.ready_made(
    _("Aude de Vaucerre"), _("A Fighter who has never lost a siege, having fought only one."), id="captain"
)
def captain() -> Hero:
    return Hero(role=HeroRole.FIGHTER, possessions=gettext("Her grandmother's banner, a dented helm"))


@resolver.ready_made(_("Brother Anselme"), _("A Doctor who counts the living twice a day."), id="surgeon")
def surgeon() -> Hero:
    return Hero(role=HeroRole.DOCTOR, possessions=gettext("Needles, vinegar, a cart with one good wheel"))


@resolver.ready_made(_("Perrine Sans-Bruit"), _("A Spy who has been a laundress in three garrisons."), id="spy")
def spy() -> Hero:
    return Hero(role=HeroRole.SPY, possessions=gettext("Wax, borrowed keys, two liveries"))


@resolver.ready_made(_("Ilyan of the Peaks"), _("A Wizard, and the dragon who puts up with him."), id="dragon_rider")
def dragon_rider() -> Hero:
    return Hero(role=HeroRole.WIZARD, ranged=True, dragon=Dragon(name=gettext("Cinder")))


@resolver.ready_made(_("Peasant levy"), _("Green infantry, thinking of the harvest."), id="levy", foe=True)
def levy() -> Unit:
    return Unit()


@resolver.ready_made(_("Crossbowmen"), _("Trained infantry that shoots from afar."), id="crossbowmen", foe=True)
def crossbowmen() -> Unit:
    return Unit(experience=Experience.TRAINED, tags=[Tag.RANGED, Tag.GOOD_EQUIPMENT])


@resolver.ready_made(_("Black Lances"), _("Heavy cavalry, paid by the charge."), id="lances", foe=True)
def lances() -> Unit:
    return Unit(
        speciality=Speciality.CAVALRY,
        experience=Experience.TRAINED,
        tags=[Tag.HEAVY],
        abilities=[Ability.CHARGE, Ability.WEDGE],
    )


@resolver.ready_made(_("War galley"), _("Veteran rowers behind a bronze beak."), id="galley", foe=True)
def galley() -> Unit:
    return Unit(
        speciality=Speciality.NAVY, experience=Experience.VETERAN, tags=[Tag.GALLEY], abilities=[Ability.BOARDING]
    )


class QuickUnitParams(Model):
    name: Name = field(..., _("Name"))
    experience: Experience = field(Experience.TRAINED, pgettext_lazy("siege", "Experience"))
    speciality: Speciality = field(Speciality.INFANTRY, pgettext_lazy("siege", "Speciality"))
    army: Id | None = field(
        None,
        pgettext_lazy("siege", "Army"),
        refers_to=Army,
        none=Faction.GM.label,
        help=_("In the players' army, it is theirs to command."),
    )
    tags: list[Tag] = field(list, pgettext_lazy("siege", "Tags"), max_length=len(Tag), more=True)
    hidden: bool = field(False, _("Hidden from the players"))


class QuickUnit(Model):
    piece: str


@resolver.action(pgettext_lazy("siege", "Quick unit"), id="quick_unit", who=Who.GM, by_hand=True)
def quick_unit(table: Table[Options], params: QuickUnitParams) -> QuickUnit:
    """Add a unit from a name and an experience, at no cost."""
    if fault := tag_fault(params.tags, params.experience):
        raise Invalid(fault, field="tags")
    army = table.find(params.army, Army)
    unit = Unit(speciality=params.speciality, experience=params.experience, tags=[*params.tags], army=params.army)
    unit.allied = bool(army and army.allied)
    return QuickUnit(piece=table.add(unit, params.name, hidden=params.hidden).id)


@resolver.on(Moment.DEMO)
def lay_siege(table: Table[Options]) -> None:
    garrison = [unit for unit in table.all(Unit) if unit.speciality is not Speciality.NAVY]
    for unit in garrison:
        unit.head.hidden = False
    pikes, riders, sappers = _raise_the_army(table)
    valley = table.add(Zone(), gettext("The lower valley"))
    table.add(Zone(level=2), gettext("The burnt farms"))
    siege = Siege(
        fortress=Fortress.SMALL_CASTLE,
        walls=15,
        features=[
            Feature(theme=Theme.WALLS, detail=gettext("A second wall"), affects=Aspect.WALLS, modifier=5),
            Feature(theme=Theme.RELIEF, detail=gettext("Perched on a crag"), affects=Aspect.BOMBARDMENT, modifier=-3),
            Feature(theme=Theme.HIDDEN_ACCESS, detail=gettext("A goat path to the cistern")),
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
            Terrain(kind=Ground.WALL, name=gettext("Old sheepfold"), squares=["d2"], impassable=True, hit_points=4),
        ],
    )
    battle.enrol(Faction.PLAYERS, allies, table.all(Hero))
    battle.enrol(Faction.GM, foes, [])
    for champion, unit in zip(battle.champions, cycle(allies)):
        champion.unit = unit.id
    table.add(battle, gettext("Sortie at the sheepfold"))


def _raise_the_army(table: Table[Options]) -> list[Unit]:
    army = next(army for army in table.all(Army) if army.allied)
    army.chest = 4
    army.abilities.infantry = [Ability.SHIELD_WALL, Ability.PHALANX]
    army.abilities.cavalry = [Ability.CHARGE, Ability.LIVE_OFF_THE_LAND]
    army.abilities.engineers = [Ability.CATAPULT, Ability.SAP]
    table.add(Band(army=army.id, allied=True), gettext("The charcoal burners"))
    units = {
        gettext("Valley pikes"): Unit(experience=Experience.VETERAN),
        gettext("Dawn riders"): Unit(speciality=Speciality.CAVALRY, experience=Experience.TRAINED, tags=[Tag.LIGHT]),
        gettext("The Moles"): Unit(speciality=Speciality.ENGINEERS, tags=[Tag.GOOD_EQUIPMENT]),
    }
    for unit in units.values():
        unit.army, unit.allied = army.id, True
    return [table.add(unit, name) for name, unit in units.items()]
