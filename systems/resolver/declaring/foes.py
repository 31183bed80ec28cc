"""The quick foe: an NPC made from a name and a figure or two."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import create_model

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.operations import Operation, Who, models_of
from systems.resolver.play.table import Table
from systems.resolver.values.fields import Model, Name, field

_LONGEST_STEM = 95
"""Leaves a name room for its number."""


class Added(Model):
    piece: str
    """The first, if there are several."""


class _Named(Model):
    name: Name = field(..., _("Name"))


class _Hidden(Model):
    hidden: bool = field(False, _("Hidden from the players"))


def numbered_names(table: Table[Any], kind: type[Sheet], stem: str, count: int) -> list[str]:
    """The first free names among "Guard 1", "Guard 2"… A hidden piece takes none, since the gap would give it away."""
    taken = {each.name for each in table.all(kind) if not each.head.hidden}
    numbered = (f"{stem[:_LONGEST_STEM]} {number}" for number in range(1, len(taken) + count + 1))
    return [name for name in numbered if name not in taken][:count]


def foe_action(key: str, build: Callable[..., Sheet]) -> Operation:
    takes_options = "options" in signature(build).parameters

    def add(table: Table[Any], params: Any) -> Added:
        given = {"options": table.options} if takes_options else {}
        foes = [build(params, **given) for _each in range(getattr(params, "count", 1))]
        names = numbered_names(table, type(foes[0]), params.name, len(foes)) if foes[1:] else [params.name]
        for foe, name in zip(foes, names, strict=True):
            table.add(foe, name, hidden=params.hidden)
        return Added(piece=foes[0].id)

    add.__doc__ = build.__doc__
    # The last base's fields come first in a form.
    bases: Any = (_Hidden, models_of(build)[0], _Named)
    return Operation(
        key, _("Quick foe"), add, create_model("FoeParams", __base__=bases), Added, who=Who.GM, by_hand=True
    )
