"""xlsx and ods files."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter import Workbook

from campaigns.transfer.spreadsheets import weighing
from campaigns.transfer.spreadsheets.cells import MAX_COLUMNS, Row, Spoilt, tidy, too_long
from systems.resolver import Invalid, Refused

ZIP, OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LONGEST_CELL = 32_767
_UNREADABLE = (
    BadZipFile,
    CalamineError,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def is_one(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_OR_LOCKED))


def tabs(content: bytes) -> dict[str, Iterator[Row]]:
    """By name, those that are on show."""
    try:
        weighing.check(content)
        with CalamineWorkbook.from_filelike(BytesIO(content)) as book:
            return {
                tab.name: _rows(
                    book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(False, preserve_errors=True)
                )
                for tab in book.sheets_metadata
                if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
            }
    except _UNREADABLE:
        raise Invalid(_("This workbook cannot be read. Save it again as xlsx, ods or CSV, with no password.")) from None


def _rows(grid: Sequence[Sequence[Any]]) -> Iterator[Row]:
    for number, values in enumerate(grid, 1):
        if cells := {place: cell for place, value in enumerate(values) if value != "" and (cell := _cell(value))}:
            if len(cells) > MAX_COLUMNS:
                raise too_long()
            yield Row(number, cells)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int | float):
        return f"{value:.15g}"
    return Spoilt(value.value if isinstance(value, CellError) else value)


def written(rows: Sequence[Sequence[str | float]], hints: Sequence[str], numeric: Sequence[bool]) -> bytes:
    """The first row is the header. Text is stored as text, in columns that keep what is typed there as text."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        tab = book.add_worksheet(_("Characters"))
        as_text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True, "num_format": "@"})
        tab.freeze_panes(1, 1)
        for place, header in enumerate(rows[0]):
            width = max(len(str(header)) + 3, 8 if numeric[place] else 24)
            tab.set_column(place, place, width, None if numeric[place] else as_text)
            if hints[place]:
                tab.write_comment(0, place, hints[place], {"x_scale": 2})
        for number, row in enumerate(rows):
            for place, cell in enumerate(row):
                if not isinstance(cell, str):
                    tab.write_number(number, place, cell)
                elif len(cell) >= LONGEST_CELL:
                    raise Refused(_("{name} has more text than a workbook's cell holds. Use CSV.").format(name=row[0]))
                elif cell:  # XlsxWriter would take `<r>…</r>` for markup
                    tab.write_string(number, place, cell + " " * cell.endswith("</r>"), as_text if number else bold)
    return file.getvalue()
