"""The log's lines as Markdown, in which what people typed stays plain text."""

import re

from campaigns.log.wording import PlainText

# Escaping any of these is harmless in CommonMark and on Discord, and between them they start all markup and mentions.
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#@&$!]|:(?=\S)|^[-+=]|(?<=[0-9])[.)](?=\s)")


def escape(text: str) -> str:
    """On one line, since a new line could start a heading, a list or a block of code."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


class Markdown(PlainText):
    def text(self, text: str) -> str:
        return escape(text)

    def name(self, name: str) -> str:
        return f"**{escape(name)}**" if name.strip() else ""

    def word(self, label: str, tone: str) -> str:
        return f"*{escape(label)}*" if tone else escape(label)

    def face(self, sides: int, number: int, mark: str) -> str:
        return f"`{int(number)}`"


as_markdown = Markdown().line
