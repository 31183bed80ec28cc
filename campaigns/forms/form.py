"""Forms generated from a Pydantic model's declared fields."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args, get_origin

from django.http import QueryDict
from django.utils.translation import gettext as _
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from campaigns import paths
from campaigns.forms import typed
from campaigns.forms.read_back import Reading, reading_of
from campaigns.forms.sides import Side, sides_of
from campaigns.forms.targets import characters_among, dead_last, visible_states
from campaigns.log.change_wording import shown_value
from campaigns.log.wording import decimal
from campaigns.table.editing import owners
from systems.resolver import (
    CharacterSheet,
    Draft,
    Missing,
    Option,
    Sheet,
    Text,
    View,
    Waiting,
    Word,
    listed,
    name_order,
)
from systems.resolver.play.scene import is_archived, without_spares
from systems.resolver.values.fields import About, Shape, shapes, shapes_along
from systems.resolver.values.refusals import Problem

PREFIX = "p."
MOST_CHIPS = 8
"""With more options than this, a choice is a drop-down list."""
MOST_TARGETS = 30
"""Characters to aim at stay buttons for longer, since a list cannot show their states in colour."""


@dataclass
class Input:
    path: str
    shape: Shape
    value: Any
    options: Sequence[Option] | None = None
    errors: list[str] = field(default_factory=list)
    scope: str = "f"
    """Keeps ids apart when a page has the same field twice."""
    heading: Text = ""
    """On the first key of a mapping: the mapping's label."""
    reading: Reading | None = None
    """Of a formula."""
    suggestions: Sequence[str] = ()
    """Of text: what the browser offers as it is typed."""
    compact: bool = False
    """A choice is a drop-down list, however short."""
    sides: Sequence[Side] = ()
    portraits: Mapping[str, str] = field(default_factory=dict)
    """By option, of those that are characters."""
    states: Mapping[str, Word] = field(default_factory=dict)
    """By option, the condition that anyone can see."""
    targets: bool = False
    """Its options are characters to act on."""

    @property
    def name(self) -> str:
        return PREFIX + self.path

    @property
    def id(self) -> str:
        return "_".join(f"{self.scope}-{self.path}".replace(".", "-").split())

    @property
    def about(self) -> About:
        return self.shape.about

    @property
    def widget(self) -> str:
        if self.about.picture:
            return "picture"
        if self.options is not None:
            as_chips = len(self.options) < (MOST_TARGETS if self.targets else MOST_CHIPS) and not self.compact
            return "checkboxes" if self.shape.many else "radios" if as_chips else "select"
        if self.shape.type in (int, float):
            return "number"
        return "checkbox" if self.shape.type is bool else "textarea" if self.about.lines > 1 else "text"

    @property
    def needed(self) -> bool:
        """A row's name has a default, but its form starts blank."""
        return self.shape.required or self.path == "name"

    @property
    def only_actor(self) -> bool:
        return self.about.acts and self.shape.required and not self.shape.many and len(self.options or ()) == 1

    @property
    def text(self) -> str:
        return as_typed(self.value) or (self.about.blank_is() if self.about.blank_is else "")

    @property
    def choices(self) -> list[tuple[str, Any, bool]]:
        chosen = [str(each) for each in self.value or []] if self.shape.many else [self.text]
        return [(str(each.value), self._label(each), str(each.value) in chosen) for each in self.options or ()]

    def _label(self, option: Option) -> Text:
        """Less the state, where a system's own label ends with it."""
        state = self.states.get(str(option.value))
        return str(option.label).removesuffix(f" · {state.label}") if state else option.label

    @property
    def choices_by_side(self) -> list[tuple[Side, list[tuple[str, Any, bool]]]]:
        choices = self.choices
        return [(side, [each for each in choices if each[0] in side.members]) for side in self.sides]


