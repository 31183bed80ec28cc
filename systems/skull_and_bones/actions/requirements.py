"""What many actions require of a character, and how they refuse otherwise."""

from collections.abc import Sequence
from typing import TypeVar

from django.utils.translation import gettext

from systems.resolver import Invalid, Refused, Table, View, find_named
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.traits import Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.sheets.rows import Power, Talent, Weapon

Row = TypeVar("Row", Talent, Weapon, Power)


def require_able(view: View[Options], character: Character) -> None:
    """Holds players to the state of their character. The GM has the last word."""
    if (character.down or character.held) and not view.caller.is_gm:
        raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
    if character.casting and not view.caller.is_gm:
        raise Refused(gettext("{name} is already casting.").format(name=character.name))


def require_animus(character: Character, colour: Colour, points: int, param: str) -> None:
    if points > character.animus(colour):
        raise Refused(gettext("{name} does not have that much Animus.").format(name=character.name), field=param)


def require_row(character: Character, rows: list[Row], name: str, param: str) -> Row:
    """The talent, weapon or power that a param names, provided that the character can use it now."""
    row = find_named(rows, name)
    if row is None:
        raise Invalid(gettext("There is no “{name}” on this sheet.").format(name=name), field=param)
    if not character.can_use(row):
        raise Refused(gettext("“{name}” only exists in demonic form.").format(name=row.name), field=param)
    return row


def require_characters(table: Table[Options], ids: Sequence[str], param: str = "targets") -> list[Character]:
    """The characters that a param lists, of whom there must be at least one."""
    if not ids:
        raise Invalid(gettext("Choose at least {limit}.").format(limit=1), field=param)
    return table.find_all(ids, Character)


def require_out_of_fight(table: Table[Options], character: Character) -> None:
    if Fight.of(table, character):
        raise Refused(gettext("In a fight, this takes the action: give it as your orders for the round."))


def take_the_action(table: Table[Options], character: Character) -> None:
    """In a fight, something that takes an action costs the next one whose dice have not been thrown."""
    if fight := Fight.of(table, character):
        if (fighter := fight.fighter(character)).action_taken or character.casting:
            raise Refused(gettext("{name} has already used this action.").format(name=character.name))
        fighter.action_taken = True
