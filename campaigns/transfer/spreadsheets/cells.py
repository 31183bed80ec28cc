"""What every kind of file comes down to: numbered rows of cells."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from systems.resolver.values.refusals import TooLarge

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 500, 400
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")


class Spoilt(str):
    """A cell that no longer holds what was typed in it, such as "1-2" turned into a date."""


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: dict[int, str]
    """Those that hold something, by column, from 0."""


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text)).replace("\r\n", "\n").replace("\r", "\n").strip()


def too_heavy() -> TooLarge:
    return TooLarge(_("A spreadsheet may weigh at most {limit} MB.").format(limit=MAX_BYTES // 1024**2))


def too_long() -> TooLarge:
    why = _("A spreadsheet may hold at most {rows} rows and {columns} columns.")
    return TooLarge(why.format(rows=MAX_ROWS, columns=MAX_COLUMNS))
