"""Sorts the lines of one roll into what is read at a glance, and the working that is a tap away."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import ngettext

from campaigns.log.wording import Html, as_html
from systems.resolver import Line, Message
from systems.resolver.play.lines import Place, message_for
from systems.resolver.values.words import word_for

MOST_THROWS = 3
"""Past this many lines of dice, they are all working."""
MOST_BLOWS = 2
"""So they are past this many blows and misses, which is more than one exchange."""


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


class Row(NamedTuple):
    html: str
    style: str = ""
    sentence: str = ""
    """For a row that makes sense only as it is laid out."""


class Sorted(NamedTuple):
    shown: list[Row]
    working: list[str]
    tone: str


def sort_lines(lines: Sequence[Said], *, waiting: bool) -> Sorted:
    """Oldest first. Every line is in the answer, word for word, once."""
    shown = _at_a_glance(lines, waiting) or list(lines[:1])
    misses = [line for line in lines if line.place == "miss" and line not in shown]
    rollers = {repr(line.values.get("name")) for line in shown if line.place == "dice"}
    subject = shown[0].values.get("name") if shown else None
    named = [line for line in shown if line is shown[0] or (line.place == "dice" and len(rollers) > 1)]
    briefs = {line: _brief(line, None if line in named else subject) for line in shown}
    outcomes = sorted(_outcomes(shown), key=lambda line: not line.final)
    rows = [_row(line, briefs[line], "outcome" if line in outcomes else line.place) for line in shown]
    if misses:
        rows.append(misses_row(len(misses)))
    tones = [line.tone for line in outcomes if line.tone]
    working = [line.html for line in lines if line not in briefs or briefs[line]]
    return Sorted(rows, working, tones[0] if tones else "")


def misses_row(count: int) -> Row:
    return Row(
        ngettext("{count} attack does no harm.", "{count} attacks do no harm.", count).format(count=count), "miss"
    )


def still_true(lines: Sequence[Said]) -> list[Said]:
    """Of the lines of one roll, oldest first."""
    return [line for place, line in enumerate(lines) if not _is_overtaken(line, lines[place + 1 :])]


def _outcomes(shown: Sequence[Said]) -> list[Said]:
    """Where nothing else comes of it, a lone throw that has a tone is its own outcome."""
    throws = [line for line in shown if line.place == "dice"]
    lone = throws if len(throws) == 1 and throws[0].tone else []
    return [line for line in shown if line.place == "outcome"] or lone


def _row(line: Said, brief: str, place: Place) -> Row:
    return Row(brief or line.html, f"{place} {line.tone}".strip(), line.html if place == "blow" else "")


def _at_a_glance(lines: Sequence[Said], waiting: bool) -> list[Said]:
    current = still_true(lines)
    if lines and lines[0] not in current:  # what replaces the card's first line is still its first
        current.sort(key=lambda line: (line.code, line.subject) != (lines[0].code, lines[0].subject))
    current = _told_once(current)
    places = [line.place for line in current]
    if "summary" in places:
        current = [line for line in current if not (line.place == "outcome" and line.has_die)]
    wanted = {"told", "summary", "outcome", "blow", "aside"}
    if places.count("dice") <= MOST_THROWS and places.count("blow") + places.count("miss") <= MOST_BLOWS:
        wanted.add("dice")
    if places.count("miss") == 1:
        wanted.add("miss")
    if waiting:
        wanted.add("standing")
    return [line for line in current if line.place in wanted]


def _told_once(lines: Sequence[Said]) -> list[Said]:
    """Without those that a later line tells better. One harm stands for one hit, however many there are."""
    kept, hits = list(lines), list[tuple[Said, tuple[Message, Any]]]()
    for place, line in enumerate(lines):
        name = line.values.get("name")
        if hit := next((each for each in hits if each[1] == (line.message, name)), None):
            hits.remove(hit)
            kept.remove(hit[0])
        for told in (line, *line.quoted) if line.place == "outcome" else ():
            if told.message and told.message.retold_by:
                hits.append((line, (told.message.retold_by, told.values.get("target"))))
        if line.topic and any(each.topic == line.topic for each in lines[place + 1 :]):
            kept.remove(line)
    return kept


def _is_overtaken(line: Said, after: Sequence[Said]) -> bool:
    """Whether a later choice on the same roll has made it out of date."""
    later = [each for each in after if each.seq > line.seq]
    if line.place == "aside":
        return any((each.code, each.values) == (line.code, line.values) for each in later)
    if line.place == "standing":
        return any(each.place in ("standing", "outcome", "blow", "miss") for each in later)
    if line.place == "outcome" and any(each.message and each.message.overturns for each in later):
        return True
    if line.place in ("dice", "outcome") and not line.final:
        return any(each.place == line.place and each.subject == line.subject and not each.final for each in later)
    return False


def _brief(line: Said, subject: Any) -> str:
    """Empty if it has none, or if it was logged with other values than today's."""
    if not (line.message and line.message.brief):
        return ""
    html, values = Html(), {**line.message.formerly, **line.values}
    worded = {
        name: format_html('<strong class="figure">{}</strong>', html.value(value))
        if isinstance(value, int)
        else html.value(value)
        for name, value in values.items()
    }
    who = "" if values.get("name") == subject else worded.get("name", "")
    try:
        return html.fill(str(line.message.brief), worded | {"who": who})
    except KeyError:
        return ""
