"""Ready-made characters and stock foes, and picking a free character."""

from __future__ import annotations

from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.table.editing import Made, copies, free_names, hand_to
from campaigns.table.system import resolver
from systems.resolver import (
    CharacterSheet,
    Draft,
    Id,
    Invalid,
    Message,
    Model,
    Name,
    Option,
    Refused,
    Sheet,
    Table,
    View,
    field,
    piece,
    registry,
)
from systems.resolver.declaring.resolver import ReadyMade

TAKES = Message("table.takes", _("{player} now plays {name}."), place="quiet")


def ready_mades(view: View[Model]) -> dict[str, ReadyMade]:
    """Those of the campaign's systems that the caller may add: foes are the GM's."""
    return {
        key: ready_made
        for system in view.store.systems()
        for key, ready_made in registry.resolvers()[system].ready_mades.items()
        if view.caller.is_gm or not ready_made.foe
    }


def place(table: Table[Model], ready_made: ReadyMade, *, hidden: bool = False) -> Sheet:
    [name] = free_names(table, str(ready_made.name), 1, hidden=hidden)
    sheet = table.add(ready_made.build(), name, hidden=hidden)
    if not table.caller.is_gm:
        hand_to(table, sheet, table.caller.id)
    elif isinstance(sheet, CharacterSheet):
        sheet.offered = not ready_made.foe
    return sheet


def _choices(view: View[Model], draft: Draft) -> Sequence[Option]:
    return [Option(key, f"{each.name} · {each.pitch}") for key, each in ready_mades(view).items()]


class AddParams(Model):
    ready_made: Name = field(..., _("Ready-made"), choices=_choices)
    count: int = copies(gm_only=True)
    hidden: bool = field(False, _("Hidden from the players"), gm_only=True)


@resolver.action(_("Add a ready-made"), id="add_ready_made", by_hand=True)
def add_ready_made(table: Table[Model], params: AddParams) -> Made:
    """Add one of a system's `ready_mades`. A player gets it as their own; the GM's is offered, unless it is a foe."""
    ready_made = ready_mades(table).get(params.ready_made)
    if ready_made is None:
        raise Invalid(gettext("There is no such ready-made."), field="ready_made")
    return Made(pieces=[place(table, ready_made, hidden=params.hidden).id for _copy in range(params.count)])


class TakeParams(Model):
    piece: Id = piece(CharacterSheet, _("Character"))


@resolver.action(_("Take this character"), id="take")
def take(table: Table[Model], params: TakeParams) -> Made:
    """Take a character that is offered."""
    character = table.get(params.piece, CharacterSheet)
    if character.owner or not character.offered:
        raise Refused(gettext("{name} is not free to take.").format(name=character.name))
    hand_to(table, character, table.caller.id)
    table.say(TAKES(player=table.caller, name=character))
    return Made(pieces=[character.id])
