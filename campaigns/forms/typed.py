"""Reads numbers and dice as people type them."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(\.[0-9]{1,6})?")
_SUM = re.compile(r"=?(-?[0-9.,]+)([+-][0-9.,]+)")
_TWO_D10 = re.compile(r"([0-9])0\+([0-9])")


def _squeezed(text: str) -> str:
    return re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", text).replace("−", "-").replace("–", "-")


def number(text: str, *, whole: bool) -> int | float:
    """`+10`, ` 10 `, `−5` and `3,75` all work. Raises `ValueError`, with a message for the field."""
    found = _NUMBER.fullmatch(_squeezed(text).replace(",", "."))
    if found is None or (whole and found[1]):
        raise ValueError(_("Enter a whole number.") if whole else _("Enter a number."))
    return float(found[0]) if found[1] else int(found[0])


class Total(NamedTuple):
    amount: int | float
    relative: bool


def total(text: str, *, whole: bool) -> Total:
    """In a running total, `+5` and `−5` adjust, while `5` and `=−3` set. `20+5`, typed after what it held, is 25."""
    text = _squeezed(text)
    if terms := _SUM.fullmatch(text):
        return Total(round(number(terms[1], whole=whole) + number(terms[2], whole=whole), 6), relative=False)
    return Total(number(text.removeprefix("="), whole=whole), relative=text.startswith(("+", "-")))


def face(text: str, sides: int) -> int:
    """A d100 may be typed as its two d10, `60+0`. All zeros is the top face of a d100 or a d10."""
    text = _squeezed(text)
    if sides == 100 and (pair := _TWO_D10.fullmatch(text)):
        text = pair[1] + pair[2]
    value = sides if (sides, text) in ((100, "00"), (10, "0")) else int(number(text, whole=True))
    if not 1 <= value <= sides:
        raise ValueError(_("A d{sides} cannot show {face}.").format(sides=sides, face=value))
    return value
