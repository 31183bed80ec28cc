"""Who commands a siege's units, and the battle that they may be fighting."""

from typing import Any

from django.utils.translation import gettext

from systems.resolver import Refused, Table, View
from systems.siege.sheets.armies.forces import load_units
from systems.siege.sheets.battles.battlefield import Battlefield
from systems.siege.sheets.battles.stored import Phase, StoredBattle
from systems.siege.sheets.sieges.stored import StoredSiege


def hand_over_units(table: Table[Any], siege: StoredSiege) -> None:
    """The units on the players' side become theirs to command, and the others the GM's."""
    for side in (siege.players_side, siege.players_side.other):
        allied = side is siege.players_side
        for unit in load_units(table, siege.camp(side).units):
            if unit.allied != allied and Battlefield.of(table, unit.id):
                raise Refused(gettext("{name} cannot be in two battles at once.").format(name=unit.name))
            unit.allied = allied


def battle_under_way(view: View[Any], siege: StoredSiege) -> StoredBattle | None:
    """Its sortie or assault, from the placing of the terrain to the end."""
    unfinished = (battle for battle in view.all(StoredBattle) if battle.phase is not Phase.OVER)
    return next((battle for battle in unfinished if battle.siege == siege.id), None)
