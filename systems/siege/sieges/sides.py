"""Which units stand on each side of the wall, and which side the players command."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.resolver import GM, Draft, Id, Invalid, Refused, Table, View, Who, field
from systems.siege.armies.unit import MOST_UNITS, Unit, units_named
from systems.siege.battles.battlefield import Battlefield
from systems.siege.sieges.siege import Siege, SiegeParams
from systems.siege.sieges.state import Side
from systems.siege.system import Options, resolver


def take_sides(table: Table[Options], siege: Siege, players_side: Side, allies: list[str], foes: list[str]) -> None:
    """The units on the players' side become theirs to command, and the others the GM's."""
    if set(allies) & set(foes):
        raise Invalid(gettext("A unit cannot be on both sides."))
    siege.players_side = players_side
    for side, keys in ((players_side, allies), (players_side.other, foes)):
        siege.camp(side).units = list(dict.fromkeys(keys))
        for unit in units_named(table, keys):
            allied = side is players_side
            if unit.allied != allied and Battlefield.around(table, unit.id):
                raise Refused(gettext("{name} is already in a battle.").format(name=unit.name))
            unit.allied = allied
    if not siege.besiegers.units:
        raise Invalid(gettext("A siege needs at least one besieging unit."))


def _as_it_stands(read: Callable[[Siege], Any]) -> Callable[[View[Options], Draft], Any]:
    return lambda view, draft: read(view.find(draft.get("siege"), Siege) or Siege())


class SidesParams(SiegeParams):
    players_side: Side = field(..., _("The players are the"), suggest=_as_it_stands(lambda siege: siege.players_side))
    besiegers: list[Id] = field(
        ...,
        _("Besieging units"),
        refers_to=Unit,
        max_length=MOST_UNITS,
        suggest=_as_it_stands(lambda siege: siege.besiegers.units),
    )
    defenders: list[Id] = field(
        list,
        _("Defending units"),
        help=_("Beyond the fortress's own people."),
        refers_to=Unit,
        max_length=MOST_UNITS,
        suggest=_as_it_stands(lambda siege: siege.defenders.units),
    )


@resolver.action(
    _("Change the sides"),
    id="set_sides",
    help=_("The players command the units on their side."),
    who=Who.GM,
    by_hand=True,
)
def set_sides(table: Table[Options], params: SidesParams) -> None:
    """Bring units into a siege or take them out, or move the players to the other side of the wall."""
    units = {Side.BESIEGERS: params.besiegers, Side.DEFENDERS: params.defenders}
    side = params.players_side
    take_sides(table, table.get(params.siege, Siege), side, units[side], units[side.other])
    table.seal(GM)  # the params may name hidden units
