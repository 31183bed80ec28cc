"""What the end of a scene and a new game night put away. Neither gives back fatigue or Dream points."""

from systems.arcane.fight import Fight
from systems.arcane.openings import Opening
from systems.arcane.rescue_offers import RescueOffer
from systems.arcane.sequels import SequelNote
from systems.arcane.system import Options, resolver
from systems.resolver import Moment, Table


@resolver.on(Moment.SCENE_END)
def end_scene(table: Table[Options]) -> None:
    if fight := table.one(Fight):
        fight.close(table)
    for chance in (*table.all(RescueOffer), *table.all(Opening)):
        table.remove(chance)


@resolver.on(Moment.GAME_NIGHT)
def forget_old_rolls(table: Table[Options]) -> None:
    for piece in (*table.all(RescueOffer), *table.all(SequelNote)):
        table.remove(piece)
