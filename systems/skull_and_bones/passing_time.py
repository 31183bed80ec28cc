"""What the end of each action brings, in a fight or out of one: death, flames, magic and regeneration."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_lazy as _

from systems.resolver import Message, Model, Table, Who
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.demons import regenerate
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.hazards import BURNS
from systems.skull_and_bones.magic import spend_an_action_casting
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.wounds import inflict

ACTION_PASSES = Message("skull_and_bones.action_passes", _("An action goes by."))
SINKS = Message("skull_and_bones.sinks", _("{name} is dying. Actions left: {actions}."))
DIES = Message("skull_and_bones.dies", _("{name} dies."))


def count_down(table: Table[Options], characters: Iterable[Character]) -> None:
    for character in characters:
        if character.dies_in and not character.dead:
            character.dies_in = character.dies_in - 1 or None
            character.dead = character.dies_in is None
            table.say(DIES(name=character) if character.dead else SINKS(name=character, actions=character.dies_in))


def end_of_action(table: Table[Options], characters: Sequence[Character]) -> None:
    """Magic comes after everything that could interrupt it."""
    for character in characters:
        if character.burning and not character.dead:
            table.say(BURNS(name=character, points=character.burning))
            inflict(table, character, character.burning)
    for character in characters:
        spend_an_action_casting(table, character)
        regenerate(table, character)


@resolver.action(_("An action passes"), id="pass_action", who=Who.GM, passes_turn=True)
def pass_action(table: Table[Options], params: Model) -> None:
    """Let one action go by for everyone who is not in a fight: the dying sink, flames burn, powers ripen."""
    characters = [each for each in table.all(Character) if each.head.hidden or not Fight.of(table, each)]
    table.say(ACTION_PASSES())
    count_down(table, characters)
    end_of_action(table, characters)
