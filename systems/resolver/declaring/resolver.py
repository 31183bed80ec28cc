"""The `Resolver`: everything a system declares, from which come its API, forms, permissions and pages."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar, get_type_hints

from django.utils.translation import gettext_lazy as _

from systems.resolver.declaring.demo import DemoScene
from systems.resolver.declaring.foes import foe_action
from systems.resolver.declaring.growth import MakingStep
from systems.resolver.declaring.reference import Chapter, Experiment, Looks, RuleExample
from systems.resolver.fights.actions import FightActions
from systems.resolver.fights.round_lines import RoundLines
from systems.resolver.pieces.sheets import Sheet
from systems.resolver.pieces.store import PastEvent
from systems.resolver.play.decisions import Choice
from systems.resolver.play.lines import Message
from systems.resolver.play.occurrences import Fact
from systems.resolver.play.operations import Moment, Operation, Who, models_of
from systems.resolver.play.table import Table
from systems.resolver.play.view import OptionsT, S, View
from systems.resolver.rolls import keeping
from systems.resolver.rolls.types import Occasion, RollType
from systems.resolver.values.book import Book
from systems.resolver.values.fields import Model, Option
from systems.resolver.values.odds import Odds
from systems.resolver.values.words import Text, Word

F = TypeVar("F", bound=Callable[..., Any])
Fights = TypeVar("Fights", bound=FightActions[Any, Any])


@dataclass(frozen=True)
class ReadyMade:
    id: str
    name: Text
    pitch: Text
    build: Callable[[], Sheet]
    foe: bool


class Resolver(Generic[OptionsT]):
    """Ids are routes or stored data. One that is left out is its function's name, which then cannot change."""

    def __init__(
        self,
        id: str,
        *,
        name: Text,
        pitch: Text,
        credit: Text,
        options: type[OptionsT],
        book: Book | None = None,
        looks: Callable[[OptionsT], Looks] | None = None,
    ) -> None:
        self.id, self.name, self.pitch, self.credit, self.options = id, name, pitch, credit, options
        self.book, self.looks = book, looks
        self.rolls: dict[str, RollType] = {}
        self.occasions: dict[str, Occasion] = {}
        self.examples: dict[str, RuleExample] = {}
        self.kinds: dict[str, type[Sheet]] = {}
        self.actions: dict[str, Operation] = {}
        self.queries: dict[str, Operation] = {}
        self.ready_mades: dict[str, ReadyMade] = {}
        self.chapters: dict[str, Chapter] = {}
        self.experiments: dict[str, Experiment] = {}
        self.follow_ups: list[Callable[[View[OptionsT], PastEvent], Sequence[Choice]]] = []
        self.option_followers: list[Callable[[Table[OptionsT], OptionsT], None]] = []
        self.gauge_followers: list[Callable[[Table[OptionsT], str, str], None]] = []
        self.guides: dict[str, Callable[[Any], Sequence[MakingStep]]] = {}
        """By kind."""
        self.demo_scenes: list[Callable[[], DemoScene]] = []
        self.stock_texts: list[Any] = []
        self.fights: FightActions[Any, Any] | None = None
        self.fight_actions: set[str] = set()
        """The ids of those that `fight` has declared."""
        self.round_lines: RoundLines | None = None
        self._pages: dict[str, Callable[[Any, View[OptionsT]], dict[str, Any]]] = {}
        self._hooks: dict[Moment, list[Callable[[Table[OptionsT]], None]]] = {moment: [] for moment in Moment}
        self.action(_("Keep"), id="keep")(keeping.keep)
        self.action(_("Cancel the roll"), id="cancel", who=Who.GM)(keeping.cancel)

    def kind(self, key: str, label: Text) -> Callable[[type[S]], type[S]]:
        """Declares a kind of piece."""

        def declare(sheet: type[S]) -> type[S]:
            _add(self.kinds, f"{self.id}.{key}", sheet)
            sheet.kind, sheet.label = f"{self.id}.{key}", label
            sheet.usual_options = cache(lambda: self.options())
            return sheet

        return declare

    def action(
        self,
        label: Text,
        *,
        id: str = "",
        help: Text = "",
        who: Who = Who.PLAYERS,
        result: type[Model] | None = None,
        odds: Callable[[View[OptionsT], Any], Odds] | None = None,
        preview: Callable[[View[OptionsT], Any], None] | None = None,
        rolls: bool = False,
        passes_turn: bool = False,
        passes_turn_if: Callable[[Table[OptionsT], Any], bool] | None = None,
        leaves_waiting: bool = False,
        reveals: bool = False,
        reopens: bool = False,
        by_hand: bool = False,
        opens: bool = False,
        stands_in_for: tuple[str, Mapping[str, Any]] | None = None,
        asked_as: Message | None = None,
    ) -> Callable[[F], F]:
        """Declares a function of a `Table` and its `params` as an action. Its docstring goes to the API page.

        `result`: the result's model, when the return annotation is only `Model`.
        `preview`: in place of `odds`, says beforehand what the action will cost or do, or raises what would refuse it.
        `rolls` (implied by `odds`): it starts a new roll, so its actors' open choices lapse first.
        `passes_turn`: time moves on for everyone, so all that waits in this system is settled first.
        `passes_turn_if`: the same, but only when this function of the table and the params says so.
        `leaves_waiting`: it does not act on the characters that it names, so what waits on them goes on waiting.
        `reveals`: it shows its author something, so a player cannot undo it even though it throws no die.
        `reopens`: the GM's. If its `roll` has landed and nothing has happened since, that landing is undone first.
        `by_hand`: a hand edit, which its changes explain and its author may undo.
        `opens`: a page then goes to the sheet of the result's `piece`.
        `stands_in_for`: a roll, and the params that name it, whose request this action also meets.
        `asked_as`: how a request names this roll, from its required terms, and `{named}` for the params that name it.
        """

        def declare(rule: F) -> F:
            params, returned = models_of(rule)
            action = Operation(
                f"{self.id}.{id or rule.__name__}",
                label,
                rule,
                params,
                result or returned,
                help=help,
                who=who,
                odds=odds or (_as_odds(preview) if preview else None),
                rolls=rolls or bool(odds),
                passes_turn=passes_turn or bool(passes_turn_if),
                passes_turn_if=passes_turn_if,
                leaves_waiting=leaves_waiting,
                reveals=reveals,
                reopens=reopens,
                by_hand=by_hand,
                opens=opens,
                stands_in_for=stands_in_for,
                asked_as=asked_as,
            )
            _add(self.actions, action.id, action)
            return rule

        return declare

    def roll(
        self,
        key: str,
        label: Text = "",
        *,
        by: type[Sheet],
        outcomes: Iterable[Word] = (),
        unit: Text = "",
        declared_with: Iterable[str] = (),
        tried_as: str = "",
        traits: Iterable[Word] = (),
        reworded: Callable[[OptionsT], Mapping[str, Any]] | None = None,
    ) -> RollType:
        """Opens a roll to the table's own rules. `key` is its action's, whose label it has, or else one of its own.

        `by`: who rolls, and so whose figures formulas name. `outcomes`: the keys of its odds.
        `unit`: what a modifier adds to, in the plural, such as "dice". `RollType` describes the rest.
        """
        others = tuple(f"{self.id}.{each}" for each in declared_with)
        like = tried_as and f"{self.id}.{tried_as}"
        roll = RollType(f"{self.id}.{key}", label, by, tuple(outcomes), unit, others, like, tuple(traits), (), reworded)
        _add(self.rolls, roll.id, roll)
        return roll

    def occasion(self, key: str, label: Text, *, of: type[Sheet], counts: Fact) -> Occasion:
        """Declares a moment for the table's triggers, such as a day of siege."""
        occasion = Occasion(f"{self.id}.{key}", label, of, counts)
        _add(self.occasions, occasion.id, occasion)
        return occasion

    def example(self, kind: Any, name: Text, *, id: str) -> Callable[[F], F]:
        """Declares a function that returns the `data` of a `written_rule`, `gauge`, `modifier` or `trigger`."""

        def declare(data: F) -> F:
            _add(self.examples, f"{self.id}.{id}", RuleExample(f"{self.id}.{id}", kind, name, data))
            return data

        return declare

    def query(self, label: Text, *, id: str = "", who: Who = Who.PLAYERS) -> Callable[[F], F]:
        """Declares a read-only function of a `View`. It runs with no lock."""

        def declare(function: F) -> F:
            key = f"{self.id}.{id or function.__name__}"
            _add(self.queries, key, Operation(key, label, function, *models_of(function), who=who))
            return function

        return declare

    def fight(self, actions: type[Fights]) -> type[Fights]:
        """Declares the actions that start, join, leave and end a fight, from a subclass of `FightActions`."""
        fights = self.fights = actions()
        for action in fights.operations(self.id):
            _add(self.actions, action.id, action)
            self.fight_actions.add(action.id)
        if fights.ends_with_scene:
            self.on(Moment.SCENE_END)(fights.end_if_under_way)
        return actions

    def sum_up_rounds(self, lines: RoundLines) -> None:
        """Has the log fold each finished round into one card, of who hit whom."""
        self.round_lines = lines

    def quick_foe(self, build: F) -> F:
        """Declares the GM's `quick_foe` action, from a function of its `params` (and `options`) that builds the sheet.

        The action also takes a `name`, and `hidden`. If the params have a `count`, it adds that many, numbered.
        """
        action = foe_action(f"{self.id}.quick_foe", build)
        _add(self.actions, action.id, action)
        return build

    def ready_made(self, name: Text, pitch: Text, *, id: str = "", foe: bool = False) -> Callable[[F], F]:
        """Declares a function that builds a sheet, in the language of whoever adds it."""

        def declare(build: F) -> F:
            key = f"{self.id}.{id or build.__name__}"
            _add(self.ready_mades, key, ReadyMade(key, name, pitch, build, foe))
            return build

        return declare

    def stock(self, *texts: Any) -> None:
        """Declares names that the game writes on sheets, so that each reader gets them in their own language.

        Each is a lazy text, a class of words, a collection of these, or a function that returns one. Those of the
        ready-mades and of the demo's scene need no declaring.
        """
        self.stock_texts += texts

    def guide(self, kind: type[Sheet]) -> Callable[[F], F]:
        """Declares a function of a character, which returns the few steps in which a newcomer makes one.

        The `Ratings` in those steps are also what experience can raise.
        """

        def declare(steps: F) -> F:
            _add(self.guides, kind.kind, steps)
            return steps

        return declare

    def demo_scene(self, write: F) -> F:
        """Declares a function that returns the `DemoScene` of its demo, in the language of whoever opens it."""
        self.demo_scenes.append(write)
        return write

    def page(self, kind: type[Sheet]) -> Callable[[F], F]:
        """Declares a function of a sheet and a `View`, which returns what its templates get as `piece.page`."""

        def declare(values: F) -> F:
            _add(self._pages, kind.kind, values)
            return values

        return declare

    def page_of(self, sheet: Sheet, view: View[OptionsT]) -> dict[str, Any]:
        return self._pages[sheet.kind](sheet, view) if sheet.kind in self._pages else sheet.page(view)

    def follow_up(self, offer: F) -> F:
        """Declares a function of a `View` and a recent `PastEvent`, which returns choices to show on its log entry.

        Unlike a decision, nothing waits for them. The event holds only what the viewer has seen of it.
        """
        self.follow_ups.append(offer)
        return offer

    def follow_options(self, follow: F) -> F:
        """Declares a function of a `Table` and the options as they were, for when a GM or a file has changed them.

        It raises `Invalid` for what a model cannot see alone, and brings along the pieces that depend on them.
        """
        self.option_followers.append(follow)
        return follow

    def follow_gauge(self, follow: F) -> F:
        """Declares a function of a `Table` and the old and new name of a gauge, for options that name gauges."""
        self.gauge_followers.append(follow)
        return follow

    def chapter(self, title: Text, *actions: str, id: str = "") -> Callable[[F], F]:
        """Declares a chapter of the rules reference, written from the options, and the actions that it explains."""

        def declare(write: F) -> F:
            key = id or write.__name__
            _add(self.chapters, key, Chapter(key, title, tuple(f"{self.id}.{action}" for action in actions), write))
            return write

        return declare

    def chapter_of(self, action: str) -> Chapter | None:
        return next((chapter for chapter in self.chapters.values() if action in chapter.actions), None)

    def experiment(self, label: Text, *, id: str = "", across: Text, steps: Sequence[Option]) -> Callable[[F], F]:
        """Declares a roll for the odds workshop: a function of the options, a `build` and one step's value."""

        def declare(odds: F) -> F:
            key, build = id or odds.__name__, get_type_hints(odds)["build"]
            _add(self.experiments, key, Experiment(key, label, build, across, steps, odds))
            return odds

        return declare

    def on(self, moment: Moment) -> Callable[[F], F]:
        """Declares a function of a `Table`, to be called at this moment."""

        def declare(hook: F) -> F:
            self._hooks[moment].append(hook)
            return hook

        return declare

    def hooks(self, moment: Moment) -> Sequence[Callable[[Table[OptionsT]], None]]:
        return self._hooks[moment]


def _as_odds(preview: Callable[[View[Any], Any], None]) -> Callable[[View[Any], Any], Odds]:
    """A preview reaches dialogs and the API as odds that have lines, and no outcome."""

    def odds(view: View[Any], params: Any) -> Odds:
        preview(view, params)
        return {}

    return odds


def _add(declared: dict[str, Any], key: str, value: object) -> None:
    if key in declared:
        raise ValueError(f"{key} is declared twice")
    declared[key] = value