class Form:
    """Holds `values`, as JSON for the model, and whatever was typed that could not be read as a value."""

    def __init__(
        self, model: type[BaseModel], view: View[Any], given: Mapping[str, Any], context: Draft | None = None
    ) -> None:
        self.model, self.view, self.context = model, view, context or {}
        self.values: dict[str, Any] = to_jsonable_python(given)
        self.errors: dict[str, list[str]] = {}
        self._unreadable: dict[str, str] = {}
        self._changed: set[str] = set()

    def read(self, post: QueryDict) -> None:
        """Each input names itself in `shown`, since a browser sends nothing for an unticked box."""
        self._changed = {name.removeprefix(PREFIX) for name in post.getlist("changed") if name.startswith(PREFIX)}
        for path in post.getlist("shown"):
            if shape := self._shape(path):
                texts = post.getlist(PREFIX + path)
                try:
                    value = _parse(shape, texts)
                except ValueError as error:
                    self.errors[path], self._unreadable[path] = [str(error)], "".join(texts)
                    continue
                if value is not paths.ABSENT:
                    paths.write(self.values, path, value)
                elif shape.entry and paths.read(self.values, path) is not paths.ABSENT:
                    mapping, _dot, key = path.rpartition(".")
                    del paths.read(self.values, mapping)[key]

    def read_total(self, post: QueryDict, path: str) -> float | None:
        """Reads one running total. If the text adjusts it, `values` is left alone and this returns by how much."""
        shape = self._shape(path)
        if shape is None or shape.many or shape.type not in (int, float):
            raise Missing
        try:
            amount, relative = typed.total(post.get(PREFIX + path, ""), whole=shape.type is int)
        except ValueError as error:
            self.errors[path] = [str(error)]
            return None
        if not relative:
            paths.write(self.values, path, amount)
        return amount if relative else None

    def forget_hidden(self, post: QueryDict) -> None:
        """Drops what was sent for an input that the rest of the form has since done away with."""
        for path in post.getlist("shown"):
            names = path.split(".")
            for depth, shape in enumerate(shapes_along(self.model, path)):
                prefix = "".join(f"{name}." for name in names[:depth])
                anothers = shape.about.decided_by and not self._decides(shape.about, prefix)
                if anothers or (shape.about.when and not shape.about.when(self.view, self._draft(prefix))):
                    siblings = paths.read(self.values, prefix.rstrip(".")) if prefix else self.values
                    if isinstance(siblings, dict):
                        siblings.pop(names[depth], None)
                    self.errors.pop(path, None)

    def inputs(self, skip: Collection[str] = ()) -> list[Input]:
        """Also fills `values` with what each input shows, so that a preview agrees with the form."""
        return list(self._inputs(self.model, "", skip))

    def input(self, path: str, scope: str) -> Input:
        along = shapes_along(self.model, path)
        shape, value = self._reworded(along[-1]), paths.read(self.values, path)
        if len(along) == path.count("."):  # one key of a mapping
            mapping, _dot, key = path.rpartition(".")
            option = next((each for each in self.options(shape, "") or () if each.value == key), Option(key, key))
            return replace(self._entry(mapping, option), scope=scope)
        value = None if value is paths.ABSENT else value
        return Input(path, shape, value, self._with_held(shape, self.options(shape, ""), value), scope=scope)

    def blame(self, problem: Problem, under: str = "") -> None:
        """Puts a refusal's messages on their fields."""
        for path, texts in (problem.errors or {"": messages_of(problem)}).items():
            self.errors.setdefault(path.removeprefix(under), []).extend(texts)

    def errors_beside(self, inputs: Sequence[Input]) -> list[str]:
        """The messages that no input on show carries."""
        shown = [each.path for each in inputs]
        return [
            text for path, texts in self.errors.items() if not any(_within(path, s) for s in shown) for text in texts
        ]

    def options(self, shape: Shape, prefix: str) -> Sequence[Option] | None:
        about, draft = shape.about, self._draft(prefix)
        kind = get_args(shape.type)[0] if get_origin(shape.type) is dict else shape.type
        if about.choices and about.refers_to:
            return [each for each in about.choices(self.view, draft) if not self._is_put_away(each)]
        if about.choices:
            return about.choices(self.view, draft)
        if about.refers_to:
            return [] if issubclass(about.refers_to, Waiting) else self._pieces(about, draft.get("actor"))
        if isinstance(kind, type) and issubclass(kind, Word):
            return [Option(word.value, word.label) for word in kind]
        return [Option(value, str(value)) for value in get_args(kind)] if get_origin(kind) is Literal else None

    def _inputs(self, model: type[BaseModel], prefix: str, skip: Collection[str]) -> Iterator[Input]:
        # Who acts comes first, then what is required: the other fields' choices depend on those.
        for name, shape in sorted(
            shapes(model).items(), key=lambda item: (not item[1].about.acts, not item[1].required)
        ):
            path, about = prefix + name, shape.about
            if path in skip or (about.gm_only and not self.view.caller.is_gm):
                continue
            if about.when and not about.when(self.view, self._draft(prefix)):
                continue
            if about.decided_by and not self._decides(about, prefix):
                continue
            if shape.model:
                yield from () if shape.many else self._inputs(shape.model, f"{path}.", skip)
                continue
            options = self.options(shape, prefix) if about.label else ()
            if shape.keyed_by_name and self._follows_a_change(path, shape):
                self._drop_entries(path, options or ())
            if options not in ([], ()):
                if get_origin(shape.type) is dict:
                    for place, option in enumerate(options or ()):
                        yield replace(self._entry(path, option), heading="" if place or about.entry else about.label)
                else:
                    yield self._input(model, prefix, name, options)

    def _input(self, model: type[BaseModel], prefix: str, name: str, options: Sequence[Option] | None) -> Input:
        path, shape = prefix + name, self._reworded(shapes(model)[name])
        value = paths.read(self.values, path)
        if value is not paths.ABSENT and not self._follows_a_change(path, shape):
            options = self._with_held(shape, options, value)
        characters = characters_among(self.view, options) if shape.about.refers_to and options else {}
        if characters and options:
            options = dead_last(options, characters)
        if value is paths.ABSENT and shape.about.suggest:
            value = to_jsonable_python(shape.about.suggest(self.view, self._draft(prefix)))
        elif value is paths.ABSENT:
            default = None if shape.required else model.model_fields[name].get_default(call_default_factory=True)
            value = to_jsonable_python(default)
        if options and not shape.many and not (value is None and shape.nullable):
            value = value if str(value) in [str(each.value) for each in options] else options[0].value
        if value is not None:
            paths.write(self.values, path, value)
        found = Input(path, shape, self._unreadable.get(path, value), options, self._errors_of(path))
        if shape.about.formula:
            found.reading = reading_of(found.text, self.view, self._draft(prefix).get("actor"))
        if shape.about.refers_to and options:
            found.portraits = {key: each.picture for key, each in characters.items() if each.picture}
            found.targets = bool(characters) and not (shape.about.acts or shape.about.by_side)
            found.states = visible_states(characters, aimed_at=found.targets)
            found.sides = sides_of(self.view, options) if shape.about.by_side else ()
        return found

    def _is_put_away(self, option: Option) -> bool:
        character = self.view.peek(str(option.value), CharacterSheet)
        return bool(character and character.archived)

    def _reworded(self, shape: Shape) -> Shape:
        return shape.under(lambda: self.view.options)

    def _follows_a_change(self, path: str, shape: Shape) -> bool:
        """Whether the reader has just made another choice, such as who acts, that this one's options may hang on."""
        return bool(self._changed - {path}) and not shape.about.refers_to

    def _with_held(self, shape: Shape, options: Sequence[Option] | None, value: Any) -> Sequence[Option] | None:
        """What a field holds stays among its options, marked: left out, saving would put another value in its place."""
        if options is None or value is None or isinstance(value, dict):
            return options
        offered = {str(option.value) for option in options}
        held = {str(each): each for each in (value if isinstance(value, list) else [value])}
        return [
            *options,
            *(Option(each, self._unlisted(shape, each)) for key, each in held.items() if key not in offered),
        ]

    def _unlisted(self, shape: Shape, value: Any) -> str:
        if value == "":
            return str(shape.about.none or _("None"))
        if shape.about.refers_to or shape.about.choices is owners:
            piece = self.view.peek(str(value), Sheet)
            name = piece.name if piece else next((each.name for each in self.view.people() if each.id == value), None)
        else:
            name = shown_value(shape, value)
        return _("{name} (not on offer)").format(name=name) if name else _("No longer at the table")

    def _drop_entries(self, path: str, offered: Sequence[Option]) -> None:
        """Those that were for the choice which the reader has just replaced."""
        if isinstance(held := paths.read(self.values, path), dict):
            paths.write(self.values, path, {key: held[key] for key, _label in offered if key in held})

    def _entry(self, path: str, option: Option) -> Input:
        """One key of a mapping, such as the points put on one attribute."""
        path = f"{path}.{option.value}"
        shape, value = self._shape(path), paths.read(self.values, path)
        assert shape
        about = self._reworded(shape).about
        usual, chips = about.entry(self.view, self._draft(""), option.value) if about.entry else (None, about.chips)
        shape = replace(shape, about=About(option.label, more=about.more, chips=chips))
        value = self._unreadable.get(path, usual if value is paths.ABSENT else value)
        return Input(path, shape, value, self._with_held(shape, self.options(shape, ""), value), self._errors_of(path))

    def _shape(self, path: str) -> Shape | None:
        along = shapes_along(self.model, path)
        if along and len(along) == path.count(".") and get_origin(along[-1].type) is dict:
            inner = get_args(along[-1].type)[1]
            inner = getattr(inner, "__origin__", inner)  # less its bounds
            signed = along[-1].keyed_by_name
            return Shape(along[-1].about, inner, many=False, nullable=True, required=False, signed=signed, entry=True)
        return along[-1] if len(along) > path.count(".") else None

    def _draft(self, prefix: str) -> Draft:
        """A nested model's fields see their own siblings first."""
        inner = paths.read(self.values, prefix.rstrip(".")) if prefix else {}
        return {**self.context, **self.values, **(inner if isinstance(inner, dict) else {})}

    def _decides(self, about: About, prefix: str) -> bool:
        """Whether the viewer plays the piece whose choice this field is."""
        piece = self.view.peek(self._draft(prefix).get(about.decided_by), Sheet)
        return self.view.caller.is_gm or bool(piece and piece.controlled_by(self.view.caller))

    def _errors_of(self, path: str) -> list[str]:
        return [text for blamed, texts in self.errors.items() if _within(blamed, path) for text in texts]

    def _pieces(self, about: About, actor: str | None) -> list[Option]:
        """What a param with no `choices` offers: the caller's pieces in play to act with, or the others to aim at."""
        assert about.refers_to
        known = sorted(self.view.known(about.refers_to), key=lambda piece: name_order(piece.name))
        known = [each for each in known if not is_archived(each)]
        playing = without_spares(known)
        if about.acts:
            return listed(piece for piece in (playing or known) if piece.controlled_by(self.view.caller))
        acting = next((piece for piece in known if piece.id == actor), None)
        others = [each for each in playing if each is not acting] or [each for each in known if each is not acting]
        if acting:  # the other side comes first
            others.sort(key=lambda piece: _of_the_party(piece) == _of_the_party(acting))
        return listed(others)


def as_typed(value: Any) -> str:
    return "" if value is None else decimal(value) if isinstance(value, float) else str(value)


def messages_of(problem: Problem) -> list[str]:
    """Without the field names that the API puts in front."""
    return [text for texts in problem.errors.values() for text in texts] or [problem.detail]


def _of_the_party(piece: Sheet) -> bool:
    return piece.for_a_player if isinstance(piece, CharacterSheet) else bool(piece.owner)


def _within(path: str, parent: str) -> bool:
    return path == parent or path.startswith(f"{parent}.")


def _parse(shape: Shape, texts: list[str]) -> Any:
    if shape.type is bool:
        return bool(texts)
    if shape.many:
        return [_parse(replace(shape, many=False), [text]) for text in texts]
    if not texts or (shape.entry and not texts[0].strip()):
        return paths.ABSENT
    if shape.nullable and not texts[0].strip():
        return None
    if shape.type in (int, float) or (get_origin(shape.type) is Literal and isinstance(get_args(shape.type)[0], int)):
        return typed.number(texts[0], whole=shape.type is not float)
    return texts[0].replace("\r\n", "\n").replace("\x00", "\ufffd")  # as a browser shows a pasted NUL
