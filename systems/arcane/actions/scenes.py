"""What a new game night puts away. It gives back no fatigue and no Dream point."""

from systems.arcane.options import Options
from systems.arcane.sheets.roll_notes import RollNote
from systems.arcane.system import resolver
from systems.resolver import Moment, Table


@resolver.on(Moment.GAME_NIGHT)
def forget_old_rolls(table: Table[Options]) -> None:
    for note in table.all(RollNote):
        table.remove(note)
