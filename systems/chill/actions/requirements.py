"""Who may act. A player is refused if their character is in no state to, and the GM never is."""

from django.utils.translation import gettext as _

from systems.chill.options import Options
from systems.chill.sheets.character import Character
from systems.chill.sheets.fight import Fight
from systems.resolver import Invalid, Refused, Table


def is_frozen(table: Table[Options], character: Character) -> bool:
    """Whether they have lost this round. Outside a fight it holds nobody back: it waits for the first round."""
    return character.round.frozen and Fight.of(table, character) is not None


def require_alive(table: Table[Options], character: Character) -> None:
    """For any roll, even one that is not an action."""
    if character.dead and not table.caller.is_gm:
        raise _in_no_state(character)


def require_able(table: Table[Options], character: Character) -> None:
    """For an action: the character must be conscious, and not have lost the round."""
    if table.caller.is_gm:
        return
    if character.health.down:
        raise _in_no_state(character)
    if is_frozen(table, character):
        raise Refused(_("{name} cannot act this round.").format(name=character.name))


def require_named(chooser: Character, actor: str | None) -> None:
    """Refuses an `actor` that is given, and is not the character whose choice this is."""
    if actor not in (None, chooser.id):
        raise Invalid(_("This choice is for {name}.").format(name=chooser.name), field="actor")


def _in_no_state(character: Character) -> Refused:
    return Refused(_("{name} is in no state to act.").format(name=character.name))
