"""Gaining, spending and handing over items and weapons."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.table.characters.holders import (
    CommonStock,
    Holder,
    count_of,
    holder_named,
    items_of,
    require_enough,
    restack,
    stack_of,
)
from campaigns.table.characters.weapons import move_weapon, weapon_named, weapons_of
from campaigns.table.system import resolver
from systems.resolver import (
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Line,
    Message,
    Model,
    Name,
    Option,
    ShortText,
    Table,
    View,
    actor,
    field,
    find_named,
    hint,
    listed,
    name_order,
    number_chips,
    piece,
)
from systems.resolver.pieces.belongings import MOST_OF_AN_ITEM, Possession
from systems.resolver.play.scene import in_play
from systems.resolver.values.refusals import Problem

SEVERAL = Message("table.several_items", _("{item} × {number}"))
COUNTED = Message("table.item_count", _("{name} · {item}: {before} → {after}"), place="quiet")
STOCK_COUNTED = Message("table.stock_count", _("Common stock · {item}: {before} → {after}"), place="quiet")
HELD = Message("table.items_held", _("{name}: {what}"), place="quiet")
GIVES = Message("table.gives_item", _("{name} gives {what} to {receiver}."))
STORES = Message("table.stores_item", _("{name} puts {what} in the common stock."))
TAKES = Message("table.takes_item", _("{name} takes {what} from the common stock."))


def _whose() -> Any:
    return field(None, refers_to=CharacterSheet, acts=True, public=True, help=_("With none, the common stock."))


def _which_note() -> Any:
    return field(None, help=_("Tells apart two items of the same name."))


def _recount(table: Table[Model], holder: Holder, item: Possession, by: int) -> None:
    before = count_of(holder, item)
    restack(holder, item, by, keep_empty=True)
    told = {"item": item.name, "before": before, "after": before + by}
    line = STOCK_COUNTED(**told) if isinstance(holder, CommonStock) else COUNTED(name=holder, **told)
    table.say(line, to=holder.readers())


class AddItemParams(Model):
    actor: Id | None = _whose()
    item: Name = field(..., _("Name"))
    quantity: int = field(1, _("Quantity"), ge=1, le=MOST_OF_AN_ITEM)
    note: ShortText = field("", _("Note"))


@resolver.action(_("Add an item"), id="add_item", by_hand=True)
def add_item(table: Table[Model], params: AddItemParams) -> None:
    """Add to what a character or the common stock holds. It stacks with an item of the same name and note."""
    item = Possession(name=params.item, note=params.note)
    _recount(table, holder_named(table, params.actor), item, params.quantity)


class AdjustItemParams(Model):
    actor: Id | None = _whose()
    item: Name = field(..., _("Item"))
    by: int = field(
        ..., _("Gained or spent"), ge=-MOST_OF_AN_ITEM, le=MOST_OF_AN_ITEM, help=_("+50 adds, −12 takes away.")
    )
    note: ShortText | None = _which_note()


@resolver.action(_("Gain or spend"), id="adjust_item", by_hand=True)
def adjust_item(table: Table[Model], params: AdjustItemParams) -> None:
    """Add to an item's quantity, or take from it. Two at the same moment both count. At 0, its row stays."""
    holder = holder_named(table, params.actor)
    stack = stack_of(holder, params.item, params.note)
    if not params.by:
        raise Invalid(gettext("Give a number other than 0."), field="by")
    if params.by < 0:
        require_enough(holder, stack, -params.by, "by")
    _recount(table, holder, stack, params.by)


class TakeItemParams(Model):
    actor: Id = actor(CharacterSheet, _("Character"))
    item: Name = field(..., _("Item"))
    quantity: int | None = field(
        None,
        _("How many"),
        ge=1,
        le=MOST_OF_AN_ITEM,
        help=_("Leave it blank for all of them."),
        chips=[*number_chips(1, 5, 10), Option("", pgettext_lazy("quantity", "All"))],
    )
    note: ShortText | None = _which_note()
    weapon: bool = field(False, help=_("`item` names a weapon. Needed only if an item has the same name."))


class GiveItemParams(TakeItemParams):
    to: Id | None = piece(CharacterSheet, pgettext_lazy("receiver", "To"), None, none=_("Common stock"))


def _is_a_weapon(giver: Holder, params: TakeItemParams) -> bool:
    if params.weapon or params.note is not None or not find_named(weapons_of(giver), params.item):
        return params.weapon
    return not find_named(items_of(giver), params.item)


