"""Moves a weapon's row from one holder to another. Each system sees to what hangs on it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Any

from django.utils.translation import gettext

from campaigns.table.characters.holders import CommonStock, Holder, StoredWeapon, no_room, not_held
from systems.resolver import Invalid, Refused, Table, Waiting, find_named, registry
from systems.resolver.values.fields import shapes
from systems.resolver.values.validation import validate


def weapons_of(holder: Holder) -> list[Any]:
    """The holder's own list. Empty in a game that has no weapons."""
    if isinstance(holder, CommonStock):
        return holder.weapons
    return getattr(holder, holder.weapons_field) if holder.weapons_field else []


def weapon_named(holder: Holder, name: str) -> Any:
    if weapon := find_named(weapons_of(holder), name):
        return weapon
    raise not_held(holder, name)


def move_weapon(table: Table[Any], giver: Holder, receiver: Holder, name: str) -> None:
    """It is numbered if the receiver has one of that name already."""
    weapon = _remove(table, giver, name)
    renamed = weapon.model_copy(update={"name": _free_name(weapon.name, weapons_of(receiver))})
    weapons_of(receiver).append(renamed if isinstance(receiver, CommonStock) else _row_for(receiver, renamed))
    try:
        validate(type(receiver), receiver.model_dump(mode="json"))
    except Invalid:
        raise no_room(receiver) from None


def _remove(table: Table[Any], giver: Holder, name: str) -> StoredWeapon:
    row = weapon_named(giver, name)
    weapons_of(giver).remove(row)
    if isinstance(row, StoredWeapon):
        return row
    assert not isinstance(giver, CommonStock)
    if any(roll.needs_weapon(giver.id, row.name) for roll in table.known(Waiting)):
        raise Refused(gettext("“{item}” is in use in a roll that is not over yet.").format(item=row.name))
    with table.playing(registry.system_of(giver.kind)):
        giver.give_up_weapon(table, row)
    return StoredWeapon(name=row.name, kind=giver.kind, figures=row.model_dump(mode="json", exclude={"name"}))


def _row_for(receiver: Any, weapon: StoredWeapon) -> Any:
    if weapon.kind != receiver.kind or not receiver.weapons_field:
        raise Refused(gettext("This weapon is from another game than that of {name}.").format(name=receiver.name))
    kind = registry.kinds()[weapon.kind]
    row = validate(shapes(kind)[receiver.weapons_field].model, weapon.figures | {"name": weapon.name})
    receiver.take_up_weapon(row)
    return row


def _free_name(name: str, rows: Sequence[Any]) -> str:
    if not find_named(rows, name):
        return name
    return next(each for number in count(2) if not find_named(rows, each := f"{name[:95].rstrip()} {number}"))
