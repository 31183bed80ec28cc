"""Finds the table in a file: its tab, its separator, its header and its rows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from django.utils.translation import gettext as _

from campaigns.transfer.spreadsheets import delimited, workbooks
from campaigns.transfer.spreadsheets.cells import MAX_COLUMNS, MAX_ROWS, Row, too_long
from campaigns.transfer.spreadsheets.columns import Columns
from systems.resolver import Invalid

HEADER_WITHIN = 30
"""Rows that hold something."""


@dataclass
class Layout:
    header: Row
    titles: list[Row]
    """Above the header."""
    rows: list[Row]


class WhichTab(Invalid):
    def __init__(self, names: list[str]) -> None:
        super().__init__(_("Choose which tab to read: {names}.").format(names=", ".join(names)), field="tab")
        self.names = names


@dataclass
class _Candidate:
    rest: Iterator[Row]
    top: list[Row] = field(default_factory=list)
    failure: Invalid | None = None
    place: int = 0
    known: int = 0
    """How many of its headers name a field."""

    @property
    def merit(self) -> tuple[int, int]:
        return self.known, len(self.top[self.place].cells) if self.top else 0


def find(content: bytes, columns: Columns, tab: str = "") -> Layout:
    if workbooks.is_one(content):
        best = _best_tab({name: _look(rows, columns) for name, rows in workbooks.tabs(content).items()}, tab)
    else:
        best = _best([_look(rows, columns) for rows in delimited.readings(content)])
    if best.failure:
        raise best.failure
    if len(best.top) <= best.place + 1:
        raise Invalid(_("There is no character here. Give a row of headers, then a row for each."))
    header, below = best.top[best.place], chain(best.top[best.place + 1 :], best.rest)
    rows = list(islice((row for row in below if row.cells != header.cells), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS or len(set(header.cells).union(*(row.cells for row in rows))) > MAX_COLUMNS:
        raise too_long()
    return Layout(header, best.top[: best.place], rows)


def _best(candidates: list[_Candidate]) -> _Candidate:
    return max(candidates, key=lambda each: each.merit, default=_Candidate(iter(())))


def _best_tab(tabs: dict[str, _Candidate], wanted: str) -> _Candidate:
    """A tab of notes is passed over. Between two that could hold characters, nothing is guessed."""
    if wanted:
        if wanted not in tabs:
            raise WhichTab(list(tabs))
        return tabs[wanted]
    filled = {name: each for name, each in tabs.items() if len(each.top) > each.place + 1}
    likely = [name for name, each in filled.items() if each.known] or list(filled)
    if len(likely) > 1:
        raise WhichTab(likely)
    return _best([tabs[name] for name in likely])


def _look(rows: Iterator[Row], columns: Columns) -> _Candidate:
    """The header is the row that names most fields, down to the first that is more than a title."""
    found = _Candidate(rows)
    try:
        for row in islice(rows, HEADER_WITHIN):
            found.top.append(row)
    except Invalid as failure:
        found.failure = failure
    if found.top:
        known = [len({each for cell in row.cells.values() for each in columns.named(cell)[:1]}) for row in found.top]
        widths = [len(row.cells) for row in found.top]
        best = known.index(max(known))
        if known[best] * 2 < widths[best] or not known[best]:  # it may be a character, under headers of other names
            enough = widths[best] if known[best] else max(widths) // 2 + 1
            best = next(place for place, width in enumerate(widths) if width >= enough)
        found.place, found.known = best, known[best]
    return found
