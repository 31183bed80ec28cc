"""Reads a table's rows as books print them and spreadsheets copy them."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from campaigns.table.random_tables.sheet import MAX_ROWS, MAX_TEXT, Outcome, RandomTable, totals_of
from systems.resolver import Invalid

_NUMBERED = re.compile(
    r"(?P<least>[0-9]{1,7})(?:(?: *[-–—−‑‒…] *| +(?:to|à|a) +| *\.\. *)(?P<most>[0-9]{1,7})|(?P<up>\+))?"
    r"(?:$|\s*(?:[):;|\]]|[.,](?(most)|(?![0-9])))+\s*|\s+[-–—]\s+|\s+)(?P<text>.*)",
    re.DOTALL,
)
_DICE = re.compile(r"(?<!\w)[0-9]{0,2}d(?:[0-9]{1,4}|%)(?:\+[0-9]{0,2}d[0-9]{1,3})?(?!\w)", re.IGNORECASE)
_BULLET = re.compile(r"[-–—•*·]\s+")
_RULER = re.compile(r"[-|:=_+\s]*|```\w*")
_QUOTED_CELL = re.compile(r'^"?[0-9][-–—0-9 +]*"?([;,])".*"$', re.MULTILINE)
_USUAL_DICE = ("2d6", "3d6", "2d4", "2d8", "2d10", "2d12", "2d20", "4d6", "3d8", "d6*10+d6", "d8*10+d8", "d10-1")


@dataclass
class Pasted:
    rows: list[Outcome]
    sides: int
    dice: str | None
    titles: list[str] = field(default_factory=list)
    """The lines above the first row, which are left out."""


@dataclass
class _Row:
    line: int
    least: int
    most: int | None
    """None for "and above"."""
    text: str


def read_rows(text: str, table: RandomTable) -> Pasted:
    """The dice are those that the rows, or their title, call for; else the table's own. Raises `Invalid`."""
    lines = _lines(text)
    if not lines:
        raise Invalid(_("There is no row here."))
    titles, rows = _numbered(lines)
    if not rows:
        titles = [lines[0][1]] if len(lines) > 1 and _is_a_title(lines[0][1]) else []
        listed = enumerate(lines[len(titles) :], 1)
        rows = [
            _Row(line, place, place, _BULLET.sub("", said, 1) if _BULLET.match(said) else said)
            for place, (line, said) in listed
        ]
    _check(rows)
    sides, dice = _dice_for(rows, titles, table)
    top = totals_of(dice)[-1] if dice else sides
    outcomes = [Outcome(least=row.least, most=top if row.most is None else row.most, text=row.text) for row in rows]
    return Pasted(outcomes, sides, dice, titles)


def _lines(text: str) -> list[tuple[int, str]]:
    """Each with its number, less the blank ones. A spreadsheet's cell may hold several."""
    text = "\n".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").splitlines())
    tabbed = "\t" in text and re.search(r'(^|\t)"[^\t]*"(\t|$)', text, re.MULTILINE)
    if delimiter := "\t" if tabbed else next(iter(_QUOTED_CELL.findall(text)), ""):
        reader = csv.reader(io.StringIO(text), delimiter=delimiter)
        rows = [(reader.line_num, cells) for cells in reader]
    else:
        rows = [(number, _cells(line)) for number, line in enumerate(text.split("\n"), 1)]
    rows = [(number, [cell.strip() for cell in cells if cell.strip()]) for number, cells in rows]
    if _ranges_come_last([cells for _number, cells in rows if len(cells) > 1]):
        rows = [(number, cells[-1:] + cells[:-1]) for number, cells in rows]
    joined = ((number, _joined(cells)) for number, cells in rows)
    return [(number, line) for number, line in joined if not _RULER.fullmatch(line)]


def _ranges_come_last(rows: list[list[str]]) -> bool:
    """Only if they follow on from each other, unlike prices or quantities, and the first cells do not."""

    def follow_on(column: int) -> bool:
        ranges = [row for cells in rows if (row := _row(0, cells[column])) and not row.text]
        in_step = all(after.least == (before.most or 0) + 1 for before, after in pairwise(ranges))
        return in_step and len(ranges) >= max(2, len(rows) - 1)

    return follow_on(-1) and not follow_on(0)


def _cells(line: str) -> list[str]:
    line = re.sub(r"[\u00a0\u202f](?=[-–—])|(?<=[-–—])[\u00a0\u202f]", " ", line).strip()
    return line.split("|") if line.startswith("|") and line.endswith("|") else line.split("\t")


