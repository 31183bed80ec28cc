"""What the system does when it joins a campaign, when a game night starts, and when a scene ends."""

from systems.cortex.actions.combat.fights import clear_stances
from systems.cortex.actions.combat.initiative import settle_initiatives
from systems.cortex.actions.healing.passing_time import ensure_clock
from systems.cortex.actions.plot_points.awards import give_points
from systems.cortex.options import Options
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.system import resolver
from systems.resolver import Moment, Table


@resolver.on(Moment.SETUP)
def add_clock(table: Table[Options]) -> None:
    ensure_clock(table)


@resolver.on(Moment.GAME_NIGHT)
def hand_out_plot_points(table: Table[Options]) -> None:
    if points := table.options.plot_points_per_night:
        for character in table.all(Character, owned=True):
            give_points(table, character, points)


@resolver.on(Moment.SCENE_END)
def end_combat(table: Table[Options]) -> None:
    """Holds, feints and dropped weapons end with the scene, even when no fight was tracked."""
    clear_stances(table)
    if fight := table.one(Fight):
        settle_initiatives(table, fight)
        fight.close(table)
