"""What the end of a scene and a new game night reset."""

from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.death import face_death
from systems.chill.sheet_parts import Motivation, RoundState
from systems.chill.system import Options, resolver
from systems.chill.tracker import Fight
from systems.resolver import Message, Moment, Table

MOTIVATIONS_CLEARED = Message("chill.motivations_cleared", _("Every envoy's motivation boxes are cleared."))


@resolver.on(Moment.SCENE_END)
def end_scene(table: Table[Options]) -> None:
    if fight := table.one(Fight):
        fight.close(table)
    for character in table.all(Character):
        character.round = RoundState()
        character.motivation.trouble_over = character.motivation.troubled
        if character.dying:
            face_death(table, character)


@resolver.on(Moment.GAME_NIGHT)
def clear_motivations(table: Table[Options]) -> None:
    for character in table.all(Character):
        character.motivation = Motivation(text=character.motivation.text)
    table.say(MOTIVATIONS_CLEARED())
