"""The numbers on a sheet that a formula can name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.conf import settings
from django.utils import translation
from pydantic import BaseModel

from systems.resolver.pieces.sheets import CharacterSheet, Figure, Sheet
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.values.fields import shapes
from systems.resolver.values.words import fold


class Figures:
    """Called with a name, gives its value: by key, or by label in any language. The first that answers to it wins.

    It holds only what the view's caller may see.
    """

    def __init__(self, view: View[Any], sheet: Sheet) -> None:
        self._view, self._sheet = view, sheet

    def __call__(self, name: str) -> int | None:
        wanted = fold(name)
        return self._by_key[wanted] if wanted in self._by_key else self._by_label.get(wanted)

    def listed(self) -> list[Figure]:
        sheet, caller = self._sheet, self._view.caller
        table: Table[Any] = Table(self._view.store, caller, sheet.kind.partition(".")[0])
        worked_out = sheet.worked_out() if isinstance(sheet, CharacterSheet) else ()
        declared = [*_declared(sheet), *_declared(sheet.derive(table))]
        return [
            *(sheet.named_figures() if caller in sheet.readers() else ()),
            *(figure for path, figure in declared if caller in sheet.shown_to(path)),
            *(Figure("", *each) for each in worked_out if isinstance(each[1], int) and caller in sheet.readers()),  # type: ignore[arg-type]
        ]

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {fold(figure.key): figure.value for figure in reversed(self.listed()) if figure.key}

    @cached_property
    def _by_label(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                found = {fold(str(each.label)): each.value for each in reversed(self.listed()) if each.label} | found
        return found


def _declared(model: BaseModel, prefix: str = "") -> Iterator[tuple[str, Figure]]:
    """Each whole number and tick box, with its path."""
    for name, shape in shapes(type(model)).items():
        value = getattr(model, name)
        if isinstance(value, BaseModel):
            yield from _declared(value, f"{prefix}{name}.")
        elif isinstance(value, int):
            yield prefix + name, Figure(name, shape.about.label, int(value))
