"""The log's lines as Markdown, in which what people typed stays plain text."""

import re

from campaigns.log.links import split_links
from campaigns.log.wording import PlainText

# Escaping any of these is harmless in CommonMark and on Discord, and between them they start all markup and mentions.
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#@&$!]|:(?=\S)|^[-+=]|(?<=[0-9])[.)](?=\s)")


def escape(text: str) -> str:
    """On one line, since a new line could start a heading, a list or a block of code."""
    return _escaped(" ".join(text.split()))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


class Markdown(PlainText):
    def text(self, text: str) -> str:
        return escape(text)

    def prose(self, text: str) -> str:
        parts = split_links(" ".join(text.split()))
        return "".join(f"<{part}>" if linked else _escaped(part) for part, linked in parts)

    def name(self, name: str) -> str:
        return f"**{escape(name)}**" if name.strip() else ""

    def word(self, label: str, tone: str) -> str:
        return f"*{escape(label)}*" if tone else escape(label)

    def face(self, sides: int, number: int, mark: str) -> str:
        return f"`{int(number)}`"


as_markdown = Markdown().line
