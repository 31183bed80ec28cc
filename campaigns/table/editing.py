"""Hand edits: making, changing, copying and deleting pieces."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import paths
from campaigns.table.notebook import links
from campaigns.table.notebook.pages import Page
from campaigns.table.one_line.adding import with_line
from campaigns.table.own_rules import editing as own_rules
from campaigns.table.own_rules import gauges, renaming
from campaigns.table.own_rules.kinds import OwnRule
from campaigns.table.system import resolver
from systems.resolver import (
    CharacterSheet,
    Draft,
    Forbidden,
    Id,
    Invalid,
    LongText,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Role,
    Sheet,
    Table,
    View,
    Waiting,
    Who,
    actor,
    field,
    listed,
    name_order,
    number_chips,
    piece,
    registry,
)
from systems.resolver.pieces.references import references
from systems.resolver.pieces.sheets import has_ours, takes_gauges
from systems.resolver.values.fields import shapes_along
from systems.resolver.values.refusals import Stale
from systems.resolver.values.validation import validate

WILL_CANCEL = Message("table.will_cancel", _("A roll still waits on {names} ({roll}). It will have no effect."))


class Made(Model):
    pieces: list[str]


def replace_data(table: Table[Any], sheet: Sheet, data: Any) -> Sheet:
    """Gives a piece other data, once its kind has accepted them."""
    replacement = validate(type(sheet), data)
    replacement._head = sheet.head
    table.sheets[sheet.id] = replacement
    return replacement


def require_editable_fields(table: Table[Any], sheet: Sheet, changed: Iterable[str]) -> None:
    for path in changed if not table.caller.is_gm else ():
        if path in ("owner", "hidden") or any(shape.about.gm_only for shape in shapes_along(type(sheet), path)):
            raise Forbidden(gettext("Only the GM can set this."), field=path)


def _editable(table: Table[Model], key: str) -> Sheet:
    sheet = table.get(key, Sheet)
    if sheet.rules_only:
        raise Forbidden(gettext("Only the rules change this."))
    return sheet


def _merge(table: Table[Model], sheet: Sheet, patch: dict[str, Any]) -> Sheet:
    before = sheet.model_dump(mode="json")
    # Checked on what is sent, not on what differs: a refusal must not confirm a guess about a secret field.
    if unseen := next((path for path, _value in paths.leaves(patch) if table.caller not in sheet.shown_to(path)), None):
        raise Forbidden(gettext("Only the GM can set this."), field=f"data.{unseen}")
    try:
        edited = replace_data(table, sheet, paths.merged(before, patch))
        changed = [path for path, _old, _new in paths.differences(before, edited.model_dump(mode="json"))]
        require_editable_fields(table, sheet, changed)
        if not table.caller.is_gm:
            edited.guard_edit(sheet)
        edited.model_fields_set.intersection_update(patch)
        edited.follow_edit(sheet)
        _check_links(table, sheet, edited)
        with table.playing(registry.system_of(sheet.kind)):
            edited.check_edit(table)
        own_rules.check_edit(table, sheet, edited, patch)
    except Invalid as problem:
        raise problem.under("data") from None
    return edited


def _spread(table: Table[Model], edited: Sheet) -> None:
    stored = table.store.record(edited.id)
    assert stored
    with table.playing(registry.system_of(edited.kind)):
        edited.spread_edit(table, stored.sheet())
    renaming.follow_rename(table, stored.sheet(), edited)
    links.follow_rename(table, stored.sheet(), edited)


def _check_links(table: Table[Model], before: Sheet, after: Sheet) -> None:
    """A piece newly named in another's data must exist, be of the right kind, and be known to the editor."""
    already = {reference.id for reference in references(before)}
    for reference in references(after):
        linked = table.find(reference.id, reference.about.refers_to or Sheet)
        if reference.id not in already and (linked is None or table.caller not in linked.known_to()):
            raise Invalid(gettext("This does not exist, or no longer does."), field=reference.path)


def owners(view: View[Model], draft: Draft) -> Sequence[Option]:
    people = sorted(view.people(), key=lambda person: name_order(person.name))
    return listed(person for person in people if person.role is not Role.SPECTATOR and view.caller.is_gm)


def hand_to(table: Table[Model], sheet: Sheet, owner: str | None) -> None:
    if owner and not any(person.id == owner and person.role is not Role.SPECTATOR for person in table.people()):
        raise Invalid(gettext("There is no such player."), field="owner")
    sheet.head.owner = owner
    if owner and isinstance(sheet, CharacterSheet):
        sheet.offered = False


