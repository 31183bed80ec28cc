"""A system's options and its book's figures, as the house-rules page lists them: changed, by chapter, or found."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from campaigns import paths
from campaigns.forms.form import Form, Input
from campaigns.log.change_wording import shown_value
from systems.resolver import Resolver, Text, fold
from systems.resolver.values.fields import Shape, shapes_along

BOOK = "book"


@dataclass
class Cell:
    """One value that can be set."""

    input: Input
    along: Sequence[Shape]
    """From its figure down."""
    usual: Any

    @property
    def chapter(self) -> str:
        """Blank for an option that is not one of the book's figures."""
        steps = self.input.path.split(".")
        return steps[1] if steps[0] == BOOK else ""

    @property
    def figure(self) -> list[str]:
        return self.input.path.split(".")[: 3 if self.chapter else 1]

    @cached_property
    def labels(self) -> list[str]:
        own = [self.input.about.label] if self.input.shape.entry else []
        return [str(label) for label in (*(shape.about.label for shape in self.along), *own) if label]

    @property
    def label(self) -> str:
        return self.labels[-1]

    @property
    def changed(self) -> bool:
        return self.usual is not paths.ABSENT and self.usual != self.input.value

    @property
    def seen(self) -> str:
        return json.dumps(self.input.value)

    @property
    def shown(self) -> str:
        if self.input.about.blank_is:
            return " · ".join(filter(str.strip, self.input.text.splitlines()))
        chosen = (str(label) for _value, label, is_chosen in self.input.choices if is_chosen)
        return ", ".join(chosen) or self._worded(self.input.value)

    @property
    def default(self) -> str | None:
        if self.usual is paths.ABSENT:
            return None
        return _("the book's list") if self.input.about.blank_is else self._worded(self.usual)

    def _worded(self, value: Any) -> str:
        return re.sub("^-", "−", shown_value(self.input.shape, value))


@dataclass
class Figure:
    """An option, a figure, or a table of them."""

    cells: list[Cell]

    @property
    def title(self) -> str:
        """Blank if its one cell's label says it all."""
        labels = self.cells[0].labels
        return labels[0] if labels[1:] else ""

    @property
    def rows(self) -> list[tuple[str, list[Cell]]]:
        """A table of one dimension has one row, with no name."""
        rows = groupby(self.cells, key=lambda cell: ", ".join(cell.labels[1:-1]))
        return [(name, list(cells)) for name, cells in rows]

    @property
    def help(self) -> Text:
        return self.cells[0].along[0].about.help

    @property
    def ruling(self) -> bool:
        return any(shape.about.ruling for cell in self.cells for shape in cell.along)


class Figures:
    def __init__(self, system: Resolver[Any], form: Form) -> None:
        self.system, self.cells = system, list[Cell]()
        self.titles = {"": _("Options")}
        usual = system.options().model_dump(mode="json")
        for each in form.inputs(skip=["options"]):
            each.scope, along = system.id, shapes_along(form.model, each.path)
            cell = Cell(each, along, paths.read(usual, each.path))
            if cell.chapter:
                self.titles.setdefault(cell.chapter, str(along[1].about.label))
                cell.along, each.compact = along[2:], True
            self.cells.append(cell)

    @property
    def changed(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.changed]

    @property
    def chapters(self) -> dict[str, str]:
        """Their titles, by key."""
        return {cell.chapter: self.titles[cell.chapter] for cell in self.cells}

    def in_chapter(self, chapter: str) -> list[Figure]:
        return _grouped([cell for cell in self.cells if cell.chapter == chapter])

    def found(self, stems: Sequence[str]) -> Iterator[tuple[str, list[Figure]]]:
        """By chapter, those in whose labels or help some word starts with each stem."""

        def answers(cell: Cell) -> bool:
            texts = [self.titles[cell.chapter], *cell.labels, *(str(shape.about.help) for shape in cell.along)]
            words = words_of(" ".join(texts))
            return all(any(word.startswith(stem) for word in words) for stem in stems)

        for chapter, cells in groupby(filter(answers, self.cells), key=lambda cell: cell.chapter):
            yield self.titles[chapter], _grouped(list(cells))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def stems_of(search: str) -> list[str]:
    """Each word less its ending, so that "aiming" finds "aim", and "visée" finds "viser"."""
    return [re.sub(r"(?<=\w{3})(ing|ee?s?|er|s)$", "", word) for word in words_of(search)]


def _grouped(cells: Sequence[Cell]) -> list[Figure]:
    return [Figure(list(same)) for _figure, same in groupby(cells, key=lambda cell: cell.figure)]
