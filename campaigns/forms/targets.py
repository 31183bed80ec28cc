"""What a look tells of the characters that a dialog offers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from systems.resolver import CharacterSheet, Option, View, Word


def characters_among(view: View[Any], options: Sequence[Option]) -> dict[str, CharacterSheet]:
    """By id, those that the viewer knows of."""
    return {each.id: each for option in options if (each := view.peek(str(option.value), CharacterSheet))}


def dead_last(options: Sequence[Option], characters: Mapping[str, CharacterSheet]) -> list[Option]:
    dead = {key for key, each in characters.items() if each.is_dead()}
    return sorted(options, key=lambda option: str(option.value) in dead)


def visible_states(characters: Mapping[str, CharacterSheet], *, aimed_at: bool) -> dict[str, Word]:
    """A foe who is aimed at always shows one. The others do when something ails them."""
    return {
        key: state
        for key, each in characters.items()
        if (state := each.condition()) and (state.tone or (aimed_at and not each.for_a_player))
    }
