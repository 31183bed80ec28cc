"""Reads and writes any field as text. A row is its name, its rating, then its other fields in brackets."""

from __future__ import annotations

import re
from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.one_line.entries import is_plain, last_bracket, quoted, split, unquoted
from campaigns.table.one_line.values import DASHES, NOTHING, Slot, in_every_language, number, shortened
from systems.resolver import fold

LONGEST_RATING = 30
_NUMBER = r"[+−–-]?(?:[0-9]{1,3}(?:\s[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?(?:\s?%)?"
_DIE = r"(?:1?[dD])?[0-9]+(?:\s?\+\s?[dD]?[0-9]+)*"
_RATED = {
    is_die: re.compile(rf"(?:\s*[:=×]\s*|\s+x\s?|\s+|(?=\+))({rating})$")
    for is_die, rating in ((False, _NUMBER), (True, _DIE))
}
_HAS_A_NUMBER = re.compile(r"(?:^|\s)[+−-]?[dDx]?[0-9]+(?:\s|$)")
_DETAIL = re.compile(r'([^:"«“]+):(.*)', re.DOTALL)


def read(slot: Slot, text: str) -> Any:
    """Raises `ValueError`, with its reason. Bounds are left to the sheet."""
    if slot.is_mapping:
        pairs = [_name_and_rating(entry, is_die=False) for entry in _entries(text)]
        return {slot.word(name) if slot.labels else name: number(rating or name) for name, rating in pairs}
    if not slot.shape.many:
        return None if text in DASHES and slot.shape.nullable and not slot.is_text else slot.read(text)
    if slot.inner:
        return [_read_row(slot, entry) for entry in _entries(text)]
    return [slot.read(unquoted(entry) or entry) for entry in _entries(text)]


def write(slot: Slot, value: Any) -> str:
    if slot.is_mapping:
        return ", ".join(f"{_as_name(slot.write(key))} {each}" for key, each in value.items())
    if not slot.shape.many:
        return slot.write(value)
    if slot.inner:
        return ", ".join(_write_row(slot, row) for row in value)
    return ", ".join(text if is_plain(text) else quoted(text) for text in map(slot.write, value))


def name_of(rows: Slot) -> Slot | None:
    return rows.inner.get("name") or next((each for each in rows.inner.values() if each.is_text), None)


def rating_of(rows: Slot) -> Slot | None:
    """The first number or die that every row has."""
    usual = (each for each in _details(rows) if not (each.shape.nullable or each.shape.many or each.shape.about.more))
    return next((each for each in usual if each.is_number or each.is_die), None)


def example(rows: Slot) -> str:
    """The pattern of a line for this list, in its own labels."""
    name, rating = name_of(rows), rating_of(rows)
    line = _("A name{rating}, Another{rating}").format(rating=f" {rating.write(rating.default)}" if rating else "")
    other = next((each for each in _details(rows) if each not in (name, rating)), None)
    return f"{line} ({_detail_text(other, '…')})" if other else line


def _entries(text: str) -> list[str]:
    return [] if text in DASHES else split(text)


def _details(rows: Slot) -> list[Slot]:
    return [each for each in rows.inner.values() if each.shape.about.label and not each.inner]


def _name_and_rating(entry: str, *, is_die: bool) -> tuple[str, str]:
    found = _RATED[is_die].search(entry, max(1, len(entry) - LONGEST_RATING))
    name, rating = (entry[: found.start()].strip(), found[1]) if found else (entry, "")
    if (whole := unquoted(name)) is not None:
        return whole, rating
    if re.fullmatch(f"{_NUMBER}|{_DIE}", name):
        raise ValueError(_("“{text}” has no name. A comma ends an entry.").format(text=shortened(entry)))
    if rating and _HAS_A_NUMBER.search(name):
        why = _("“{text}” holds two numbers. Add a comma between entries, or put the name in quotes.")
        raise ValueError(why.format(text=shortened(entry)))
    return name, rating


def _read_row(rows: Slot, entry: str) -> dict[str, Any]:
    """A bracket that names no field is part of the name, as in "Rope (10 m)"."""
    name, rating = name_of(rows), rating_of(rows)
    head, bracket = last_bracket(entry)
    row: dict[str, Any] = {}
    if rating and head and re.fullmatch(_DIE if rating.is_die else _NUMBER, bracket):
        entry = f"{head} {bracket}"
    elif bracket and (_DETAIL.match(bracket) or (rating and _name_and_rating(head, is_die=rating.is_die)[1])):
        entry, row = head, dict(_read_detail(rows, each) for each in split(bracket, ";"))
    if rating:
        text, rated = _name_and_rating(entry, is_die=rating.is_die)
        row |= {rating.key: rating.read(rated)} if rated else {}
    else:
        text = entry if (whole := unquoted(entry)) is None else whole
    return ({name.key: text} if name else {}) | row


def _read_detail(rows: Slot, detail: str) -> tuple[str, Any]:
    """`Label: value`, or a word that only one field can hold."""
    fields = _details(rows)
    if found := _DETAIL.fullmatch(detail):
        for slot in fields:
            if fold(found[1]) in map(fold, (slot.key, *in_every_language(slot.shape.about.label))):
                return slot.key, _read_value(slot, found[2].strip())
    elif len(fit := [each for each in fields if fold(detail) in each.keys and not each.is_mapping]) == 1:
        return fit[0].key, read(fit[0], detail)
    why = _("“{text}” is not understood. In brackets, write a label, a colon and a value. The labels are: {known}.")
    known = ", ".join(str(each.shape.about.label) for each in fields)
    raise ValueError(why.format(text=shortened(detail), known=known))


def _read_value(slot: Slot, text: str) -> Any:
    if (whole := unquoted(text)) is not None:
        return whole if slot.is_text and not slot.shape.many else read(slot, whole)
    return None if text in DASHES and slot.shape.nullable else read(slot, text)


def _as_name(text: str) -> str:
    return text if is_plain(text, ",;:=×+0123456789") and text not in DASHES and text[-2:] != " x" else quoted(text)


def _write_row(rows: Slot, row: dict[str, Any]) -> str:
    name, rating = name_of(rows), rating_of(rows)
    text = _as_name(row[name.key]) if name else ""
    if rating and rating.key in row and (rating.key, row[rating.key]) != ("quantity", 1):
        text += f" {rating.write(row[rating.key])}"
    details = [
        _detail_text(each, _write_value(each, row[each.key]))
        for each in _details(rows)
        if each not in (name, rating) and row.get(each.key, each.default) not in (each.default, [], {})
    ]
    return f"{text} ({'; '.join(details)})" if details else text


def _detail_text(slot: Slot, value: str) -> str:
    return _("{label}: {value}").format(label=slot.shape.about.label, value=value)


def _write_value(slot: Slot, value: Any) -> str:
    if value is None:
        return NOTHING
    text = write(slot, value)
    if is_plain(text, ";") and _read_value(slot, text) == value:
        return text
    return quoted(value if slot.is_text and not slot.shape.many else text)
