"""Who hit whom, read from the lines of a roll by what the games have declared of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils.html import format_html

from campaigns.log.outdated import still_true
from campaigns.log.places import Row, misses_row
from campaigns.log.said import Said
from campaigns.log.wording import Html
from systems.resolver import RoundLines, registry
from systems.resolver.fights.tracker import BEGINS, ENDS, ROUND

GRAVITY = {"bad": 1, "awful": 2}


class Blow(NamedTuple):
    """Each part is a line's value."""

    by: Any
    """None for a fall or a fire, and for an attacker whom the reader does not know of."""
    target: Any
    amount: Any

    @property
    def row(self) -> Row:
        html = Html()
        who = html.join(" → ", (html.value(each) for each in (self.by, self.target) if each))
        style = "figure" if isinstance(self.amount, int) else "amount"
        return Row(format_html('{} <strong class="{}">{}</strong>', who, style, html.value(self.amount)), "blow")


class Tally:
    """What a round's rolls come to."""

    def __init__(self) -> None:
        self._blows, self._misses, self._falls = list[Blow](), 0, list[Said]()

    def add(self, lines: Sequence[Said]) -> bool:
        """Takes the lines of one roll, oldest first, and says whether they tell of a blow or a miss."""
        blows = list(_harms(lines))
        hurt = [blow.target for blow in blows]
        blows += (hit for hit in _hits(lines) if hit.target not in hurt)
        misses = _misses(lines, blows)
        self._blows += blows
        self._misses += misses
        for line in lines:
            if line.message in round_lines().falls:
                self._falls.append(line)
            elif line.message in round_lines().reprieves:
                self._spare(line.values.get("name"))
        return bool(blows or misses)

    def _spare(self, name: Any) -> None:
        if taken := [place for place, blow in enumerate(self._blows) if blow.target == name]:
            del self._blows[taken[-1]]
            self._falls = [line for line in self._falls if line.values.get("name") != name]
            self._misses += 1

    def rows(self) -> tuple[Row, ...]:
        falls = sorted(self._falls, key=lambda line: line.seq)
        fates = (line for place, line in enumerate(falls) if not any(_hides(each, line) for each in falls[place + 1 :]))
        return (
            *(blow.row for blow in self._blows),
            *([misses_row(self._misses)] if self._misses else []),
            *(Row(line.html, f"fall {line.tone}") for line in fates),
        )


@cache
def round_lines() -> RoundLines:
    """Those of every game."""
    games = [each.round_lines for each in registry.resolvers().values() if each.round_lines]
    return RoundLines(
        begins={BEGINS, ROUND}.union(*(game.begins for game in games)),
        ends={ENDS}.union(*(game.ends for game in games)),
        attacks={message for game in games for message in game.attacks},
        harms={message: value for game in games for message, value in game.harms.items()},
        verdicts={message: value for game in games for message, value in game.verdicts.items()},
        hits=[word for game in games for word in game.hits],
        misses={message for game in games for message in game.misses},
        falls={message for game in games for message in game.falls},
        reprieves={message for game in games for message in game.reprieves},
    )


def _hides(later: Said, line: Said) -> bool:
    """A milder line does not hide a graver one: whoever is dying and passes out is still dying."""
    same_news = later.code == line.code or (line.topic is not None and later.topic == line.topic)
    as_grave = 0 < GRAVITY.get(line.tone, 0) <= GRAVITY.get(later.tone, 0)
    return later.values.get("name") == line.values.get("name") and (same_news or as_grave)


def _misses(lines: Sequence[Said], blows: Sequence[Blow]) -> int:
    aimed_at = [line.values["target"] for line in _attacks(lines) if "target" in line.values]
    if _attacks(lines) and not aimed_at:
        return sum(_is_a_miss(line) for line in still_true(lines) if line.message not in round_lines().harms)
    return sum(all(blow.target != target for blow in blows) for target in aimed_at)


def _is_a_miss(line: Said) -> bool:
    return line.place == "outcome" and any(told.message in round_lines().misses for told in (line, *line.quoted))


def _attacks(lines: Sequence[Said]) -> list[Said]:
    return [line for line in lines if line.message in round_lines().attacks]


def _harms(lines: Sequence[Said]) -> Iterator[Blow]:
    for place, line in enumerate(lines):
        if line.message and (amount := round_lines().harms.get(line.message)) and not _is_a_miss(line):
            victim, attackers = line.values.get("name"), [each.values.get("name") for each in _attacks(lines[:place])]
            by = next((each for each in reversed(attackers) if each != victim), None)
            yield Blow(by, victim, line.values.get(amount))


def _hits(lines: Sequence[Said]) -> Iterator[Blow]:
    for line in still_true(lines):
        if line.place == "outcome" and (attacks := _attacks(lines[: lines.index(line)])):
            for told in (line, *line.quoted):
                landed = any({"word": word.code} in told.values.values() for word in round_lines().hits)
                if landed and told.message and (amount := round_lines().verdicts.get(told.message)):
                    values = {**attacks[-1].values, **told.values}
                    yield Blow(values.get("name"), values.get("target"), values.get(amount))
