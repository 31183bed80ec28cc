"""What happens when the system joins a campaign. The end of a scene ends the fight: see `combat.fights`."""

from systems.resolver import Moment, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.sky import Sky
from systems.skull_and_bones.system import resolver


@resolver.on(Moment.SETUP)
def add_sky(table: Table[Options]) -> None:
    if table.one(Sky) is None:
        table.add(Sky())
