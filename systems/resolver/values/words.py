"""A game's vocabulary: values that have a stable key, a label in each language, and an order."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, Protocol, Self, TypeAlias, TypeVar

from django.conf import settings
from django.utils import translation

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

    Text: TypeAlias = _StrOrPromise
else:
    Text = str

Tone: TypeAlias = Literal["", "great", "good", "mixed", "bad", "awful"]

_WORDS: dict[str, Word] = {}


class Word(StrEnum):
    """An enum whose members are written `KEY = "key", _("Label")`, with a tone as third item for an outcome.

    Logs store a word as its class's code and its key, so neither may change. Give the code in the class's header,
    `class Degree(Word, code="chill.Degree")`, or it is made of the names of the app and the class.
    """

    label: Text
    tone: Tone
    code: str

    def __new__(cls, value: str, label: Text = "", tone: Tone = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label, member.tone = label, tone
        return member

    def __init_subclass__(cls, code: str = "") -> None:
        app = cls.__module__.removeprefix("systems.").partition(".")[0]
        for word in cls:
            word.code = f"{code or f'{app}.{cls.__name__}'}.{word.value}"
            if _WORDS.setdefault(word.code, word) is not word:
                raise ValueError(f"two words have the code {word.code}")

    @classmethod
    def named(cls, name: str) -> Self | None:
        """The word with this key, or this label in any language, ignoring case and accents."""
        wanted = fold(name)
        if by_key := next((word for word in cls if fold(word) == wanted), None):
            return by_key
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                if by_label := next((word for word in cls if fold(str(word.label)) == wanted), None):
                    return by_label
        return None

    @cached_property
    def rank(self) -> int:
        """Its place in the order of declaration, from 0."""
        return list(type(self)).index(self)

    def shifted(self, steps: int) -> Self | None:
        """The word that many places further on: the last one past the end, and None before the first."""
        scale, rank = list(type(self)), self.rank + steps
        return scale[min(rank, len(scale) - 1)] if rank >= 0 else None


class OwnWord(str):
    """A word that a table has written, such as an outcome of its own game. The log keeps its text and its tone."""

    tone: Tone

    def __new__(cls, text: str, tone: Tone = "") -> Self:
        word = super().__new__(cls, text)
        word.tone = tone
        return word

    @property
    def value(self) -> str:
        return str(self)

    label = value


def word_for(code: str) -> Word | None:
    return _WORDS.get(code)


_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "_": " "})


@lru_cache(8192)
def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def fold(name: str) -> str:
    """A name without its case, accents or extra spaces, for matching and sorting."""
    return _folded(name) if len(name) <= 100 else _folded.__wrapped__(name)


@lru_cache(8192)
def name_order(name: str) -> str:
    """The key that sorts names for people: as `fold`, with "Guard 2" before "Guard 10"."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), fold(name))


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def find_named(rows: Iterable[N], name: str) -> N | None:
    wanted = fold(name)
    return next((row for row in rows if fold(row.name) == wanted), None)


def renamed_rows(before: Sequence[N], after: Sequence[N]) -> dict[str, str]:
    """By old name, folded, the new name of each row that has kept its place and changed its name."""
    old, new = ({fold(row.name) for row in rows} for rows in (before, after))
    pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
    return {fold(was.name): now.name for was, now in pairs if fold(was.name) not in new and fold(now.name) not in old}


def distinct_names(rows: list[N]) -> list[N]:
    """A field validator for rows that are found by name. A row with an `identity` is told apart by that instead."""
    if len({fold(getattr(row, "identity", row.name)) for row in rows}) < len(rows):
        raise ValueError(translation.gettext("Two of these have the same name."))
    return rows
