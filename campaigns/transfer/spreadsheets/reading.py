"""Matches a file's columns to fields, and reads each row as a character."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from xlsxwriter.utility import xl_col_to_name

from campaigns.table.one_line import lists
from campaigns.table.one_line.values import shortened
from campaigns.transfer.spreadsheets.cells import Row, Spoilt
from campaigns.transfer.spreadsheets.columns import NAME, OWNER, Column, Columns
from campaigns.transfer.spreadsheets.layout import Layout
from systems.resolver import Person, fold

SUMS = ("total", "totals", "totaux", "somme", "sum", "moyenne", "average", "sous-total", "subtotal", "total general")
_SENTENCE = re.compile(r"^[#*]|:|\w{4}\.$")
_HARD_SPACE = re.compile(r"(?<=\w)[\xa0\u202f](?=\w)")


@dataclass
class Source:
    """One of the file's columns."""

    place: int
    header: str
    name: str
    """What a match calls it: its header or, if that does not tell it apart, `#3` for the third."""
    column: Column | None = None
    left_out: bool = False
    chosen: bool = False
    """It takes a match to say what it is."""

    @property
    def letter(self) -> str:
        return str(xl_col_to_name(self.place))

    @property
    def title(self) -> str:
        return f"{self.letter} ({shortened(self.header)})" if self.header else self.letter


@dataclass
class Reading:
    columns: Columns
    layout: Layout
    sources: list[Source] = field(default_factory=list)
    values: dict[int, dict[Column, Any]] = field(default_factory=dict)
    """By row."""
    faults: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """By row and column, which is -1 for the row as a whole."""

    def blame(self, row: int, source: Source | None, why: str) -> None:
        text = _("Row {row}, column {column}: {why}") if source else _("Row {row}: {why}")
        place = row, source.place if source else -1
        self.faults.setdefault(place, []).append(text.format(row=row, column=source and source.title, why=why))

    def source_of(self, column: Column | None) -> Source | None:
        return next((each for each in self.sources if column and each.column is column), None)

    @property
    def errors(self) -> dict[str, list[str]]:
        """By cell, such as `C4`, or by row."""
        return {
            f"{xl_col_to_name(place) if place >= 0 else ''}{row}": texts
            for (row, place), texts in sorted(self.faults.items())
        }


def read(layout: Layout, columns: Columns, matches: Sequence[str], people: Sequence[Person]) -> Reading:
    """A match is `header=field`, or `header=` to leave that column out."""
    reading = Reading(columns, layout)
    _match(reading, {fold(name): target for name, _sign, target in (each.rpartition("=") for each in matches)})
    for row in layout.titles:
        if len(row.cells) > 2 and row.cells.keys() >= set(list(layout.header.cells)[:3]) and _has_numbers(row):
            reading.blame(row.number, None, _("It looks like a character, but is above the headers."))
    if name := reading.source_of(columns.all[0]):
        for row in layout.rows:
            _read_row(reading, row, name, people)
        for row in _footnotes(layout.rows, name):
            reading.blame(row.number, name, _("This looks like a note. Remove it, or fill in another of its cells."))
    else:
        reading.blame(layout.header.number, None, _("No column gives the characters' names. Call one “Name”."))
    return reading


def _footnotes(rows: Sequence[Row], name: Source) -> list[Row]:
    """Sentences that stand alone under the table, and would be taken for names."""
    full = [row.number for row in rows if len(row.cells) > 1]
    below = [(row, row.cells.get(name.place, "")) for row in rows if full and row.number > full[-1]]
    return [
        row
        for row, text in below
        if _SENTENCE.search(text) or (below[0][0].number > full[-1] + 1 and len(text.split()) > 3)
    ]


def _has_numbers(row: Row) -> bool:
    return any(cell.removeprefix("d").isdigit() for cell in row.cells.values())


def _match(reading: Reading, matches: Mapping[str, str]) -> None:
    header, columns = reading.layout.header, reading.columns
    uses = Counter(map(fold, header.cells.values()))
    for place in sorted(set(header.cells).union(*(row.cells for row in reading.layout.rows))):
        text, numbered = header.cells.get(place, ""), f"#{place + 1}"
        source = Source(place, text, " ".join(text.split()) if uses[fold(text)] == 1 else numbered)
        target = matches.get(numbered, matches.get(fold(text)) if text else None)
        found = columns.named(text if target is None else target)
        twin = reading.source_of(found[0]) if len(found) == 1 else None
        source.chosen, source.left_out = target is not None or len(found) != 1 or bool(twin), target == ""
        if twin:
            twin.chosen = True
            reading.blame(header.number, source, _("Column {other} already gives this.").format(other=twin.title))
        elif len(found) > 1:
            why = _("This could be any of: {known}.").format(known=", ".join(each.header for each in found))
            reading.blame(header.number, source, why)
        elif found:
            source.column = found[0]
        elif not source.left_out:
            why = _("No field has this name. Match it to one, or leave it out.")
            reading.blame(header.number, source, why if text or target else _("It holds something, but has no header."))
        reading.sources.append(source)


def _read_row(reading: Reading, row: Row, name: Source, people: Sequence[Person]) -> None:
    values: dict[Column, Any] = {}
    given = {each.column.path: each for each in reading.sources if each.column and each.place in row.cells}
    for source in given.values():
        assert source.column
        try:
            if source.column.needs and source.column.needs not in given:
                needed = reading.columns.at(".".join(source.column.needs))
                raise ValueError(_("It means nothing without “{other}”.").format(other=needed and needed.header))
            values[source.column] = _value(source.column, row.cells[source.place], people)
        except ValueError as error:
            reading.blame(row.number, source, str(error))
    if NAME not in given:
        reading.blame(row.number, name, _("This is required."))
    elif fold(row.cells[name.place]).rstrip(" :") in SUMS and len(reading.layout.rows) > 1:
        reading.blame(row.number, name, _("This looks like a row of totals. Remove it, or give it another name."))
    reading.values[row.number] = values


def _value(column: Column, cell: str, people: Sequence[Person]) -> Any:
    if isinstance(cell, Spoilt):
        why = _("The spreadsheet holds a date or an error here ({text}). Format the cell as text, and type it again.")
        raise ValueError(why.format(text=cell))
    if column.path == NAME:
        return _HARD_SPACE.sub(" ", cell)
    if column.path != OWNER:
        return lists.read(column.slot, cell)
    named = [each.id for each in people if fold(each.name) == fold(cell)]
    if len(named) != 1:
        known = ", ".join(each.name for each in people)
        raise ValueError(_("“{text}” is not one of: {known}.").format(text=shortened(cell), known=known))
    return named[0]
