"""Measures a workbook before it is opened: a few bytes of one can stand for more cells than memory holds."""

from __future__ import annotations

import re
from collections import Counter
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from django.utils.translation import gettext as _

from campaigns.transfer.spreadsheets.cells import too_long
from systems.resolver import Invalid
from systems.resolver.values.refusals import TooLarge

MAX_UNPACKED, MAX_PARTS = 20 * 1024 * 1024, 1000
MAX_AREA = 1_000_000
"""Cells, from the first of each tab to its last that holds something."""
MAX_ELEMENTS = 1_000_000
_PLACE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")


def check(content: bytes) -> None:
    with ZipFile(BytesIO(content)) as archive:
        parts, scales = archive.infolist(), _Scales()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise _too_much()
        for part in parts:
            if part.filename.lower().endswith(".bin") and "workbook" in part.filename.lower():
                raise ValueError("a binary workbook cannot be measured")
            with archive.open(part) as file:
                unpacked = file.read(part.file_size)
            if unpacked.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<") and not part.filename.endswith(".vml"):
                scales.weigh(unpacked)
    if scales.characters + sum(size * scales.uses[place] for place, size in enumerate(scales.shared)) > MAX_UNPACKED:
        raise _too_much()


def _too_much() -> TooLarge:
    return TooLarge(_("This workbook holds too much once unpacked. Copy the characters into a new one."))


def _refuse_doctype(*_declared: object) -> None:
    raise ValueError("no workbook has a doctype")


class _Scales:
    """Follows the cells of an xlsx, which say where they are, and those of an ods, which say how often they repeat."""

    def __init__(self) -> None:
        self.characters = 0
        self.shared: list[int] = []
        """The length of each text that an xlsx's cells share."""
        self.uses: Counter[int] = Counter()
        self._elements = self._area = self._height = self._width = self._row = self._column = 0
        self._rows = self._columns = 1
        self._type = self._tag = ""
        self._in_shared = self._awaits_result = False

    def weigh(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text, parser.StartDoctypeDeclHandler = True, _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)

    def _start(self, name: str, given: dict[str, str]) -> None:
        self._tag, self._elements = name.rpartition(":")[2], self._elements + 1
        if self._elements > MAX_ELEMENTS:
            raise _too_much()
        match self._tag:
            case "sheetData" | "table":
                self._area += self._height * self._width
                self._height = self._width = self._row = 0
            case "row" | "table-row":
                self._rows, self._column = abs(int(given.get("table:number-rows-repeated", 1))), 0
                self._row = int(given.get("r", self._row + self._rows))
            case "c":
                self._column, self._type = self._column + 1, given.get("t", "")
                if place := _PLACE.fullmatch(given.get("r", "")):
                    letters = enumerate(reversed(place[1].upper()))
                    self._row, self._column = int(place[2]), sum((ord(each) - 64) * 26**at for at, each in letters)
            case "table-cell" | "covered-table-cell":
                self._columns = abs(int(given.get("table:number-columns-repeated", 1)))
                self._column += self._columns
                if any(key.startswith(("office:", "table:formula")) for key in given):
                    self._fill(sum(map(len, given.values())))
            case "f":
                self._awaits_result = self._type != "str"
                self._fill(0)
            case "v" | "is":
                self._fill(0)
            case "s":
                self._fill(abs(int(given.get("text:c", 1))))
            case "si":
                self.shared.append(0)
                self._in_shared = True

    def _end(self, name: str) -> None:
        tag, self._tag = name.rpartition(":")[2], ""
        self._in_shared &= tag != "si"
        if tag == "table-row":
            self._rows = self._columns = 1
        if tag == "c" and self._awaits_result:
            why = _("Row {row} has a formula with no result. Open the file in a spreadsheet, and save it again.")
            raise Invalid(why.format(row=self._row))

    def _text(self, text: str) -> None:
        self.characters += len(text) * self._rows * self._columns
        if self._in_shared:
            self.shared[-1] += len(text)
        elif self._tag == "v":
            self._awaits_result = False
            if self._type == "s":
                self.uses[int(text)] += 1

    def _fill(self, characters: int) -> None:
        self.characters += characters * self._rows * self._columns
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._area + self._height * self._width > MAX_AREA:
            raise too_long()
