"""Which characters are part of the game, for what a form offers and for a rule's defaults."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from systems.resolver.pieces.sheets import CharacterSheet
from systems.resolver.play.view import S, View

C = TypeVar("C", bound=CharacterSheet)


def is_archived(sheet: object) -> bool:
    """Characters can be put away, and so can any kind that has an `archived` field."""
    return vars(sheet).get("archived") is True


def without_spares(sheets: Sequence[S]) -> list[S]:
    """Leaves out what is put away and, once a player has a character, those that are free to take.

    Until then, a GM can try a demo alone.
    """
    sheets = [each for each in sheets if not is_archived(each)]
    rehearsal = not any(each.owner for each in sheets)
    return [each for each in sheets if rehearsal or not (isinstance(each, CharacterSheet) and each.offered)]


def in_play(view: View[Any], kind: type[C], *, dead_too: bool = False) -> list[C]:
    """Those whom the caller knows of, oldest first. Some may not be theirs to read: use only what a look tells."""
    return [each for each in without_spares(view.known(kind)) if dead_too or not each.is_dead()]


def in_sight(view: View[Any], kind: type[CharacterSheet]) -> list[str]:
    return [each.id for each in in_play(view, kind) if not each.head.hidden]
