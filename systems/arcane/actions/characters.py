"""Finds the characters that an action is about, and refuses the dead."""

from django.utils.translation import gettext

from systems.arcane.options import Options
from systems.arcane.sheets.character import Character
from systems.resolver import Refused, Table, View


def require_able(character: Character) -> None:
    """Only death stops a character: the exhausted and the wounded still act."""
    if character.dead:
        raise Refused(gettext("{name} is dead.").format(name=character.name))


def able_character(view: View[Options], character_id: str) -> Character:
    character = view.get(character_id, Character)
    require_able(character)
    return character


def living_party(view: View[Options]) -> list[Character]:
    return [each for each in view.all(Character, owned=True) if not each.dead]


def chosen_or_party(table: Table[Options], ids: list[str]) -> list[Character]:
    """For what the GM does to one or to all: with nobody named, the players' living characters."""
    if characters := [able_character(table, each) for each in dict.fromkeys(ids)] or living_party(table):
        return characters
    raise Refused(gettext("No player has a character yet."))
