"""The actions that every fight has. A system subclasses these, and adds what its own rules do at each step."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, TypeVar, get_args

from django.utils.translation import gettext_lazy as _
from pydantic import create_model

from systems.resolver.fights.tracker import Tracker, fighters_field, newcomer_field
from systems.resolver.fights.turns import TurnOrder, TurnResult
from systems.resolver.pieces.references import actor
from systems.resolver.play.operations import Operation, Who, models_of
from systems.resolver.play.scene import C, in_sight
from systems.resolver.play.table import Table
from systems.resolver.values.fields import Id, Model
from systems.resolver.values.words import Text

F = TypeVar("F", bound=Tracker)
Ordered = TypeVar("Ordered", bound=TurnOrder[Any])


class FightActions(Generic[F, C]):
    """`start_fight`, `join_fight`, `leave_fight` and `end_fight`, for a tracker `F` and characters `C`.

    Each action finds the fight and the characters, then calls the method below. As for any action, that method's
    docstring goes to the API page, and its annotations give the models. With `params: Any`, it gets the usual params.
    """

    ends_with_scene: ClassVar[bool] = True
    """The end of a scene calls `end`."""
    join_label: ClassVar[Text] = _("Join the fight")

    def __init__(self) -> None:
        bases = (base for cls in type(self).__mro__ for base in vars(cls).get("__orig_bases__", ()))
        tracker, character = get_args(next(bases))
        self.tracker: type[F] = tracker
        self.character: type[C] = character

    def chosen(self, table: Table[Any], params: Any) -> Iterable[str]:
        """The ids of those who start the fight."""
        fighters: list[str] = params.fighters
        return fighters or in_sight(table, self.character)

    def start(self, table: Table[Any], fighters: list[C], params: Any) -> Model:
        """Put a tracker on the table, and begin the first round."""
        raise NotImplementedError

    def join(self, table: Table[Any], fight: F, character: C, params: Any) -> None:
        """Add a fighter."""
        fight.admit(table, character)

    def leave(self, table: Table[Any], fight: F, character: C, params: Any) -> None:
        """Take a fighter out."""
        fight.dismiss(table, character)

    def end(self, table: Table[Any], fight: F) -> None:
        """Put the tracker away."""
        fight.close(table)

    def end_if_under_way(self, table: Table[Any]) -> None:
        if fight := table.one(self.tracker):
            self.end(table, fight)

    def operations(self, system: str) -> Iterator[Operation]:
        def start(table: Table[Any], params: Any) -> Model:
            fighters = self.tracker.muster(table, self.chosen(table, params))
            return self.start(table, [table.get(each, self.character) for each in fighters], params)

        def join(table: Table[Any], params: Any) -> None:
            self.join(table, self.tracker.under_way(table), table.get(params.actor, self.character), params)

        def leave(table: Table[Any], params: Any) -> None:
            self.leave(table, self.tracker.under_way(table), table.get(params.actor, self.character), params)

        def end(table: Table[Any], params: Model) -> None:
            self.end(table, self.tracker.under_way(table))

        starters = create_model("StartParams", __base__=Model, fighters=(list[Id], fighters_field(self.character)))
        newcomer = create_model("JoinParams", __base__=Model, actor=(Id, newcomer_field(self.character, self.tracker)))
        leaver = create_model("LeaveParams", __base__=Model, actor=(Id, actor(self.character, _("Character"))))
        yield _action(f"{system}.start_fight", _("Start a fight"), start, self.start, starters, passes_turn=True)
        yield _action(f"{system}.join_fight", self.join_label, join, self.join, newcomer)
        yield _action(f"{system}.leave_fight", _("Leave the fight"), leave, self.leave, leaver)
        yield _action(f"{system}.end_fight", _("End the fight"), end, self.end, Model, passes_turn=True)


class TurnActions(FightActions[F, C]):
    """Also `next_turn`, for a fight that is played in turns."""

    def next_turn(self, table: Table[Any], fight: F) -> Model:
        """Pass the turn."""
        raise NotImplementedError

    def operations(self, system: str) -> Iterator[Operation]:
        def pass_on(table: Table[Any], params: Model) -> Model:
            return self.next_turn(table, self.tracker.under_way(table))

        yield from super().operations(system)
        key, label = f"{system}.next_turn", _("Next turn")
        yield _action(key, label, pass_on, self.next_turn, Model, who=Who.PLAYERS, passes_turn=True)


class OrderActions(TurnActions[Ordered, C]):
    """All five actions of a `TurnOrder`, whole. Override `line_up` to give the game its initiative."""

    def line_up(self, table: Table[Any], fighters: list[C]) -> list[C]:
        """The order in which they act."""
        return fighters

    def start(self, table: Table[Any], fighters: list[C], params: Any) -> TurnResult:
        """Line the fighters up, and call the first."""
        fight = table.add(self.tracker(order=[each.id for each in self.line_up(table, fighters)]))
        fight.next_round(table)
        return fight.call_turn(table)

    def join(self, table: Table[Any], fight: Ordered, character: C, params: Any) -> None:
        """Add a fighter, last in the order."""
        super().join(table, fight, character, params)
        fight.order.append(character.id)

    def next_turn(self, table: Table[Any], fight: Ordered) -> TurnResult:
        """Pass the turn: the GM may, and so may the player whose turn it is. After the last, a new round begins."""
        fight.end_turn(table)
        return fight.move_on(table)


def _action(
    key: str,
    label: Text,
    function: Callable[[Table[Any], Any], Model | None],
    method: Callable[..., Any],
    usual_params: type[Model],
    *,
    who: Who = Who.GM,
    passes_turn: bool = False,
) -> Operation:
    """An action that runs `function`, and takes its description and models from the system's `method`."""
    params, result = models_of(method)
    function.__doc__ = inspect.getdoc(method)
    params = usual_params if params is Any else params
    return Operation(key, label, function, params, result, who=who, passes_turn=passes_turn)
