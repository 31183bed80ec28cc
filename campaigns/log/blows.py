"""Who hit whom, read from the lines of a roll by what the games have declared of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils.html import format_html

from campaigns.log.places import Row, Said, still_true
from campaigns.log.wording import Html
from systems.resolver import RoundLines, registry
from systems.resolver.fights.tracker import BEGINS, ENDS, ROUND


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


class Exchange(NamedTuple):
    """What came of one roll."""

    blows: list[Blow]
    misses: int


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
    )


def exchange(lines: Sequence[Said]) -> Exchange:
    """Oldest first."""
    blows = list(_harms(lines))
    hurt = [blow.target for blow in blows]
    blows += (hit for hit in _hits(lines) if hit.target not in hurt)
    aimed_at = [line.values["target"] for line in _attacks(lines) if "target" in line.values]
    if _attacks(lines) and not aimed_at:
        return Exchange(blows, sum(map(_is_a_miss, still_true(lines))))
    return Exchange(blows, sum(all(blow.target != target for blow in blows) for target in aimed_at))


def _attacks(lines: Sequence[Said]) -> list[Said]:
    return [line for line in lines if line.message in round_lines().attacks]


def _is_a_miss(line: Said) -> bool:
    return line.place == "outcome" and any(told.message in round_lines().misses for told in (line, *line.quoted))


def _harms(lines: Sequence[Said]) -> Iterator[Blow]:
    for place, line in enumerate(lines):
        if line.message and (amount := round_lines().harms.get(line.message)):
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
