"""Adds a typed line to one of a sheet's lists."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.one_line import lists
from campaigns.table.one_line.values import Slot
from systems.resolver import Invalid, Sheet, fold
from systems.resolver.values.fields import shapes_along


def named_rows(kind: type[Sheet], path: str, options: Any) -> Slot | None:
    """The list at this path, if its rows have names."""
    along = shapes_along(kind, path)
    if len(along) <= path.count(".") or not along[-1].many:
        return None
    rows = Slot(path, along[-1], None, options)
    return rows if "name" in rows.inner and rows.inner["name"].is_text else None


def with_line(sheet: Sheet, path: str, stored: list[Any], line: str) -> list[Any]:
    """A row that is already there takes what the line gives, and keeps the rest."""
    rows = named_rows(type(sheet), path, sheet.house_rules)
    if rows is None:
        raise Invalid(_("This list cannot be typed in one line."), field="line")
    try:
        typed = lists.read(rows, line.strip())
    except ValueError as error:
        raise Invalid(str(error), field="line") from None

    def identity(row: Any) -> str:
        return fold(getattr(rows.shape.model.model_construct(**row), "identity", row["name"]))

    edited, places = list(stored), {identity(row): place for place, row in enumerate(stored)}
    for row in typed:
        if (place := places.setdefault(identity(row), len(edited))) == len(edited):
            edited.append(row)
        else:
            edited[place] = edited[place] | row | {"name": edited[place]["name"]}
    return edited
