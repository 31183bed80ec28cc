"""Which lines of a roll a later one has replaced, or tells better."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from campaigns.log.said import Said
from systems.resolver import Message


def still_true(lines: Sequence[Said]) -> list[Said]:
    """Of the lines of one roll, oldest first."""
    return [line for place, line in enumerate(lines) if not _is_overtaken(line, lines[place + 1 :])]


def _is_overtaken(line: Said, after: Sequence[Said]) -> bool:
    """Whether a later choice on the same roll has made it out of date."""
    later = [each for each in after if each.seq > line.seq]
    if line.place == "aside":
        return any((each.code, each.values) == (line.code, line.values) for each in later)
    if line.place == "reason":
        return any(each.place in ("reason", "dice") for each in later)
    if line.place == "standing":
        return any(each.place in ("standing", "outcome", "blow", "miss") for each in later)
    if line.place == "outcome" and any(each.message and each.message.overturns for each in later):
        return True
    if line.place == "dice":
        later += _rerolled(after)
    if line.place in ("dice", "outcome") and not line.final:
        return any(each.place == line.place and each.subject == line.subject and not each.final for each in later)
    return False


def _rerolled(lines: Sequence[Said]) -> list[Said]:
    """The lines of dice that come of a reroll."""
    throws = (line for line in lines if line.place == "dice" or (line.message and line.message.rerolls))
    return [line for before, line in pairwise(throws) if before.place != "dice"]


def told_once(lines: Sequence[Said]) -> list[Said]:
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
