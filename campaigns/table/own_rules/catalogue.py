"""What a campaign's systems let its own rules hang on: rolls, moments, kinds, and actions to do."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel

from systems.resolver import CharacterSheet, Fact, RollType, Sheet, Text, Waiting, registry
from systems.resolver.pieces.store import Store
from systems.resolver.play.occurrences import ROLL, ROUND_STARTS
from systems.resolver.play.operations import Operation
from systems.resolver.rolls.types import Occasion
from systems.resolver.values.fields import shapes

GAUGE_MOVES, SCENE_END, GAME_NIGHT = "gauge", "scene_end", "game_night"

_SHARED = [
    Occasion(ROLL, _("After a roll"), counts=Fact.TOTAL),
    Occasion(GAUGE_MOVES, _("When a gauge moves"), counts=Fact.CHANGE),
    Occasion(ROUND_STARTS, _("At the start of each round"), counts=Fact.ROUND),
    Occasion(SCENE_END, _("At the end of each scene")),
    Occasion(GAME_NIGHT, _("At the start of each game night")),
]
_TABLES_OWN_DEEDS = ("table.roll", "table.draw", "table.say", "table.ask")


def occasions(systems: Collection[str]) -> dict[str, Occasion]:
    own = (each for system in systems for each in registry.resolvers()[system].occasions.values())
    return {each.id: each for each in (*_SHARED, *own)}


def rolls(store: Store) -> dict[str, RollType]:
    """Free dice come last."""
    systems = sorted(store.systems(), key=registry.TABLE.__eq__)
    return {key: roll.under(partial(store.options, each)) for each in systems for key, roll in _rolls(each).items()}


@cache
def _rolls(system: str) -> dict[str, RollType]:
    """A system that declares none still has its actions that roll, whose outcome is the first word of the result."""
    resolver = registry.resolvers()[system]
    if resolver.rolls:
        declared = resolver.rolls.items()
        return {key: replace(roll, label=roll.label or resolver.actions[key].label) for key, roll in declared}
    return {key: _undeclared(action) for key, action in resolver.actions.items() if action.rolls}


def _undeclared(action: Operation) -> RollType:
    roller = next((each.about.refers_to for each in shapes(action.params).values() if each.about.acts), None)
    graded = outcome_field(action.result)
    return RollType(action.id, action.label, roller or CharacterSheet, tuple(graded[1]) if graded else (), "")


def outcome_field(result: type[BaseModel]) -> tuple[str, Any] | None:
    words = ((name, shape.type) for name, shape in shapes(result).items() if shape.is_word and not shape.many)
    return next(words, None)


def kinds_like(base: type[Sheet], systems: Collection[str]) -> list[type[Sheet]]:
    return [registry.kinds()[key] for key in registry.kinds_like(base, systems)]


def deeds(systems: Collection[str]) -> dict[str, Operation]:
    """The actions that a trigger may do: none that edits by hand, passes the turn or answers another roll."""
    return {key: action for system in systems for key, action in _deeds(system).items()}


@cache
def _deeds(system: str) -> dict[str, Operation]:
    def fits(action: Operation) -> bool:
        if system == registry.TABLE:
            return action.id in _TABLES_OWN_DEEDS
        needed = (shape.about.refers_to for shape in shapes(action.params).values() if shape.required)
        answers = any(kind and issubclass(kind, Waiting) for kind in needed)
        return not (answers or action.by_hand or action.passes_turn or action.reopens)

    return {key: action for key, action in registry.resolvers()[system].actions.items() if fits(action)}


def subject_param(action: Operation, given: Collection[str]) -> str | None:
    """The param that a trigger fills with whom it is about."""
    pieces = {name: shape for name, shape in shapes(action.params).items() if shape.about.refers_to and not shape.many}
    wanted = sorted(pieces, key=lambda name: not pieces[name].about.acts)
    return next((name for name in wanted if name not in given and (pieces[name].required or name == "actor")), None)


@cache
def numbers_of(kind: type[BaseModel]) -> dict[str, tuple[Text, ...]]:
    """The numbers that a sheet stores, by path, each with the labels on the way to it."""
    return dict(_numbers(kind))


def _numbers(model: type[BaseModel]) -> Iterator[tuple[str, tuple[Text, ...]]]:
    for name, shape in shapes(model).items():
        label = (shape.about.label,) if shape.about.label else ()
        if shape.model and not (shape.many or shape.nullable):
            yield from ((f"{name}.{path}", (*label, *labels)) for path, labels in _numbers(shape.model))
        elif shape.type in (int, float) and label and not (shape.many or shape.nullable):
            yield name, label
