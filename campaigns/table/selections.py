"""What the GM does to several pieces at once, as one entry of the log."""

from __future__ import annotations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table import editing
from campaigns.table.archiving import Archivable, fighting, set_archived
from campaigns.table.system import resolver
from systems.resolver import CharacterSheet, Id, Invalid, Model, Refused, Sheet, Table, Who, field

MOST_SELECTED = 200


class Selection(Model):
    pieces: list[Id] = field(..., _("Selection"), max_length=MOST_SELECTED, refers_to=Sheet)


def selected(table: Table[Model], params: Selection) -> list[Sheet]:
    sheets = table.find_all(params.pieces, Sheet)
    if not sheets:
        raise Invalid(gettext("Choose at least {limit}.").format(limit=1), field="pieces")
    if odd := next((each for each in sheets if each.single or each.rules_only), None):
        raise Invalid(gettext("{name} is not the right kind of piece for this.").format(name=odd.name), field="pieces")
    return sheets


def _set_hidden(table: Table[Model], params: Selection, hidden: bool) -> None:
    changing = [each for each in selected(table, params) if each.head.hidden != hidden]
    if not changing:
        raise Refused(gettext("That would change nothing."))
    for sheet in changing:
        editing.edit(table, editing.EditParams(piece=sheet.id, hidden=hidden))


def _to_archive(table: Table[Model], params: Selection, archived: bool) -> list[Archivable | CharacterSheet]:
    changing = []
    for sheet in selected(table, params):
        if not isinstance(sheet, Archivable | CharacterSheet):
            raise Invalid(gettext("{name} cannot be archived.").format(name=sheet.name), field="pieces")
        if sheet.archived != archived:
            changing.append(sheet)
    if not changing:
        raise Refused(gettext("That would change nothing."))
    return changing


@resolver.action(_("Reveal"), id="reveal_pieces", who=Who.GM, by_hand=True)
def reveal_pieces(table: Table[Model], params: Selection) -> None:
    """Reveal several pieces."""
    _set_hidden(table, params, False)


@resolver.action(_("Hide"), id="hide_pieces", who=Who.GM, by_hand=True)
def hide_pieces(table: Table[Model], params: Selection) -> None:
    """Hide several pieces."""
    _set_hidden(table, params, True)


@resolver.action(_("Archive"), id="archive_pieces", who=Who.GM, by_hand=True)
def archive_pieces(table: Table[Model], params: Selection) -> None:
    """Put away characters, counters, random tables or encounters. The living must first leave their fight."""
    sheets, fighters = _to_archive(table, params, True), fighting(table)
    for each in sheets:
        if isinstance(each, CharacterSheet) and each.id in fighters and not each.is_dead():
            raise Refused(gettext("{name} is in the fight. Take them out of it first.").format(name=each.name))
    set_archived(table, sheets, True)


@resolver.action(_("Bring back"), id="restore_pieces", who=Who.GM, by_hand=True)
def restore_pieces(table: Table[Model], params: Selection) -> None:
    """Bring back what was put away."""
    set_archived(table, _to_archive(table, params, False), False)


@resolver.action(
    _("Delete the selection"),
    id="delete_pieces",
    help=_("It can be brought back with Undo, in the log."),
    who=Who.GM,
    by_hand=True,
)
def delete_pieces(table: Table[Model], params: Selection) -> None:
    """Take several pieces off the table."""
    for sheet in selected(table, params):
        editing.delete(table, editing.DeleteParams(piece=sheet.id))
