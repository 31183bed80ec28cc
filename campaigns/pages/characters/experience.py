"""A character's experience, laid out for its template."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from campaigns.table.characters.experience import asked_by, raises_of
from campaigns.table.characters.ratings import find_rated, groups_of
from systems.resolver import CharacterSheet, Invalid, View, fold
from systems.resolver.pieces.belongings import XpEntry
from systems.resolver.pieces.sheets import has_ours


def _what(sheet: CharacterSheet, entry: XpEntry) -> str:
    if not entry.rating:
        return entry.reason
    with suppress(Invalid):  # the game may have changed since
        rated = find_rated(sheet, entry.group, entry.rating)
        return f"{rated.rating.label} {rated.shown(entry.value)}"
    return f"{entry.rating} {entry.value}"


def experience_of(view: View[Any], sheet: CharacterSheet, *, controlled: bool) -> dict[str, Any] | None:
    """None for a character who has never had any."""
    if not (has_ours(type(sheet), "xp") and (sheet.xp or sheet.xp_history)):
        return None
    waiting = asked_by(view, sheet) if controlled else []
    free, asked = sheet.xp - sum(each.price for each in waiting), {(each.group, fold(each.rating)) for each in waiting}
    raises = [
        (each, each.price <= free, (each.rated.group.key, fold(each.rated.rating.key)) in asked)
        for each in (raises_of(sheet) if controlled else ())
    ]
    return {
        "history": [(f"{each.points:+}".replace("-", "−"), _what(sheet, each)) for each in reversed(sheet.xp_history)],
        "groups": [
            (group, [each for each in raises if each[0].rated.group.key == key])
            for key, group in (groups_of(sheet).items() if controlled else ())
        ],
    }
