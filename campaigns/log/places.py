"""Sorts the lines of one roll into what is read at a glance, and the working that is a tap away."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.translation import ngettext

from campaigns.log.outdated import still_true, told_once
from campaigns.log.said import Said
from campaigns.log.wording import Html
from systems.resolver.play.lines import Place

MOST_THROWS = 3
"""Past this many lines of dice, they are all working."""
MOST_BLOWS = 2
"""So they are past this many blows and misses, which is more than one exchange."""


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
    current = told_once(current)
    places = [line.place for line in current]
    if "summary" in places:
        current = [line for line in current if not (line.place == "outcome" and line.has_die)]
    wanted = {"told", "summary", "outcome", "blow", "reason", "aside"}
    if places.count("dice") <= MOST_THROWS and places.count("blow") + places.count("miss") <= MOST_BLOWS:
        wanted.add("dice")
    if places.count("miss") == 1:
        wanted.add("miss")
    if waiting:
        wanted.add("standing")
    return [line for line in current if line.place in wanted]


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
