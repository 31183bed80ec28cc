"""CSV files and pasted cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from math import inf

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from campaigns.table.one_line.entries import quoted
from campaigns.transfer.spreadsheets.cells import MAX_COLUMNS, Row, tidy, too_long
from systems.resolver import Invalid

SEPARATORS = "\t;,|"
MAX_LINES = 1_048_576
"""Empty ones included: a spreadsheet may write out all that it has."""
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_FENCE = re.compile(r"\A```\w*(?=[\r\n])|(?<=[\r\n])```\s*\Z")
"""Around cells that were copied from a chat."""
_STARTS_WITH_A_QUOTE = re.compile(
    r'(?<![^\t\r\n])(?:(?P<quoted>"(?:[^"]|"")*+"(?![^\t\r\n]))|"[^"\t\r\n]*+"[^\t\r\n]*)'
)
"""A spreadsheet copies a cell such as `"Red" Jack` as it is, with no quotes around it."""
_NOT_TAKEN_AS_TEXT = re.compile(r"'*(?:[=+@-]|[0-9][0-9 .,:/%eE+-]*$)")
"""What a spreadsheet would run as a formula, or turn into a number or a date. It is written after an apostrophe."""


def readings(content: bytes) -> list[Iterator[Row]]:
    """One for each separator that it may have. Only its headers can tell which is right."""
    text = _FENCE.sub("", _decoded(content)).rstrip()
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise too_long()
    if declared := _DECLARED.match(text):
        return [_rows(text[declared.end() :], declared[1])] if declared[1] in SEPARATORS else []
    return [_rows(text, separator) for separator in SEPARATORS]


def _decoded(content: bytes) -> str:
    """Left to its statistics, the detector takes some short files for Chinese. A table in UTF-16 always has a NUL."""
    possible = ["utf_16", "utf_16_le", "utf_16_be"] if b"\0" in content else ["utf_8", "cp1252"]
    fitting = from_bytes(content, cp_isolation=possible, threshold=inf, preemptive_behaviour=False)
    found = next((each for each in fitting if each.encoding == "utf_8"), fitting.best())
    if found is None or "\0" in str(found) or (b"\0" in content and not re.search("[\r\n]", str(found))):
        raise Invalid(_("This is not a CSV, xlsx or ods file."))
    return str(found).removeprefix("\ufeff")


def _rows(text: str, separator: str) -> Iterator[Row]:
    if separator == "\t":
        text = _STARTS_WITH_A_QUOTE.sub(lambda cell: cell["quoted"] or quoted(cell[0]), text)
    reader, number = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True), 0
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            if len(cells) - cells.count("") > MAX_COLUMNS:
                raise too_long()
            if filled := {place: _unguarded(cell) for place, each in enumerate(cells) if each and (cell := tidy(each))}:
                yield Row(number, filled)
    except csv.Error:
        why = _("Row {row}: a quotation mark is left open or out of place, or a cell is far too long.")
        raise Invalid(why.format(row=number + 1)) from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TAKEN_AS_TEXT.match(cell) else cell


def written(rows: Iterable[Sequence[str | float]], separator: str) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = StringIO()
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _NOT_TAKEN_AS_TEXT.match(cell) else cell for cell in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")