def creatable_kinds(view: View[Model], draft: Draft) -> Sequence[Option]:
    kinds = [registry.kinds()[key] for key in registry.kinds_like(Sheet, view.store.systems())]
    return [
        Option(kind.kind, f"{game.name} · {kind.label}" if game else kind.label)
        for kind in sorted(kinds, key=lambda kind: not issubclass(kind, CharacterSheet))
        for game in [registry.games().get(registry.system_of(kind.kind))]
        if not (kind.single or kind.rules_only or issubclass(kind, OwnRule | Page))
        and (kind.players_create or view.caller.is_gm)
    ]


NOBODY = _("Nobody")


class CreateParams(Model):
    kind: Name = field(..., _("Kind"), choices=creatable_kinds)
    name: Name = field(..., _("Name"))
    owner: Id | None = field(None, _("Played by"), choices=owners, none=NOBODY)
    hidden: bool = field(False, _("Hidden from the players"), gm_only=True)
    data: dict[str, Any] = field(dict)


@resolver.action(_("New sheet"), id="create", by_hand=True)
def create(table: Table[Model], params: CreateParams) -> Made:
    """Make a piece. A player's is their own."""
    if params.kind not in registry.kinds_like(Sheet, table.store.systems()):
        raise Invalid(gettext("This campaign has no such kind of piece."), field="kind")
    kind = registry.kinds()[params.kind]
    if kind.rules_only:
        raise Forbidden(gettext("Only the rules change this."))
    if not table.caller.is_gm and not (kind.players_create and params.owner in (None, table.caller.id)):
        raise Forbidden(gettext("Only the GM can do this."))
    if kind.single:
        raise Refused(gettext("A campaign has only one of these."))
    blank = kind.starting_sheet(table.store.options(registry.system_of(params.kind)))
    if isinstance(blank, CharacterSheet) and has_ours(kind, "budgeted"):
        blank.budgeted = not table.caller.is_gm
    sheet = table.add(blank, params.name, owner=None if table.caller.is_gm else table.caller.id, hidden=params.hidden)
    sheet = _merge(table, sheet, params.data)
    hand_to(table, sheet, params.owner or sheet.owner)
    return Made(pieces=[sheet.id])


class EditParams(Model):
    piece: Id = actor(Sheet, _("Sheet"))
    name: Name | None = field(None, _("Name"))
    owner: Id | None = field(
        None, _("Played by"), help=_("If nobody plays it, it is the GM's."), choices=owners, none=NOBODY
    )
    hidden: bool | None = field(None, _("Hidden from the players"))
    data: dict[str, Any] = field(dict)


@resolver.action(_("Edit"), id="edit", by_hand=True)
def edit(table: Table[Model], params: EditParams) -> None:
    """Change a piece. In `data`, objects merge and lists replace. An `owner` of null gives it back to the GM."""
    sheet = _merge(table, _editable(table, params.piece), params.data)
    owner = params.owner if "owner" in params.model_fields_set else sheet.owner
    hidden = sheet.head.hidden if params.hidden is None else params.hidden
    moved = [
        path for path, differs in (("owner", owner != sheet.owner), ("hidden", hidden != sheet.head.hidden)) if differs
    ]
    require_editable_fields(table, sheet, moved)
    if moved and sheet.single:
        raise Refused(gettext("This belongs to the whole table."))
    if "owner" in moved:
        hand_to(table, sheet, owner)
    sheet.head.name, sheet.head.hidden = params.name or sheet.head.name, hidden
    _spread(table, sheet)


class AdjustParams(Model):
    piece: Id = actor(Sheet, _("Sheet"))
    by: int = field(..., _("By"), ge=-1_000_000, le=1_000_000)
    field: Name = field(..., _("Field"), help=_("A number in the piece's data, such as `attributes.agility`."))


@resolver.action(_("Adjust"), id="adjust", by_hand=True)
def adjust(table: Table[Model], params: AdjustParams) -> None:
    """Add to a number, or take from it. Two adjustments at the same moment both count.

    A gauge is the field `gauges.<id>`, and stops at its bounds.
    """
    sheet = _editable(table, params.piece)
    if reading := next((each for each in gauges.seen_on(table, sheet) if each.path == params.field), None):
        gauges.move(table, sheet, reading, reading.value + params.by)
        return
    value = paths.read(sheet.model_dump(mode="json"), params.field)
    is_a_gauge = takes_gauges(type(sheet)) and params.field.startswith(gauges.PREFIX)  # that the caller does not see
    if is_a_gauge or isinstance(value, bool) or not isinstance(value, int | float):
        raise Invalid(gettext("There is no such number on this sheet."), field="field")
    _spread(table, _merge(table, sheet, paths.nested(params.field, value + params.by)))


