"""Beginning a siege, and saying which units stand on each side of the wall."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Added, Id, Invalid, Message, Model, Name, Table, View, Who, field, given_or
from systems.siege.actions.params import units_field
from systems.siege.actions.sieges.params import SiegeParams
from systems.siege.options import Options
from systems.siege.rules.sieges.fortress import GRANARY_STORAGE_DAYS, STORAGE_DAYS, Fortress, storage_days
from systems.siege.rules.sieges.hunger import days_of_food
from systems.siege.rules.sieges.morale import HIGHEST_MORALE, LOWEST_MORALE, MORALE_CEILINGS, STARTING_MORALE
from systems.siege.rules.sieges.state import Side
from systems.siege.rules.sieges.supplies import garrison_food
from systems.siege.sheets.armies.forces import MOST_UNITS, Unit
from systems.siege.sheets.sieges.rows import MOST_SUPPLIES
from systems.siege.sheets.sieges.sides import hand_over_units
from systems.siege.sheets.sieges.siege import Siege
from systems.siege.sheets.sieges.state import state_of
from systems.siege.sheets.sieges.zone import Zone
from systems.siege.system import resolver

BEGINS = Message("siege.begins", _("A siege begins: {name} ({fortress})."))
WILL_HOLD = Message(
    "siege.will_hold",
    lambda n: ngettext(
        "The fortress has food for {days} day, its units included.",
        "The fortress has food for {days} days, its units included.",
        n,
    ),
    counts="days",
)

COUNTRYSIDE = _("The surrounding country")


def storage_limit(options: Options) -> str:
    text = gettext("A fortress stores {days} days of food, or {granary} with a granary.")
    return text.format(days=options[STORAGE_DAYS], granary=options[GRANARY_STORAGE_DAYS])


class BeginSiegeParams(Model):
    name: Name = field(..., _("Name of the fortress"))
    fortress: Fortress = field(Fortress.CASTLE, pgettext_lazy("siege", "Fortress"))
    players_side: Side = field(Side.BESIEGERS, _("The players are the"))
    allies: list[Id] = units_field(_("The players' units"))
    foes: list[Id] = units_field(_("The GM's units"))
    granary: bool = field(False, pgettext_lazy("siege", "Granary"))
    stored_days: int | None = field(
        None,
        _("Days of food in the fortress"),
        help=_("For everyone inside. Left blank, the usual stock for its own people, which its units eat into."),
        ge=0,
        le=999,
        more=True,
    )
    besiegers_morale: int = field(
        STARTING_MORALE.default[Side.BESIEGERS], _("Besiegers' morale"), ge=LOWEST_MORALE, le=HIGHEST_MORALE, more=True
    )
    defenders_morale: int = field(
        STARTING_MORALE.default[Side.DEFENDERS], _("Defenders' morale"), ge=LOWEST_MORALE, le=HIGHEST_MORALE, more=True
    )


def _siege_of(view: View[Options], params: BeginSiegeParams) -> Siege:
    options = view.options
    siege = Siege.starting_sheet(options)
    siege.head.options = lambda: options  # it is on no table yet
    siege.fortress, siege.granary = params.fortress, params.granary
    for side, name in ((Side.BESIEGERS, "besiegers_morale"), (Side.DEFENDERS, "defenders_morale")):
        morale = given_or(params, name, siege.camp(side).morale)
        if morale > (ceiling := options[MORALE_CEILINGS][side]):
            raise Invalid(gettext("The most allowed is {limit}.").format(limit=ceiling), field=name)
        siege.camp(side).morale = morale
    _take_sides(siege, params.players_side, params.allies, params.foes)
    for side in Side:
        siege.camp(side).supplies = siege.default_stock(side)
    if params.stored_days is not None:
        if params.stored_days > storage_days(options, granary=params.granary):
            raise Invalid(storage_limit(options), field="stored_days")
        units = len(siege.standing_units(view, Side.DEFENDERS))
        siege.defenders.supplies = min(garrison_food(siege.fortress, units, params.stored_days, options), MOST_SUPPLIES)
    return siege


def preview_siege(view: View[Options], params: BeginSiegeParams) -> None:
    view.say(WILL_HOLD(days=days_of_food(state_of(view, _siege_of(view, params)).defenders)), to=GM)


@resolver.action(_("Begin a siege"), id="begin_siege", who=Who.GM, preview=preview_siege)
def begin_siege(table: Table[Options], params: BeginSiegeParams) -> Added:
    """Make a siege with the text's default stocks, and a fresh zone around it. Players get their side's units."""
    siege, others = _siege_of(table, params), table.all(Siege)
    hand_over_units(table, siege)
    for earlier in others:
        earlier.shelved = bool(earlier.ending)
    table.add(siege, params.name)
    if others or not any(zone.is_fresh for zone in table.all(Zone)):  # else the GM has laid out its zones beforehand
        siege.zone = table.add(Zone(), _zone_name(table, siege)).id
    table.secrecy.seal(GM)  # the params give away both sides' figures
    table.say(BEGINS(name=siege, fortress=siege.fortress))
    return Added(piece=siege.id)


def _zone_name(view: View[Options], siege: Siege) -> str:
    return f"{siege.name[:70]} · {COUNTRYSIDE}" if view.all(Zone) else str(COUNTRYSIDE)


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
    siege, side = table.get(params.siege, Siege), params.players_side
    _take_sides(siege, side, units[side], units[side.other])
    hand_over_units(table, siege)
    table.secrecy.seal(GM)  # the params may name hidden units


def _take_sides(siege: Siege, players_side: Side, allies: list[str], foes: list[str]) -> None:
    if set(allies) & set(foes):
        raise Invalid(gettext("A unit cannot be on both sides."))
    siege.players_side = players_side
    for side, keys in ((players_side, allies), (players_side.other, foes)):
        siege.camp(side).units = list(dict.fromkeys(keys))
    if not siege.besiegers.units:
        raise Invalid(gettext("A siege needs at least one besieging unit."))
