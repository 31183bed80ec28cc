"""Reads a JSON file a value at a time, so that a long one takes little memory, and says where a bad one goes wrong."""

from __future__ import annotations

import codecs
import json
import math
import re
from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from systems.resolver import Invalid
from systems.resolver.values.refusals import TooLarge

MAX_MIB, MAX_PARTS = 4, 150_000
"""Of one value: its size in UTF-8, and the values inside it, each of which takes far more room once it is read."""
BLOCK = 256 * 1024
LONGEST_WORD = len("-Infinity")

_SPACE = re.compile(r"[ \t\r\n]*")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_STRING_OR_WORD = re.compile(rf"{_STRING.pattern}|[-+.\w]+")


class _NoNumber(Exception):
    pass


def _finite(text: str) -> float:
    """Python reads NaN and Infinity, which JSON does not have, and makes Infinity of 1e999."""
    if not math.isfinite(number := float(text)):
        raise _NoNumber(text)
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


class JsonText:
    """A position in a file in UTF-8, with or without a BOM, or UTF-16. It reads from the file's start."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(file.read(4)))("surrogatepass")
        file.seek(0)
        self._file, self._ended = file, False
        self._window, self._at = "", 0
        self._window_start = self._lines_before = self._line_start = 0

    @property
    def position(self) -> int:
        """In characters."""
        return self._window_start + self._at

    def skip_to(self, position: int) -> None:
        while position > self._window_start + len(self._window) and not self._ended:
            self._at = len(self._window)
            self._read_on()
        self._at = position - self._window_start

    def peek(self) -> str:
        """The next character that is not a space. Nothing at the end of the file."""
        while True:
            self._at = _SPACE.match(self._window, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._window) or self._ended:
                return self._window[self._at : self._at + 1]
            self._read_on()

    def value(self) -> Any:
        self.peek()
        while not (found := self._decode()):
            self._require_room()
            self._read_on()
        value, self._at = found
        return value

    def items(self) -> Iterator[Any]:
        """Of the list that starts here."""
        for _item in self._between("[", "]"):
            yield self.value()

    def keys(self) -> Iterator[str]:
        """Of the object that starts here. The caller reads each one's value."""
        for _member in self._between("{", "}"):
            if self.peek() != '"':
                raise self._not_json(self._at)
            key = self.value()
            self._take(":")
            yield key

    def require_end(self) -> None:
        if self.peek():
            raise self._not_json(self._at)

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._not_json(self._at)
        self._at += 1

    def _decode(self) -> tuple[Any, int] | None:
        """The value and its end, or None if it may go on past the window."""
        sure_until = math.inf if self._ended else len(self._window) - LONGEST_WORD
        try:
            value, end = _DECODER.raw_decode(self._window, self._at)
        except json.JSONDecodeError as error:
            if self._ended or (error.pos < sure_until and not error.msg.startswith("Unterminated string")):
                raise self._not_json(error.pos) from None
            return None
        except _NoNumber as error:
            raise self._no_number(str(error)) from None
        except ValueError:  # a whole number of thousands of digits
            raise self._not_json(self._at) from None
        except RecursionError:
            raise Invalid(_("This is nested too deeply.")) from None
        return (value, end) if end < sure_until else None

    def _require_room(self) -> None:
        """For a value that fills the rest of the window."""
        so_far = self._window[self._at : -LONGEST_WORD]
        if len(so_far.encode(errors="replace")) <= MAX_MIB * 2**20:
            marks = _STRING.sub("", so_far)
            if sum(map(marks.count, ",[{")) <= MAX_PARTS:
                return
        message = _(
            "What starts at line {line}, column {column} is too large: "
            "a piece or an event holds at most {size} MiB and {parts} values."
        )
        raise TooLarge(message.format(size=MAX_MIB, parts=MAX_PARTS, **self._place(self._at)))

    def _read_on(self) -> None:
        """Forgets what has been read, and takes in another block."""
        block = self._file.read(BLOCK)
        try:
            more = self._decoder.decode(block, final=not block)
        except UnicodeError:
            if block:
                raise Invalid(_("This file is not JSON text in UTF-8 or UTF-16.")) from None
            raise self._not_json(len(self._window)) from None  # cut off in the middle of a character
        self._lines_before, self._line_start = self._line_of(self._at)
        self._window_start += self._at
        self._window, self._at, self._ended = self._window[self._at :] + more, 0, not block

    def _line_of(self, index: int) -> tuple[int, int]:
        """How many lines come before it, and the position at which its own starts."""
        last_break = self._window.rfind("\n", 0, index)
        start = self._line_start if last_break < 0 else self._window_start + last_break + 1
        return self._lines_before + self._window.count("\n", 0, index), start

    def _place(self, index: int) -> dict[str, int]:
        before, start = self._line_of(index)
        return {"line": before + 1, "column": self._window_start + index - start + 1}

    def _not_json(self, index: int) -> Invalid:
        message = _("This file is cut off, or is not valid JSON: see line {line}, column {column}.")
        return Invalid(message.format(**self._place(index)))

    def _no_number(self, word: str) -> Invalid:
        words = _STRING_OR_WORD.finditer(self._window, self._at)
        index = next((found.start() for found in words if found[0].startswith(word)), self._at)
        message = _("{word} is not a number that a file can hold: see line {line}, column {column}.")
        return Invalid(message.format(word=word[:20], **self._place(index)))
