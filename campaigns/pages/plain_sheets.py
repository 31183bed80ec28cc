"""Lays out a kind that has no template of its own, from its declared fields and its system's actions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from campaigns.log.change_wording import shown_value
from campaigns.secrecy.pieces import SeenPiece
from systems.resolver import CharacterSheet, Person, Sheet, Text, Waiting, Who, Word, registry
from systems.resolver.pieces.sheets import has_ours
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import About, Shape, shapes


@dataclass(frozen=True)
class Button:
    label: Text
    action: str
    params: Mapping[str, Any]


@dataclass(frozen=True)
class Value:
    """One field: a number, a tick box, or anything else as text."""

    path: str
    label: Text
    widget: str
    shown: Any
    roll: Button | None = None
    """What a tap on it opens."""


@dataclass
class Section:
    """The fields of a sheet, or of one model nested in it. A list of rows has `columns` and `rows` instead."""

    path: str
    title: Text
    values: list[Value] = field(default_factory=list)
    columns: list[Text] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)


class PlainSheet:
    def __init__(self, piece: SeenPiece, reader: Person) -> None:
        actions = _actions_of(piece, reader)
        self._rolls = _rolls_by_trait(actions, piece.id)
        self.sections = list(self._sections(piece.model, piece.data, "", ""))
        on_traits = {value.roll.action for section in self.sections for value in section.values if value.roll}
        self.buttons = [Button(each.label, each.id, {"actor": piece.id}) for each in actions]
        self.other_buttons = [button for button in self.buttons if button.action not in on_traits]
        self.worked_out = piece.sheet.worked_out() if isinstance(piece.sheet, CharacterSheet) else ()

    @property
    def numbers(self) -> list[Value]:
        """For a card: the sheet's own numbers, less those that are rolled."""
        values = (value for section in self.sections if not section.path for value in section.values)
        return [value for value in values if value.widget == "number" and not value.roll]

    def _sections(self, model: type[BaseModel], data: Mapping[str, Any], path: str, title: Text) -> Iterator[Section]:
        own, inner = Section(path, title), list[Section]()
        for name, shape in shapes(model).items():
            if name not in data or _is_shared(model, name):
                continue  # not the reader's to see, or drawn by every sheet's page
            where, label = f"{path}.{name}".lstrip("."), shape.about.label
            if shape.model and not shape.many:
                inner += self._sections(shape.model, data[name] or {}, where, label)
            elif label and shape.model:
                inner.append(_rows(where, shape, data[name]))
            elif label and get_origin(shape.type) is dict:
                inner += [self._mapping(where, shape, data[name])] if not shape.about.refers_to else []
            elif label:
                own.values.append(self._value(where, shape, data[name]))
        yield from [own] if own.values else []
        yield from inner

    def _value(self, path: str, shape: Shape, value: Any) -> Value:
        roll = self._rolls.get(path.rpartition(".")[2])
        if shape.type is bool or (type(value) is int and not shape.about.gm_only):
            return Value(path, shape.about.label, "box" if shape.type is bool else "number", value, roll)
        return Value(path, shape.about.label, "text", shown_value(shape, value), roll)

    def _mapping(self, path: str, shape: Shape, entries: Mapping[str, Any]) -> Section:
        keys, inner = get_args(shape.type)
        labels = {word.value: word.label for word in keys} if _is_word(keys) else {}
        values = [
            self._value(f"{path}.{key}", replace(shape, type=inner, about=About(labels.get(key, key))), entries[key])
            for key in [*(key for key in labels if key in entries), *sorted(entries.keys() - labels.keys())]
        ]
        return Section(path, shape.about.label, values)


def labelled_values(answer: BaseModel) -> list[tuple[Text, str]]:
    """For a query that has no template: its answer's labelled fields, in words."""
    values, declared = answer.model_dump(mode="json"), shapes(type(answer))
    return [
        (shape.about.label, shown_value(shape, values[name])) for name, shape in declared.items() if shape.about.label
    ]


def table_buttons(system: str, reader: Person) -> list[Button]:
    """For a system that has no panel: its actions that no one piece takes, and that neither answer nor need a fight."""
    return [
        Button(action.label, action.id, {})
        for action in _open_to(system, reader)
        if "actor" not in shapes(action.params)
    ]


def _open_to(system: str, reader: Person) -> Iterator[Operation]:
    resolver = registry.resolvers()[system]
    of_the_fight = resolver.fight_actions - {f"{system}.start_fight"}
    for action in resolver.actions.values():
        answers = any(issubclass(shape.about.refers_to or Sheet, Waiting) for shape in shapes(action.params).values())
        allowed = reader.is_gm or (action.who is Who.PLAYERS and reader.role != "spectator")
        if allowed and not answers and action.id not in of_the_fight:
            yield action


def _actions_of(piece: SeenPiece, reader: Person) -> list[Operation]:
    """Those that this piece can take."""
    return [
        action
        for action in _open_to(piece.system, reader)
        if piece.controlled
        and (actor := shapes(action.params).get("actor"))
        and issubclass(piece.model, actor.about.refers_to or Waiting)
    ]


def _rolls_by_trait(actions: list[Operation], actor: str) -> dict[str, Button]:
    """A field that is named like a word of a roll's required param opens that roll: the first declared, if several."""
    return {
        word.value: Button(action.label, action.id, {"actor": actor, name: word.value})
        for action in reversed(actions)
        for name, shape in shapes(action.params).items()
        if action.rolls and shape.required and not shape.many and shape.is_word
        for word in shape.type
    }


def _rows(path: str, shape: Shape, rows: list[dict[str, Any]]) -> Section:
    columns = {name: each for name, each in shapes(shape.model).items() if each.about.label}
    cells = [[shown_value(each, row.get(name)) for name, each in columns.items()] for row in rows]
    return Section(path, shape.about.label, columns=[each.about.label for each in columns.values()], rows=cells)


def _is_word(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Word)


def _is_shared(model: type[BaseModel], name: str) -> bool:
    """Whether it is a field of every character. A kind may have a `leading` of its own, which means something else."""
    if not (issubclass(model, CharacterSheet) and name in CharacterSheet.model_fields):
        return False
    return name != "leading" or has_ours(model, name)
