"""What the files that Tablée writes and reads share: JSON with a format and a version, and a name to be saved under."""

import os
from collections import deque
from collections.abc import Collection, Iterator
from io import BytesIO
from typing import IO, Any, NoReturn

from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.transfer.json_text import JsonText
from systems.resolver import Invalid
from systems.resolver.values.refusals import MAX_FAULTS, TooLarge


def read_document(content: bytes, file_format: str, newest: int, max_bytes: int) -> dict[str, Any]:
    text = _opened(BytesIO(content), max_bytes)
    document = text.value()
    text.require_end()
    return _of_format(document, file_format, newest)


class LongDocument:
    """A file whose `lists` are too long to hold. It is read through once, then again for each list that is wanted."""

    def __init__(self, file: IO[bytes], max_bytes: int, keys: Collection[str], lists: Collection[str]) -> None:
        self._file, self._head, self._starts = file, dict[str, Any](), dict[str, int]()
        text = _opened(file, max_bytes)
        if text.peek() == "{":
            self._read_members(text, keys, lists)
        else:
            text.value()
        text.require_end()

    def _read_members(self, text: JsonText, keys: Collection[str], lists: Collection[str]) -> None:
        for key in text.keys():  # noqa: SIM118 - it is no dict
            if key in lists and text.peek() == "[":
                self._head[key], self._starts[key] = [], text.position
                deque(text.items(), maxlen=0)
            elif key in keys:
                self._head[key] = text.value()
            else:  # only its name is needed, to refuse it
                text.value()
                self._head |= {key[:100]: None} if len(self._head) < MAX_FAULTS else {}

    def head(self, file_format: str, newest: int) -> dict[str, Any]:
        """The document with its long lists empty."""
        return _of_format(self._head, file_format, newest)

    def items(self, key: str) -> Iterator[Any]:
        text = JsonText(self._file)
        text.skip_to(self._starts[key])
        yield from text.items()


def _opened(file: IO[bytes], max_bytes: int) -> JsonText:
    if file.seek(0, os.SEEK_END) > max_bytes:
        raise TooLarge(_("This file is larger than {limit} KiB.").format(limit=max_bytes // 1024))
    return JsonText(file)


def _of_format(document: Any, file_format: str, newest: int) -> dict[str, Any]:
    if not isinstance(document, dict) or document.get("format") != file_format:
        raise Invalid(_("This is not a “{format}” file.").format(format=file_format), field="format")
    if isinstance(document.get("version"), int) and document["version"] > newest:
        raise Invalid(_("This file comes from a newer Tablée."), field="version")
    return document


def refuse_constant(constant: str) -> NoReturn:
    """Python reads NaN and Infinity, which JSON does not have."""
    raise ValueError(constant)


def attachment(name: str | list[str], suffix: str) -> dict[str, str]:
    """The header that saves an answer under a name that every file system accepts."""
    parts = [slugify(part, allow_unicode=True)[:60] for part in ([name] if isinstance(name, str) else name)]
    stem = "-".join(filter(None, parts)).encode()[:240].decode(errors="ignore") or "tablee"
    return {"Content-Disposition": content_disposition_header(True, stem + suffix) or ""}
