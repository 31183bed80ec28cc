"""A line of the log, with what its message says of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.log.wording import as_html
from systems.resolver import Line, Message
from systems.resolver.play.lines import Place, message_for
from systems.resolver.values.words import word_for


@dataclass(frozen=True, eq=False)
class Said:
    code: str
    values: Mapping[str, Any]
    seq: int

    @classmethod
    def of(cls, line: Line | Mapping[str, Any], seq: int) -> Said:
        return cls(line.code, line.values, seq) if isinstance(line, Line) else cls(line["code"], line["values"], seq)

    @property
    def message(self) -> Message | None:
        return message_for(self.code)

    @property
    def html(self) -> str:
        return as_html({"code": self.code, "values": self.values})

    @property
    def subject(self) -> tuple[Any, Any]:
        return self.values.get("name"), self.values.get("target")

    @property
    def final(self) -> bool:
        return bool(self.message and self.message.final)

    @property
    def topic(self) -> tuple[str, Any] | None:
        return (self.message.topic, self.values.get("name")) if self.message and self.message.topic else None

    @cached_property
    def tone(self) -> str:
        tones = (word.tone if (word := word_for(each.get("word", ""))) else each.get("tone") for each in self._parts)
        found = [tone for tone in tones if isinstance(tone, str) and tone]
        return (self.message.tone if self.message else "") or (found[-1] if found else "")

    @cached_property
    def place(self) -> Place:
        if self.message and self.message.place:
            return self.message.place
        if self.has_die:
            return "outcome" if self.tone else "told"
        return "working" if any("terms" in each for each in self._parts) else "told"

    @property
    def has_die(self) -> bool:
        return any("face" in each for each in self._parts)

    @property
    def quoted(self) -> list[Said]:
        """The lines that it has among its values."""
        return [Said.of(each, self.seq) for each in self._parts if "code" in each]

    @cached_property
    def _parts(self) -> list[Mapping[str, Any]]:
        return [part for value in self.values.values() for part in _mappings_in(value)]


def _mappings_in(value: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value["values"].values()) if isinstance(value.get("values"), dict) else value.get("phrase")
    for item in value if isinstance(value, list) else ():
        yield from _mappings_in(item)
