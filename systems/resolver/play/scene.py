"""Which characters are part of the game, for what a form offers and for a rule's defaults."""

from __future__ import annotations

from typing import Any, TypeVar

from systems.resolver.pieces.sheets import CharacterSheet
from systems.resolver.play.view import View

C = TypeVar("C", bound=CharacterSheet)


def in_play(view: View[Any], kind: type[C], *, dead_too: bool = False) -> list[C]:
    """Those whom the caller knows of, oldest first. They may not be the caller's to read: use only what a look tells.

    Characters that are free to take count until a player has one, so that a GM can try a demo alone.
    """
    known = [each for head in view.heads(kind) if (each := view.peek(head.id, kind))]
    rehearsal = not any(each.owner for each in known)
    return [each for each in known if (rehearsal or not each.offered) and (dead_too or not each.is_dead())]


def in_sight(view: View[Any], kind: type[CharacterSheet]) -> list[str]:
    return [each.id for each in in_play(view, kind) if not each.head.hidden]
