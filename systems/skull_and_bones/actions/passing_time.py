"""What the end of each action brings, in a fight or out of one: death, flames, magic and regeneration."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Table, Who
from systems.skull_and_bones.actions.demons import regenerate
from systems.skull_and_bones.actions.harm.dying import count_down_the_dying, warn_of_deaths
from systems.skull_and_bones.actions.harm.wounds import latest_waiting_wound
from systems.skull_and_bones.actions.hazards.fire import go_on_burning
from systems.skull_and_bones.actions.magic.casting import spend_an_action_casting
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.system import resolver

ACTION_PASSES = Message("skull_and_bones.action_passes", _("An action goes by."), place="told")


def end_of_action(table: Table[Options], characters: Sequence[Character]) -> None:
    """Magic comes after everything that could interrupt it."""
    for character in characters:
        go_on_burning(table, character)
    for character in characters:
        if character.casting and (wound := latest_waiting_wound(table, character)):
            wound.holds_up_casting = True
        else:
            spend_an_action_casting(table, character)
        regenerate(table, character)


@resolver.action(_("An action passes"), id="pass_action", who=Who.GM, passes_turn=True)
def pass_action(table: Table[Options], params: Model) -> None:
    """Let one action go by for everyone who is not in a fight: the dying weaken, flames burn, casting goes on."""
    characters = [each for each in table.all(Character) if each.head.hidden or not Fight.of(table, each)]
    warn_of_deaths(table, characters)
    table.say(ACTION_PASSES())
    for line in count_down_the_dying(characters):
        table.say(line)
    end_of_action(table, characters)
