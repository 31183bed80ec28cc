"""The numbers on a sheet that a formula can name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import floor
from typing import Any

from django.conf import settings
from django.utils import translation
from pydantic import BaseModel

from systems.resolver.pieces.sheets import CharacterSheet, Figure, Sheet
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.values.audience import Person, Role
from systems.resolver.values.fields import shapes
from systems.resolver.values.words import Text, Word, fold


class Figures:
    """Called with a name, gives its value: by key, or by label in any language. The first that answers to it wins.

    It holds only what the view's caller may see, unless `whole`.
    """

    def __init__(self, view: View[Any], sheet: Sheet, *, whole: bool = False) -> None:
        self._view, self._sheet = view, sheet
        self._reader = Person("", "", Role.GM) if whole else view.caller
        self._found: dict[str, int | None] = {}
        self._groups: list[list[Figure]] = []

    def __call__(self, name: str) -> int | None:
        wanted = fold(name)
        if wanted not in self._found:
            self._found[wanted] = next(self._answering_to(wanted), None)
        return self._found[wanted]

    def listed(self) -> list[Figure]:
        return [*self._stored(), *self._derived(), *self._worked_out()]

    def _answering_to(self, wanted: str) -> Iterator[int]:
        """What costs more to work out is looked at only if it has to be."""
        for place, read in enumerate((self._stored, self._derived, self._worked_out_in_each_language)):
            if place == len(self._groups):
                self._groups.append(list(read()))
            figures = self._groups[place]
            yield from (each.value for each in figures if each.key and fold(each.key) == wanted)
            yield from (each.value for each in figures if wanted and wanted in spellings(each.label))

    def _worked_out_in_each_language(self) -> Iterator[Figure]:
        """Their labels may be in one language already."""
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                figures = [each._replace(label=str(each.label)) for each in self._worked_out()]
            yield from figures

    def _stored(self) -> Iterator[Figure]:
        yield from self._sheet.named_figures() if self._reader in self._sheet.readers() else ()
        yield from self._shown(self._sheet)

    def _derived(self) -> Iterator[Figure]:
        table: Table[Any] = Table(self._view.store, self._reader, self._sheet.kind.partition(".")[0])
        table.sheets = dict(self._view.sheets)
        return self._shown(self._sheet.derive(table))

    def _worked_out(self) -> Iterator[Figure]:
        if isinstance(self._sheet, CharacterSheet) and self._reader in self._sheet.readers():
            yield from (Figure("", label, value) for label, value in self._sheet.worked_out() if isinstance(value, int))

    def _shown(self, model: BaseModel) -> Iterator[Figure]:
        sees_all = not self._reader.id
        return (figure for path, figure in _declared(model) if sees_all or self._reader in self._sheet.shown_to(path))


def spellings(label: Word | Text) -> tuple[str, ...]:
    """Each way to write it, folded: in every language, and for a word by its key too."""
    if isinstance(label, Word):
        return fold(label.value), *spellings(label.label)
    return (fold(label),) if isinstance(label, str) else _translations(_ByIdentity(label))


class _ByIdentity:
    """A lazy text's own hash is that of its translation, which is slow, and changes with the reader."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def __hash__(self) -> int:
        return id(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.text is self.text


@lru_cache(4096)
def _translations(label: _ByIdentity) -> tuple[str, ...]:
    found = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.append(fold(str(label.text)))
    return tuple(found)


def _declared(model: BaseModel, prefix: str = "") -> Iterator[tuple[str, Figure]]:
    """Each number, rounded down, and each tick box, with its path."""
    for name, shape in shapes(type(model)).items():
        value = getattr(model, name)
        if isinstance(value, int | float):
            yield prefix + name, Figure(name, shape.about.label, floor(value))
        elif shape.model and value is not None and not shape.many:
            yield from _declared(value, f"{prefix}{name}.")
