"""What a character or the common stock holds, laid out for its template."""

from __future__ import annotations

from typing import Any, NamedTuple

from campaigns.log.differences import details_of
from campaigns.table.characters.holders import Holder, StoredWeapon, lists_items
from campaigns.table.characters.weapons import weapons_of
from systems.resolver import CharacterSheet, registry
from systems.resolver.values.fields import shapes


class ItemRow(NamedTuple):
    stored: dict[str, Any]
    which: dict[str, Any]
    """The params that name it."""


class WeaponRow(NamedTuple):
    stored: dict[str, Any]
    details: str


def _details(weapon: Any) -> str:
    """A character's own weapons are laid out by their game."""
    kind = registry.kinds().get(weapon.kind) if isinstance(weapon, StoredWeapon) else None
    if not (kind and issubclass(kind, CharacterSheet) and kind.weapons_field):
        return ""
    return details_of(shapes(kind)[kind.weapons_field].model, weapon.figures, every=True)


def holdings_of(holder: Holder) -> dict[str, Any] | None:
    if not lists_items(holder):
        return None
    return {
        "items": [ItemRow(each.model_dump(), {"item": each.name, "note": each.note}) for each in holder.items],
        "weapons": [WeaponRow(each.model_dump(mode="json"), _details(each)) for each in weapons_of(holder)],
    }
