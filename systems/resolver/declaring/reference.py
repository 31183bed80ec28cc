"""What a system says about itself: its rules reference, the rolls of its odds workshop, examples of house rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from systems.resolver.values.fields import Model, Option
from systems.resolver.values.odds import Odds
from systems.resolver.values.words import Text


class Grid(NamedTuple):
    """A table in a chapter. Its cells are text, numbers or words."""

    head: Sequence[Text]
    rows: Sequence[Sequence[Any]]


class Heading(NamedTuple):
    """Of a part of a chapter."""

    text: Text


Paragraphs: TypeAlias = Sequence[Text | Grid | Heading]


class Looks(NamedTuple):
    """What a table has made of a system: a name in place of its own, and a CSS class for the campaign's pages."""

    name: str
    css_class: str


@dataclass(frozen=True)
class Chapter:
    key: str
    title: Text
    actions: tuple[str, ...]
    """Those whose dialogs and log entries link to it."""
    write: Callable[[Any], Paragraphs]


@dataclass(frozen=True)
class Experiment:
    key: str
    label: Text
    build: type[Model]
    """What the roll is made of. Its bounds are what keeps a request small."""
    across: Text
    steps: Sequence[Option]
    odds: Callable[[Any, Any, Any], Odds]


@dataclass(frozen=True)
class RuleExample:
    """A rule of the table's own, for the gallery. It opens in the editor, so it must need no other."""

    id: str
    kind: Literal["written_rule", "gauge", "modifier", "trigger"]
    name: Text
    data: Callable[[], dict[str, Any]]
    """In the reader's language."""
