"""What the end of a scene and a new game night bring about."""

from django.utils.translation import gettext_lazy as _

from systems.chill.actions.harm.death import face_death, warn_of_death
from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Motivation, RoundState
from systems.chill.system import resolver
from systems.resolver import Message, Moment, Table

MOTIVATIONS_CLEARED = Message(
    "chill.motivations_cleared", _("Every envoy can draw on their motivation again."), place="quiet"
)


@resolver.on(Moment.SCENE_END)
def end_scene(table: Table[Options]) -> None:
    """Trouble is over, and time runs out for the dying. `Fights` has a hook of its own, which ends the fight first."""
    for character in table.all(Character):
        character.round = RoundState()
        character.motivation.trouble_over = character.motivation.troubled
        if character.health.dying:
            warn_of_death(table, character)
            face_death(table, character)


@resolver.on(Moment.GAME_NIGHT)
def clear_motivations(table: Table[Options]) -> None:
    for character in table.all(Character):
        character.motivation = Motivation(text=character.motivation.text)
    table.say(MOTIVATIONS_CLEARED())
