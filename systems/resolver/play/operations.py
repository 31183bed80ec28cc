"""Actions and queries, who may call them, and the moments at which a system is called."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType
from typing import Any, get_type_hints

from systems.resolver.play.lines import Message
from systems.resolver.play.view import View
from systems.resolver.values.fields import Model
from systems.resolver.values.odds import Odds
from systems.resolver.values.words import Text


class Who(Enum):
    PLAYERS = auto()
    """Any player, with their own pieces, and the GM."""
    ASKED = auto()
    """The GM, and a player whom the GM has asked for this roll."""
    GM = auto()


class Moment(Enum):
    SETUP = auto()
    """The system joins a campaign: add its starting pieces."""
    DEMO = auto()
    """A demo campaign has been given its ready-made characters: set the scene."""
    GAME_NIGHT = auto()
    SCENE_END = auto()


@dataclass(frozen=True)
class Operation:
    """An action or a query: a function of a table and its params, whose annotations give the two models."""

    id: str
    label: Text
    function: Callable[[Any, Any], Any]
    params: type[Model]
    result: type[Model]
    help: Text = ""
    who: Who = Who.PLAYERS
    odds: Callable[[View[Any], Any], Odds] | None = None
    rolls: bool = False
    passes_turn: bool = False
    leaves_waiting: bool = False
    reveals: bool = False
    reopens: bool = False
    by_hand: bool = False
    opens: bool = False
    stands_in_for: tuple[str, Mapping[str, Any]] | None = None
    passes_turn_if: Callable[[Any, Any], bool] | None = None
    asked_as: Message | None = None

    @property
    def system(self) -> str:
        return self.id.partition(".")[0]

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""


def models_of(function: Callable[..., Any]) -> tuple[Any, type[Model]]:
    """The models of a function's `params` and of its result, read from its annotations."""
    hints = get_type_hints(function)
    return hints.get("params", Model), Model if hints["return"] is NoneType else hints["return"]
