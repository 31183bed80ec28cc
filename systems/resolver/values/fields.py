"""One declaration of a field gives its bounds, default, label, form input, schema and visibility."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeAlias, TypedDict, Union, Unpack, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from systems.resolver.values.words import Text, Word

Name: TypeAlias = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
ShortText: TypeAlias = Annotated[str, StringConstraints(max_length=500)]
LongText: TypeAlias = Annotated[str, StringConstraints(max_length=20_000)]
Id: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=64)]

UNNAMED = "?"
"""The default of a row's name. A form for a new row starts blank instead."""

Draft: TypeAlias = Mapping[str, Any]
"""What a form holds so far, by field. Any of it may be missing."""


class Model(BaseModel):
    """The base of every sheet, params, result and options model."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Option(NamedTuple):
    value: Any
    label: Text


class Entry(NamedTuple):
    """`usual` is what the key counts as when it is left out, which its input starts from."""

    usual: Any = None
    chips: Sequence[Option] = ()


class Traits(TypedDict, total=False):
    help: Text
    public: bool
    gm_only: bool
    decided_by: str
    term: bool
    ruling: bool
    more: bool
    names_roll: bool
    formula: bool
    picture: bool
    by_side: bool
    lines: int
    none: Text
    chips: Sequence[Option]
    choices: Callable[[Any, Draft], Sequence[Option]]
    words: Sequence[Word]
    on_paper: Callable[[Any], Text]
    suggest: Callable[[Any, Draft], Any]
    when: Callable[[Any, Draft], bool]
    refers_to: type[Any]
    acts: bool
    or_everyone: bool
    concludes: bool
    blank_is: Callable[[], str]


@dataclass(frozen=True)
class About:
    """What a field declares beyond its type and bounds. `choices`, `suggest` and `when` take a `View` and a `Draft`."""

    label: Text = ""
    help: Text = ""
    public: bool = False
    """Of a param or result: shown to all who see the event, even when it is about an NPC."""
    gm_only: bool = False
    """Only the GM may give or change it."""
    decided_by: str = ""
    """Of a param that is someone else's choice: the param beside it that names their piece. Others may not give it."""
    term: bool = False
    """Of a param such as a difficulty: when the GM asks for the roll with it, it holds however the roll is started."""
    ruling: bool = False
    """Of a house rule: our ruling on a gap, rather than the game's own figure."""
    more: bool = False
    """Folded away under "More options" in a dialog."""
    names_roll: bool = False
    """Though optional, it says which roll this is: a request shows it, and is met only by a roll that has it."""
    formula: bool = False
    """Of text: it is a formula, which a form reads back in words. Its names are those of the form's `actor`."""
    picture: bool = False
    """It holds the id of a picture, which whoever is shown this field may see."""
    by_side: bool = False
    """Of a list of characters: a form offers them in groups, each of which can be ticked whole."""
    lines: int = 1
    """Of text, the height of its input. Of a list of rows, how many a blank printed sheet has room for."""
    none: Text = ""
    """Of an optional choice: what choosing nothing means, such as "Bare hands"."""
    chips: Sequence[Option] = ()
    """Usual values of a number, each a tap away."""
    choices: Callable[[Any, Draft], Sequence[Option]] | None = None
    """What a form offers, given the rest of it. With nothing to offer, the input is left out."""
    words: Sequence[Word] = ()
    """Of text: the words whose key it may hold in place of a name, which logs and paper show by their label.

    Of a list of words: those that have a box on paper, when not all do.
    """
    labels: Mapping[str, Text] | None = None
    """From `reworded`, where a table has its own list: each item's label, by key. It stands in for `words`."""
    on_paper: Callable[[Any], Text] | None = None
    """Of a list of words: what is printed beside a word's box, when its label is not enough."""
    suggest: Callable[[Any, Draft], Any] | None = None
    """The value a form opens with, when that is not the default."""
    entry: Callable[[Any, Draft, str], Entry] | None = None
    """Of a mapping: what a form offers for one of its keys."""
    when: Callable[[Any, Draft], bool] | None = None
    """Whether a form shows it."""
    refers_to: type[Any] | None = None
    """It holds ids (one, a list, or a mapping's keys) of pieces of this kind, which the caller must know of."""
    acts: bool = False
    """The caller must also control those pieces."""
    or_everyone: bool = False
    """Of a list of characters: left empty, the action is for them all, so what waits on any is settled first."""
    concludes: bool = False
    """Of a past roll's `seq`: given, the action is that roll's consequence, and so comes before whatever waits."""
    blank_is: Callable[[], str] | None = None
    """Of text: what it stands for when it is blank. A form starts from that."""
    reworded: Callable[[Any], Mapping[str, Any]] | None = None
    """Given the options, what forms and paper use instead, where it quotes a house rule: `label`, `chips`…"""


