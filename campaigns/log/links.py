"""Finds the web addresses in what people typed.

Django's `urlize` writes only HTML, and also links mail addresses and bare names such as `fin.org`.
"""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

# None of the characters that end a link in HTML or Markdown. Markdown's own `[text](address)` is left as typed.
_ADDRESS = re.compile(r"(?<!\w)(?<!\]\()https?://[^\s<>\"`\\|“”«»]+", re.IGNORECASE)
_PUNCTUATION = ".,;:!?…'’*"
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def split_links(text: str) -> Iterator[tuple[str, bool]]:
    """The whole text in parts, each with whether it is a link."""
    done = 0
    for found in _ADDRESS.finditer(text):
        if _goes_where_it_says(address := _trimmed(found[0])):
            yield text[done : found.start()], False
            yield address, True
            done = found.start() + len(address)
    yield text[done:], False


def _trimmed(address: str) -> str:
    """Less the sentence's punctuation, and any bracket that was opened before it."""
    while (last := address[-1]) in _PUNCTUATION or (
        last in _BRACKETS and address.count(last) > address.count(_BRACKETS[last])
    ):
        address = address[:-1]
    return address


def _goes_where_it_says(address: str) -> bool:
    """Unlike `https://bank.example@thief.example`, or one with a mark that turns the text around."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    return bool(parts.hostname) and "@" not in parts.netloc and address.isprintable()