class EditListParams(Model):
    piece: Id = actor(Sheet, _("Sheet"))
    add: list[Any] = field(list, max_length=100)
    remove: list[Any] = field(list, max_length=100)
    line: LongText = field("", help=_("Rows to add or change, typed in one line: “Shooting 3, Dodge 2”."))
    field: Name = field(..., _("Field"), help=_("A list in the piece's data, such as `weapons`."))


@resolver.action(_("Edit a list"), id="edit_list", by_hand=True)
def edit_list(table: Table[Model], params: EditListParams) -> None:
    """Add items to a list that lacks them, or take items out of it. Changes to different items all count."""
    sheet = _editable(table, params.piece)
    items = paths.read(sheet.model_dump(mode="json"), params.field)
    if not isinstance(items, list):
        raise Invalid(gettext("There is no such list on this sheet."), field="field")
    kept = [item for item in items if item not in params.remove]
    kept = with_line(sheet, params.field, kept, params.line) if params.line else kept
    edited = [*kept, *(item for item in params.add if item not in kept)]
    _spread(table, _merge(table, sheet, paths.nested(params.field, edited)))
    if edited == items and not params.line:
        raise Stale(gettext("This has changed since you last saw it, so nothing was done."))


class DeleteParams(Model):
    piece: Id = actor(Sheet, _("Sheet"))


@resolver.action(_("Delete"), id="delete", help=_("It can be brought back with Undo, in the log."), by_hand=True)
def delete(table: Table[Model], params: DeleteParams) -> None:
    """Take a piece off the table. It is only marked, so this can be undone."""
    sheet = _editable(table, params.piece)
    if sheet.single:
        raise Refused(gettext("This belongs to the whole table."))
    if not table.caller.is_gm and sheet.owner != table.caller.id:
        raise Forbidden(gettext("Only the GM can delete what the players share."))
    _warn_of_cancelled_rolls(table, sheet)
    table.remove(sheet)


def _warn_of_cancelled_rolls(table: Table[Model], sheet: Sheet) -> None:
    """A waiting roll goes with any piece that it is about, though it may have been about to change another."""
    for roll in table.known(Waiting):
        if sheet.id in roll.about:
            with table.playing(registry.system_of(roll.kind)):
                others = table.find_all((each for each in roll.waits_on(table) if each != sheet.id), Sheet)
            if others:
                table.warn(WILL_CANCEL(roll=str(roll.label), names=others))


def copies(*, gm_only: bool = False) -> Any:
    return field(1, _("How many"), ge=1, le=50, chips=number_chips(1, 2, 3, 5), gm_only=gm_only)


def free_names(table: Table[Model], name: str, count: int, *, hidden: bool) -> list[str]:
    """Thug, then Thug 2 and Thug 3. A visible piece never skips a hidden one's number: the gap would give it away."""
    taken = {sheet.name for sheet in table.all(Sheet) if hidden or not sheet.head.hidden}
    stem = re.sub(r" \d+$", "", name)[:90]
    names = (name, *(f"{stem} {number}" for number in range(2, len(taken) + count + 2)))
    return [each for each in dict.fromkeys(names) if each not in taken][:count]


class DuplicateParams(Model):
    piece: Id = piece(Sheet, _("Sheet"))
    count: int = copies()


@resolver.action(_("Duplicate"), id="duplicate", who=Who.GM, by_hand=True)
def duplicate(table: Table[Model], params: DuplicateParams) -> Made:
    """Make numbered copies of a piece. They are the GM's, and hidden if it is."""
    sheet = _editable(table, params.piece)
    if sheet.single:
        raise Refused(gettext("A campaign has only one of these."))
    names = free_names(table, sheet.name, params.count, hidden=sheet.head.hidden)
    made = Made(pieces=[table.add(sheet.model_copy(deep=True), name, hidden=sheet.head.hidden).id for name in names])
    if isinstance(sheet, OwnRule):
        own_rules.require_room(table)
    return made
