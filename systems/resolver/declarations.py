"""The `Resolver`: everything a system declares, from which come its API, forms, permissions and pages."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import NoneType
from typing import Any, Generic, TypeVar, get_type_hints

from django.utils.translation import gettext_lazy as _

from systems.resolver import keeping
from systems.resolver.fields import Model, Option
from systems.resolver.odds import Odds
from systems.resolver.reference import Chapter, Experiment
from systems.resolver.sheets import Sheet
from systems.resolver.store import PastEvent
from systems.resolver.table import Table
from systems.resolver.view import OptionsT, S, View
from systems.resolver.waiting import Choice
from systems.resolver.words import Text

F = TypeVar("F", bound=Callable[..., Any])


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
    by_hand: bool = False
    opens: bool = False
    stands_in_for: tuple[str, Mapping[str, Any]] | None = None

    @property
    def system(self) -> str:
        return self.id.partition(".")[0]

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""


@dataclass(frozen=True)
class ReadyMade:
    id: str
    name: Text
    pitch: Text
    build: Callable[[], Sheet]
    foe: bool


class Resolver(Generic[OptionsT]):
    def __init__(self, id: str, *, name: Text, pitch: Text, credit: Text, options: type[OptionsT]) -> None:
        self.id, self.name, self.pitch, self.credit, self.options = id, name, pitch, credit, options
        self.kinds: dict[str, type[Sheet]] = {}
        self.actions: dict[str, Operation] = {}
        self.queries: dict[str, Operation] = {}
        self.ready_mades: dict[str, ReadyMade] = {}
        self.chapters: dict[str, Chapter] = {}
        self.experiments: dict[str, Experiment] = {}
        self.follow_ups: list[Callable[[View[OptionsT], PastEvent], Sequence[Choice]]] = []
        self._hooks: dict[Moment, list[Callable[[Table[OptionsT]], None]]] = {moment: [] for moment in Moment}
        self.action(_("Keep"))(keeping.keep)
        self.action(_("Cancel the roll"), who=Who.GM)(keeping.cancel)

    def kind(self, key: str, label: Text) -> Callable[[type[S]], type[S]]:
        def declare(sheet: type[S]) -> type[S]:
            sheet.kind, sheet.label = f"{self.id}.{key}", label
            self.kinds[sheet.kind] = sheet
            return sheet

        return declare

    def action(
        self,
        label: Text,
        *,
        help: Text = "",
        who: Who = Who.PLAYERS,
        result: type[Model] | None = None,
        odds: Callable[[View[OptionsT], Any], Odds] | None = None,
        rolls: bool = False,
        passes_turn: bool = False,
        by_hand: bool = False,
        opens: bool = False,
        stands_in_for: tuple[str, Mapping[str, Any]] | None = None,
    ) -> Callable[[F], F]:
        """Declares a rule as an action named after its function. Its docstring goes to the API page.

        `result`: the result's model, when the return annotation is only `Model`.
        `rolls` (implied by `odds`): it starts a new roll, so its actors' waiting rolls are kept first.
        `passes_turn`: all of this system's waiting rolls are kept first.
        `by_hand`: a hand edit, which its changes explain and its author may undo.
        `opens`: a page then goes to the sheet of the result's `piece`.
        `stands_in_for`: a roll, and the params that name it, whose request this action also meets.
        """

        def declare(rule: F) -> F:
            params, returned = _models(rule)
            key = f"{self.id}.{rule.__name__}"
            self.actions[key] = Operation(
                key,
                label,
                rule,
                params,
                result or returned,
                help=help,
                who=who,
                odds=odds,
                rolls=rolls or bool(odds),
                passes_turn=passes_turn,
                by_hand=by_hand,
                opens=opens,
                stands_in_for=stands_in_for,
            )
            return rule

        return declare

    def query(self, label: Text, *, who: Who = Who.PLAYERS) -> Callable[[F], F]:
        """Declares a read-only function of a `View`. It runs with no lock."""

        def declare(function: F) -> F:
            key = f"{self.id}.{function.__name__}"
            self.queries[key] = Operation(key, label, function, *_models(function), who=who)
            return function

        return declare

    def ready_made(self, name: Text, pitch: Text, *, foe: bool = False) -> Callable[[F], F]:
        """Declares a function that builds a sheet, in the language of whoever adds it."""

        def declare(build: F) -> F:
            key = f"{self.id}.{build.__name__}"
            self.ready_mades[key] = ReadyMade(key, name, pitch, build, foe)
            return build

        return declare

    def follow_up(self, offer: F) -> F:
        """Declares a function of a `View` and a recent `PastEvent`, which returns choices to show on its log entry.

        Unlike a decision, nothing waits for them. The event holds only what the viewer has seen of it.
        """
        self.follow_ups.append(offer)
        return offer

    def chapter(self, title: Text, *actions: str) -> Callable[[F], F]:
        """Declares a chapter of the rules reference, written from the options, and the actions that it explains."""

        def declare(write: F) -> F:
            keys = tuple(f"{self.id}.{action}" for action in actions)
            self.chapters[write.__name__] = Chapter(write.__name__, title, keys, write)
            return write

        return declare

    def chapter_of(self, action: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters.values() if action in chapter.actions), None)

    def experiment(self, label: Text, *, across: Text, steps: Sequence[Option]) -> Callable[[F], F]:
        """Declares a roll for the odds workshop: a function of the options, a `build` and one step's value."""

        def declare(odds: F) -> F:
            build = get_type_hints(odds)["build"]
            self.experiments[odds.__name__] = Experiment(odds.__name__, label, build, across, steps, odds)
            return odds

        return declare

    def on(self, moment: Moment) -> Callable[[F], F]:
        def declare(hook: F) -> F:
            self._hooks[moment].append(hook)
            return hook

        return declare

    def hooks(self, moment: Moment) -> Sequence[Callable[[Table[OptionsT]], None]]:
        return self._hooks[moment]


def _models(function: Callable[..., Any]) -> tuple[type[Model], type[Model]]:
    hints = get_type_hints(function)
    return hints["params"], Model if hints["return"] is NoneType else hints["return"]