def field(
    default: Any = ...,
    label: Text = "",
    *,
    ge: float | None = None,
    le: float | None = None,
    max_length: int | None = None,
    **traits: Unpack[Traits],
) -> Any:
    """Declares a field. `default` is `...` for a required one, and may be a factory such as `list`."""
    about = About(label, **traits)

    def describe(schema: dict[str, Any]) -> None:
        schema.update({key: str(text) for key, text in (("title", label), ("description", about.help)) if text})

    start: dict[str, Any] = {"default_factory" if callable(default) else "default": default}
    info = Field(**start, ge=ge, le=le, max_length=max_length, json_schema_extra=describe)
    info.metadata.append(about)
    return info


@dataclass(frozen=True)
class Shape:
    """A declared field, taken apart for the code that builds forms and words changes."""

    about: About
    type: Any
    """With `None`, `list` and `Annotated` peeled off."""
    many: bool
    nullable: bool
    required: bool
    signed: bool = False
    """It may be negative."""
    entry: bool = False
    """It stands for one key of a mapping, which a blank input leaves out."""

    @property
    def is_word(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Word)

    @property
    def keyed_by_name(self) -> bool:
        """It is a mapping whose keys are words that a table has written."""
        return get_origin(self.type) is dict and get_args(self.type)[0] == Name

    @property
    def model(self) -> Any:
        return self.type if isinstance(self.type, type) and issubclass(self.type, BaseModel) else None

    def under(self, options: Callable[[], Any]) -> Shape:
        """As a table's house rules word it."""
        reworded = self.about.reworded
        return replace(self, about=replace(self.about, **reworded(options()))) if reworded else self

    def label_of(self, value: Any) -> Text | None:
        """Of the word that a field holds the key of."""
        if self.about.labels and value in self.about.labels:
            return self.about.labels[value]
        words = self.type if self.is_word else self.about.words
        return next((word.label for word in words if word == value), None)


_HINTS: dict[tuple[type, str], Mapping[str, Any]] = {}


def add_hint(model: type[BaseModel], name: str, traits: Mapping[str, Any]) -> None:
    """Adds to what a field declares, in this model and in those that inherit the field from it."""
    if name not in model.model_fields:
        raise ValueError(f"{model.__name__} has no field {name}")
    if _HINTS.setdefault((model, name), traits) is not traits:
        raise ValueError(f"{model.__name__}.{name} has two hints")
    shapes.cache_clear()


def _declared(model: Any, name: str) -> About | None:
    return next((item for item in model.model_fields[name].metadata if isinstance(item, About)), None)


def _about(model: type[BaseModel], name: str) -> About:
    declared = _declared(model, name)
    about = declared or About()
    for base in reversed(model.__mro__):
        if (base, name) in _HINTS and _declared(base, name) is declared:
            about = replace(about, **_HINTS[base, name])
    return about


@cache
def shapes(model: type[BaseModel]) -> dict[str, Shape]:
    found = {}
    for name, info in model.model_fields.items():
        inner: Any = info.annotation
        many = nullable = False
        while (origin := get_origin(inner)) in (Annotated, Union, UnionType, list):
            many |= origin is list
            nullable |= NoneType in get_args(inner)
            inner = next(argument for argument in get_args(inner) if argument is not NoneType)
        signed = any(getattr(bound, "ge", 0) < 0 for bound in info.metadata)
        found[name] = Shape(_about(model, name), inner, many, nullable, info.is_required(), signed)
    return found


def shapes_along(model: type[BaseModel], path: str) -> list[Shape]:
    """The field at each step of a dotted path, as far as the path follows declared fields."""
    found: list[Shape] = []
    for name in path.split("."):
        if model is None or name not in shapes(model):
            break
        found.append(shapes(model)[name])
        model = found[-1].model
    return found
