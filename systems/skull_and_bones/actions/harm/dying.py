"""Damage beyond the attributes: last strength, fainting, death, and a demon's banishment."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from systems.resolver import Face, Line, Message, Table
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.harm.dying import DYING_DIE, is_banished, last_strength_colour
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character

LAST_STRENGTH = Message(
    "skull_and_bones.last_strength",
    _("{name} draws on a last reserve of strength, and loses {points} {colour}."),
    place="told",
)
FAINTS = Message(
    "skull_and_bones.faints",
    lambda n: ngettext(
        "{name} faints, with {die} action left to live.", "{name} faints, with {die} actions left to live.", n
    ),
    counts="die",
    place="outcome",
    tone="awful",
    brief=_("{name} falls, dying."),
)
SINKS = Message(
    "skull_and_bones.sinks",
    lambda n: ngettext(
        "{name} is dying, with {actions} action left to live.",
        "{name} is dying, with {actions} actions left to live.",
        n,
    ),
    counts="actions",
    place="told",
)
WILL_DIE = Message(
    "skull_and_bones.will_die", _("{name} will die at the end of this action, unless given first aid."), place="told"
)
DIES = Message("skull_and_bones.dies", _("{name} dies."), place="outcome", tone="awful")
BANISHED = Message(
    "skull_and_bones.banished",
    _("{name} crumbles into dust and smoke, banished."),
    place="outcome",
    tone="great",
    brief=_("{name} is banished."),
)
MASTER_FEELS = Message("skull_and_bones.master_feels", _("{master} feels the end of {name}."), place="told")


def draw_on_last_strength(table: Table[Options], victim: Character, points: int) -> None:
    """Takes off Animus what the attributes could not take, and fells the victim if that is not enough."""
    colour = last_strength_colour(victim.nature, victim.animus(Colour.WHITE))
    if drained := min(points, victim.animus(colour)):
        victim.spend(colour, drained)
        table.say(LAST_STRENGTH(name=victim, points=drained, colour=colour), to=victim.readers())
    if victim.down:
        return
    if victim.is_demon:
        if is_banished(attributes_left=victim.attributes.left, black=victim.black_animus):
            banish(table, victim)
    elif points > drained:
        sides = table.options[DYING_DIE]
        victim.dies_in = table.roll(sides, by=victim, label=_("Actions left to live"))
        table.say(FAINTS(name=victim, die=Face(sides, victim.dies_in)))


def banish(table: Table[Options], demon: Character) -> None:
    demon.dead, demon.held, demon.casting, demon.burning = True, None, None, 0
    table.say(BANISHED(name=demon))
    if master := table.find(demon.master, Character):
        table.say(MASTER_FEELS(master=master, name=demon), to=master.controllers())


def warn_of_deaths(table: Table[Options], characters: Iterable[Character]) -> None:
    """Before an action goes by for them."""
    for character in characters:
        if character.dying and character.dies_in == 1:
            table.warn(WILL_DIE(name=character))


def count_down_the_dying(characters: Iterable[Character]) -> list[Line]:
    """One action goes by for them. Returns what there is to tell, once its blows have been told."""
    lines = []
    for character in characters:
        if character.dies_in and not character.dead:
            character.dies_in = character.dies_in - 1 or None
            character.dead = character.dies_in is None
            lines.append(DIES(name=character) if character.dead else SINKS(name=character, actions=character.dies_in))
    return lines
