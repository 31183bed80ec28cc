"""Fighters by side and group: the party, each encounter, and the others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.table.encounters.sheet import Encounter
from systems.resolver import CharacterSheet, Option, View, name_order


class Side(NamedTuple):
    label: str
    members: list[str]
    folded: bool


MOST_UNFOLDED = 8


def sides_of(view: View[Any], options: Sequence[Option]) -> list[Side]:
    """Each option is in the first group that claims it."""
    left = [str(option.value) for option in options]
    party = [key for key in left if (each := view.peek(key, CharacterSheet)) and each.for_a_player]
    encounters = sorted(view.known(Encounter), key=lambda each: name_order(each.name))
    claims = [(_("The party"), party, False), *((each.name, each.pieces, True) for each in encounters)]
    sides = []
    for label, claimed, folded in [*claims, (_("Others"), left, False)]:
        if members := [key for key in left if key in claimed]:
            sides.append(Side(label, members, folded or len(members) > MOST_UNFOLDED))
            left = [key for key in left if key not in claimed]
    return sides
