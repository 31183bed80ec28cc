"""What the end of a scene and a new game night put away. Neither gives back fatigue or Dream points."""

from systems.arcane.actions.opposition.openings import Opening
from systems.arcane.actions.rescues.offers import RescueOffer
from systems.arcane.options import Options
from systems.arcane.sheets.roll_notes import RollNote
from systems.arcane.system import resolver
from systems.resolver import Moment, Table


@resolver.on(Moment.SCENE_END)
def drop_unused_chances(table: Table[Options]) -> None:
    for chance in (*table.all(RescueOffer), *table.all(Opening)):
        table.remove(chance)


@resolver.on(Moment.GAME_NIGHT)
def forget_old_rolls(table: Table[Options]) -> None:
    for leftover in (*table.all(RescueOffer), *table.all(RollNote)):
        table.remove(leftover)