def _on_offer(giver: Holder, params: TakeItemParams) -> Possession:
    """All that there is of what they name. Refuses if that is less than they ask for."""
    if _is_a_weapon(giver, params):
        stack = Possession(name=weapon_named(giver, params.item).name)
    else:
        stack = stack_of(giver, params.item, params.note)
    require_enough(giver, stack, params.quantity or 1, "quantity")
    return stack


def _worded(name: str, number: int) -> Line | str:
    return name if number == 1 else SEVERAL(item=name, number=number)


def _move(table: Table[Model], giver: Holder, receiver: Holder, params: TakeItemParams) -> None:
    """What passes between two sheets that the players cannot read is not told to them."""
    stack = _on_offer(giver, params)
    number = params.quantity or stack.quantity
    if _is_a_weapon(giver, params):
        move_weapon(table, giver, receiver, params.item)
    else:
        restack(giver, stack, -number)
        restack(receiver, stack, number)
    what = _worded(stack.name, number)
    if isinstance(giver, CommonStock):
        line = TAKES(name=receiver, what=what)
    elif isinstance(receiver, CommonStock):
        line = STORES(name=giver, what=what)
    else:
        line = GIVES(name=giver, receiver=receiver, what=what)
    table.say(line, to=giver.readers() | receiver.readers())


def _preview(view: View[Model], giver: Holder, params: TakeItemParams) -> None:
    stack = _on_offer(giver, params)
    if stack.quantity > 1:
        view.say(HELD(name=giver, what=_worded(stack.name, stack.quantity)))


def preview_give(view: View[Model], params: GiveItemParams) -> None:
    _preview(view, holder_named(view, params.actor), params)


def preview_take(view: View[Model], params: TakeItemParams) -> None:
    _preview(view, holder_named(view, None), params)


@resolver.action(_("Hand over"), id="give_item", preview=preview_give, leaves_waiting=True)
def give_item(table: Table[Model], params: GiveItemParams) -> None:
    """Hand some or all of an item, or a weapon, to another character. With no `to`, it goes to the common stock."""
    if params.to == params.actor:
        raise Invalid(gettext("Choose someone else."), field="to")
    _move(table, holder_named(table, params.actor), holder_named(table, params.to), params)


@resolver.action(pgettext_lazy("item", "Take"), id="take_item", preview=preview_take, leaves_waiting=True)
def take_item(table: Table[Model], params: TakeItemParams) -> None:
    """Take some or all of an item, or a weapon, from the common stock."""
    _move(table, holder_named(table, None), holder_named(table, params.actor), params)


def _hint_at_holdings(model: type[Model], *, from_stock: bool) -> None:
    def holder(view: View[Any], draft: Draft) -> Holder:
        return holder_named(view, None if from_stock else draft.get("actor"))

    def names(view: View[Any], draft: Draft) -> Sequence[Option]:
        with suppress(Problem):
            weapons = weapons_of(holder(view, draft)) if "weapon" in model.model_fields else []
            rows = [*items_of(holder(view, draft)), *weapons]
            return [Option(name, name) for name in dict.fromkeys(row.name for row in rows)]
        return []

    def has_several(view: View[Any], draft: Draft) -> bool:
        with suppress(Problem):
            stack = stack_of(holder(view, draft), draft.get("item") or "", draft.get("note"))
            return not draft.get("weapon") and (stack.quantity > 1 or draft.get("quantity") not in (None, 1))
        return False

    hint(model, "item", choices=names)
    if "quantity" in model.model_fields:
        hint(model, "quantity", when=has_several)


def _receivers(view: View[Any], draft: Draft) -> Sequence[Option]:
    """The party first. A weapon stays within its game."""
    giver = view.find(draft.get("actor"), CharacterSheet)
    others = (each for each in in_play(view, CharacterSheet) if not giver or each.id != giver.id)
    able = (each for each in others if not (giver and draft.get("weapon")) or type(each) is type(giver))
    return listed(sorted(able, key=lambda each: (not each.owner, each.head.hidden, name_order(each.name))))


_hint_at_holdings(AdjustItemParams, from_stock=False)
_hint_at_holdings(TakeItemParams, from_stock=True)
_hint_at_holdings(GiveItemParams, from_stock=False)
hint(GiveItemParams, "to", choices=_receivers)
