"""Who holds things, a character or the party's common stock, and how items stack there."""

from __future__ import annotations

from typing import Any, TypeAlias

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.system import resolver
from systems.resolver import (
    EVERYONE,
    UNNAMED,
    Audience,
    CharacterSheet,
    Model,
    Name,
    Refused,
    Sheet,
    Table,
    View,
    field,
    fold,
)
from systems.resolver.pieces.belongings import MOST_ITEMS, MOST_OF_AN_ITEM, Possession
from systems.resolver.pieces.sheets import has_ours


class StoredWeapon(Model):
    name: Name = field(UNNAMED, _("Name"))
    kind: Name = UNNAMED
    """The kind of character who can take it."""
    figures: dict[str, Any] = field(dict)
    """The rest of its row on such a sheet."""


@resolver.kind("common_stock", _("Common stock"))
class CommonStock(Sheet):
    """It is made when something is first put in it."""

    single = True

    items: list[Possession] = field(list, _("Items"), max_length=MOST_ITEMS)
    weapons: list[StoredWeapon] = field(list, _("Weapons"), max_length=MOST_ITEMS, gm_only=True)

    def controllers(self) -> Audience:
        return EVERYONE


Holder: TypeAlias = CharacterSheet | CommonStock


def holder_named(view: View[Any], character: str | None) -> Holder:
    """With no character, the common stock. Only a `Table` keeps a new one."""
    if character:
        return view.get(character, CharacterSheet)
    return view.one(CommonStock) or (view.add(CommonStock()) if isinstance(view, Table) else CommonStock())


def lists_items(holder: Holder) -> bool:
    return isinstance(holder, CommonStock) or has_ours(type(holder), "items")


def items_of(holder: Holder) -> list[Possession]:
    if not lists_items(holder):
        raise Refused(gettext("The game of {name} keeps its own list of items.").format(name=holder.name))
    return holder.items


def not_held(holder: Holder, name: str) -> Refused:
    return Refused(gettext("{name}: there is no “{item}” left.").format(name=holder.name, item=name))


def no_room(holder: Holder) -> Refused:
    return Refused(gettext("{name}: there is no room for this.").format(name=holder.name))


def _likeness(item: Possession) -> tuple[str, str]:
    return fold(item.name), item.note.strip()


def _rows_like(holder: Holder, item: Possession) -> list[Possession]:
    return [each for each in items_of(holder) if _likeness(each) == _likeness(item)]


def stack_of(holder: Holder, name: str, note: str | None) -> Possession:
    """A copy, counting every like row: a hand edit can leave several. With no `note`, the first of that name."""
    named = (each for each in items_of(holder) if fold(each.name) == fold(name))
    first = next((each for each in named if note is None or each.note.strip() == note.strip()), None)
    if first is None:
        raise not_held(holder, name)
    return first.model_copy(update={"quantity": count_of(holder, first)})


def count_of(holder: Holder, item: Possession) -> int:
    return sum(each.quantity for each in _rows_like(holder, item))


def require_enough(holder: Holder, stack: Possession, wanted: int, param: str) -> None:
    if not stack.quantity:
        raise not_held(holder, stack.name)
    if wanted > stack.quantity:
        message = gettext("{name} has only {count} × “{item}” left.")
        raise Refused(message.format(name=holder.name, count=stack.quantity, item=stack.name), field=param)


def restack(holder: Holder, item: Possession, by: int, *, keep_empty: bool = False) -> None:
    """Changes how many like it there are, and leaves them in one row."""
    like, count = _rows_like(holder, item), count_of(holder, item) + by
    if count > MOST_OF_AN_ITEM or (not like and len(holder.items) >= MOST_ITEMS):
        raise no_room(holder)
    place = holder.items.index(like[0]) if like else len(holder.items)
    rows = [each for each in holder.items if each not in like]
    if count or keep_empty:
        rows.insert(place, (like[0] if like else item).model_copy(update={"quantity": count}))
    holder.items = rows