def _joined(cells: list[str]) -> str:
    """A range may be in one cell or in two. The cells of its result are put together."""
    if len(cells) > 2 and cells[0].isdigit() and cells[1].isdigit():
        cells = [f"{cells[0]}-{cells[1]}", *cells[2:]]
    if cells and (found := _NUMBERED.fullmatch(cells[0])) and not found["text"]:
        return f"{cells[0]}\t{' · '.join(cells[1:])}".strip()
    return " · ".join(cells)


def _numbered(lines: list[tuple[int, str]]) -> tuple[list[str], list[_Row]]:
    """No rows, for a plain list. A line with no number goes on with the row above, as in text copied from a page."""
    titles, rows = list[str](), list[_Row]()
    if any(re.match(r"[0-9]+ +[-–—] +[^0-9 ]", line) for _number, line in lines):  # so "2 - 3 crows" is no range
        lines = [(n, re.sub(r"^([0-9]+) +[-–—] +(?![0-9]+ +[-–—])", "\\1\t", line)) for n, line in lines]
    for number, line in lines:
        row = _row(number, line)
        if row and not (rows and _runs_on(row, rows[-1], line)):
            rows.append(row)
        elif rows:
            rows[-1].text = f"{rows[-1].text} {line}".strip()
        else:
            titles.append(line)
    if len(rows) > 1 and re.match(r"[0-9]+ +\w", lines[0][1]) and rows[0].least > rows[1].least == 1:
        titles, rows = [lines[0][1]], rows[1:]  # such as "20 rumours"
    if rows and rows[-1].least == rows[-1].most == 0 and len(rows) > 1 and rows[-2].most == 9:
        rows[-1].least = rows[-1].most = 10
    in_step = sum(after.least == (before.most or 0) + 1 for before, after in pairwise(rows))
    punctuated = sum(bool(re.match(r"[0-9]+\s*[-–—.):;,|\t]", line)) for _number, line in lines)
    is_numbered = 2 * max(in_step + 1, punctuated) > len(rows) > len(titles) - 2 and (len(rows) > 1 or punctuated)
    return (titles, rows) if is_numbered else ([], [])


def _row(number: int, line: str) -> _Row | None:
    found = _NUMBERED.fullmatch(line.removeprefix("["))
    if found is None:
        return None
    least, most = found["least"], found["most"] or found["least"]
    bottom = 0 if found["most"] and not int(least) and int(most) else _face(least)
    return _Row(number, bottom, None if found["up"] else _face(most), found["text"].strip())


def _face(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 10 ** len(digits) if len(digits) > 1 and not int(digits) else int(digits)


def _runs_on(row: _Row, above: _Row, line: str) -> bool:
    """Whether a line that starts with a bare number, such as "3 goblins", is the end of the row above."""
    bare = re.match(r"[0-9]+ +[a-zà-ÿ]", line)
    return bool(bare) and above.most is not None and not above.most < row.least <= above.most + 5 and row.least != 1


def _is_a_title(line: str) -> bool:
    return line.endswith(":") or line.startswith("#") or bool(re.fullmatch(rf".*\({_DICE.pattern}\)", line, re.I))


def _check(rows: list[_Row]) -> None:
    if len(rows) > MAX_ROWS:
        raise Invalid(_("A table has at most {limit} rows.").format(limit=MAX_ROWS))
    for row in rows:
        if len(row.text) > MAX_TEXT:
            raise _on(row, _("A result has at most {limit} characters.").format(limit=MAX_TEXT))
        if row.most is not None and row.most < row.least:
            raise _on(row, _("This range runs backwards."))
    rows.sort(key=lambda row: row.least)
    for before, after in pairwise(rows):
        if before.most is None or after.least <= before.most:
            why = _("{face} already has a result, on line {line}.").format(face=after.least, line=before.line)
            raise _on(after, why)


def _on(row: _Row, why: str) -> Invalid:
    return Invalid(_("Line {line}: {why}").format(line=row.line, why=why))


def _dice_for(rows: list[_Row], titles: list[str], table: RandomTable) -> tuple[int, str | None]:
    least, most, is_open = rows[0].least, rows[-1].most or rows[-1].least, rows[-1].most is None
    named = [dice.lower().replace("%", "100") for title in titles for dice in _DICE.findall(title)]
    numbers = {number for row in rows for number in (row.least, row.most or row.least)}
    if least == 1 and not is_open and table.formula != f"d{most}":
        named.append(f"d{most}")
    for dice in [*named, table.formula, *_USUAL_DICE, f"d{most}", f"d{most - least + 1}{least - 1:+}"]:
        try:
            totals = totals_of(dice)
        except Invalid:
            continue
        if totals[0] == least and (totals[-1] == most or (is_open and totals[-1] > most)) and numbers <= set(totals):
            single = re.fullmatch(r"1?d([0-9]+)", dice)
            return (int(single[1]), None) if single else (table.sides, dice)
    raise Invalid(_("No dice run from {least} to {most}.").format(least=least, most=most))
