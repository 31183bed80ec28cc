"""Beginning a siege, and saying which units stand on each side of the wall."""

from django.utils.text import format_lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Added, Id, Invalid, Message, Model, Name, Refused, Table, Who, field
from systems.siege.actions.params import units_field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.sieges.fortress import GRANARY_STORAGE_DAYS, STORAGE_DAYS, Fortress, food_for
from systems.siege.rules.sieges.morale import LOWEST_MORALE, MORALE_CEILINGS, STARTING_MORALE
from systems.siege.rules.sieges.state import Side
from systems.siege.sheets.armies.forces import MOST_UNITS, Unit, load_units
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

BEGINS = Message("siege.begins", _("A siege begins: {name} ({fortress})."))

STORAGE_LIMIT = format_lazy(
    _("A fortress stores {days} days of food, or {granary} with a granary."),
    days=STORAGE_DAYS,
    granary=GRANARY_STORAGE_DAYS,
)


class BeginSiegeParams(Model):
    name: Name = field(..., _("Name of the fortress"))
    fortress: Fortress = field(Fortress.CASTLE, pgettext_lazy("siege", "Fortress"))
    players_side: Side = field(Side.BESIEGERS, _("The players are the"))
    allies: list[Id] = units_field(_("The players' units"))
    foes: list[Id] = units_field(_("The GM's units"))
    granary: bool = field(
        False, pgettext_lazy("siege", "Granary"), help=_("Room for three months of food instead of two.")
    )
    stored_days: int | None = field(
        None, _("Days of food in the fortress"), help=_("Left blank, a month."), ge=0, le=999, more=True
    )
    besiegers_morale: int = field(
        STARTING_MORALE, _("Besiegers' morale"), ge=LOWEST_MORALE, le=MORALE_CEILINGS[Side.BESIEGERS], more=True
    )
    defenders_morale: int = field(
        STARTING_MORALE, _("Defenders' morale"), ge=LOWEST_MORALE, le=MORALE_CEILINGS[Side.DEFENDERS], more=True
    )


@resolver.action(_("Begin a siege"), id="begin_siege", who=Who.GM)
def begin_siege(table: Table[Options], params: BeginSiegeParams) -> Added:
    """Make a siege with the text's default stocks, and a zone if there is none. Players get their side's units."""
    siege = Siege(fortress=params.fortress, granary=params.granary)
    siege.besiegers.morale, siege.defenders.morale = params.besiegers_morale, params.defenders_morale
    _take_sides(table, siege, params.players_side, params.allies, params.foes)
    for side in Side:
        siege.camp(side).supplies = siege.default_stock(side)
    if params.stored_days is not None:
        siege.defenders.supplies = food_for(siege.fortress, params.stored_days)
    if siege.defenders.supplies > siege.capacity:
        raise Invalid(STORAGE_LIMIT, field="stored_days")
    for earlier in table.all(Siege):
        earlier.shelved = bool(earlier.ending)
    table.add(siege, params.name)
    if not table.all(Zone):
        table.add(Zone(), gettext("The surrounding country"))
    table.secrecy.seal(GM)  # the params give away both sides' figures
    table.say(BEGINS(name=siege, fortress=siege.fortress))
    return Added(piece=siege.id)


class SetSidesParams(SiegeParams):
    players_side: Side = field(..., _("The players are the"))
    besiegers: list[Id] = field(..., _("Besieging units"), refers_to=Unit, max_length=MOST_UNITS)
    defenders: list[Id] = field(
        list, _("Defending units"), help=_("Beyond the fortress's own people."), refers_to=Unit, max_length=MOST_UNITS
    )


@resolver.action(
    _("Change the sides"),
    id="set_sides",
    help=_("The players command the units on their side."),
    who=Who.GM,
    by_hand=True,
)
def set_sides(table: Table[Options], params: SetSidesParams) -> None:
    """Bring units into a siege or take them out, or move the players to the other side of the wall."""
    units = {Side.BESIEGERS: params.besiegers, Side.DEFENDERS: params.defenders}
    side = params.players_side
    _take_sides(table, table.get(params.siege, Siege), side, units[side], units[side.other])
    table.secrecy.seal(GM)  # the params may name hidden units


def _take_sides(table: Table[Options], siege: Siege, players_side: Side, allies: list[str], foes: list[str]) -> None:
    """The units on the players' side become theirs to command, and the others the GM's."""
    if set(allies) & set(foes):
        raise Invalid(gettext("A unit cannot be on both sides."))
    siege.players_side = players_side
    for side, keys in ((players_side, allies), (players_side.other, foes)):
        siege.camp(side).units = list(dict.fromkeys(keys))
        for unit in load_units(table, keys):
            allied = side is players_side
            if unit.allied != allied and Battlefield.of(table, unit.id):
                raise Refused(gettext("{name} is already in a battle.").format(name=unit.name))
            unit.allied = allied
    if not siege.besiegers.units:
        raise Invalid(gettext("A siege needs at least one besieging unit."))
