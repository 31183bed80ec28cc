"""Which of a game's lines tell a round of fighting, so that the log can sum it up once it is over."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from systems.resolver.play.lines import Message
from systems.resolver.values.words import Word


@dataclass(frozen=True, kw_only=True)
class RoundLines:
    begins: Collection[Message] = ()
    """A round, if it is not with the tracker's usual line. Lines with different `name`s are of different fights."""
    ends: Collection[Message] = ()
    """The fight, likewise."""
    attacks: Collection[Message] = ()
    """`name` strikes. One that has a `target` and leaves them unhurt is counted as a miss."""
    harms: Mapping[Message, str] = field(default_factory=dict)
    """`name` is hurt. Each gives the name of the value that says how much."""
    verdicts: Mapping[Message, str] = field(default_factory=dict)
    """How an attack went, for a reader who is told of no harm. Each gives the name of the value to show instead."""
    hits: Collection[Word] = ()
    """A verdict counts only if it holds one of these."""
    misses: Collection[Message] = ()
    """Verdicts that each count as a miss, after an attack that has no `target`, such as a burst. A harm that holds
    one is no blow."""
    falls: Collection[Message] = ()
    """`name` is down or close to it, or has been saved. Bad news replaces earlier bad news that is no graver."""
    reprieves: Collection[Message] = ()
    """The latest blow that `name` took is undone, with their fall. It is then counted as a miss."""
