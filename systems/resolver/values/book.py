"""A book's figures. They stay as data beside the rules that read them, and a table can change each one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from django.utils.translation import gettext_lazy as _
from pydantic import AfterValidator, ConfigDict, create_model, model_validator

from systems.resolver.values.fields import LongText, Model, field
from systems.resolver.values.words import Text, Word

T = TypeVar("T")
H = TypeVar("H", bound="HouseRules")
Check = Callable[[Any], None]


class Part(NamedTuple):
    """A row or a column of one of the book's tables. A bound that is left out is the table's."""

    label: Text
    least: float | None = None
    most: float | None = None
    key: str = ""
    """Its name in the options, for a row whose own key would not make one, such as a range."""


class _Figures(Model):
    model_config = ConfigDict(frozen=True)


@dataclass(frozen=True, eq=False)
class BookFigure(Generic[T]):
    """`options[figure]` is its value at one table."""

    chapter: str
    key: str
    default: T
    read: Callable[[Any], T]
    """From what the options hold."""


class HouseRules(Model):
    """The options of a system that has a `Book`. Its resolver adds the figures, as the field `book`."""

    complete: ClassVar[dict[type, Any]] = {}

    def __getitem__(self, figure: BookFigure[T]) -> T:
        book = self.__dict__.get("book")
        return figure.default if book is None else figure.read(getattr(getattr(book, figure.chapter), figure.key))

    def __reduce__(self) -> tuple[Any, ...]:
        """The class that has `book` is made at start, so another process cannot import it by name."""
        declared = next((base for base, made in self.complete.items() if made is type(self)), type(self))
        return _unpickled, (declared, self.model_dump(mode="json", exclude_unset=True))


def _unpickled(declared: type[HouseRules], values: dict[str, Any]) -> Any:
    return HouseRules.complete.get(declared, declared).model_validate(values)


def given_or(params: Model, name: str, usual: int) -> int:
    """A param whose default is one of the book's figures. Left out, it is set to the table's."""
    if name not in params.model_fields_set:
        setattr(params, name, usual)
    value: int = getattr(params, name)
    return value


class BookChapter:
    """Keys are stored data: never rename one."""

    def __init__(self, key: str, title: Text) -> None:
        self.key, self.title = key, title
        self.fields: dict[str, Any] = {}

    def figure(
        self,
        key: str,
        default: T,
        label: Text,
        least: float = 0,
        most: float = 100,
        *,
        parts: Mapping[Any, Part | Text] | None = None,
        help: Text = "",
        ruling: bool = False,
    ) -> BookFigure[T]:
        """Declares a number or a word, or a table of them: mappings, tuples and dataclasses, at any depth.

        `parts` labels the table's rows and columns, by key, place or attribute. A key that is a `Word` has its own
        label. What has no label, or is `None`, cannot be changed.
        """
        parts = {name: each if isinstance(each, Part) else Part(each) for name, each in (parts or {}).items()}
        cell = _cell(f"{self.key}_{key}", default, Part(label, least, most), parts)
        if cell is None:
            raise ValueError(f"{self.key}.{key} has nothing to change")
        self._add(key, cell.field(help=help, ruling=ruling))
        return BookFigure(self.key, key, default, lru_cache(64)(cell.value) if cell.inner else _itself)

    def listing(
        self,
        key: str,
        default: T,
        label: Text,
        *,
        read: Callable[[str], T],
        write: Callable[[T], str],
        help: Text,
        ruling: bool = False,
    ) -> BookFigure[T]:
        """Declares a list, such as the skills, which a table writes as text, one item a line. Blank is the book's.

        `read` raises `ValueError`, with words for the GM. It must give the same whatever the reader's language.
        """

        @lru_cache(64)
        def value(text: str) -> T:
            return read(text) if text.strip() else default

        def readable(text: str) -> str:
            return "" if value(text) == default else text

        declared = field("", label, help=help, ruling=ruling, lines=12, blank_is=lambda: write(default))
        self._add(key, (Annotated[LongText, AfterValidator(readable)], declared))
        return BookFigure(self.key, key, default, value)

    def _add(self, key: str, declared: Any) -> None:
        if self.fields.setdefault(key, declared) is not declared:
            raise ValueError(f"{self.key}.{key} is declared twice")


class Book:
    def __init__(self) -> None:
        self._chapters: list[BookChapter] = []
        self._checks: list[Check] = []

    def chapter(self, key: str, title: Text) -> BookChapter:
        self._chapters.append(BookChapter(key, title))
        return self._chapters[-1]

    def check(self, check: Check) -> Check:
        """Declares a function of the options that raises `ValueError` if figures do not fit together."""
        self._checks.append(check)
        return check

    def added_to(self, options: type[H]) -> type[H]:
        """Call it once every figure is declared."""

        def fit_together(values: H) -> H:
            for check in self._checks if "book" in values.model_fields_set else ():
                check(values)
            return values

        chapters = {each.key: _nested(_model(each.key, each.fields), each.title) for each in self._chapters}
        book = _nested(_model("book", chapters), _("The book's figures"), help=_("By chapter."))
        validators: Any = {"fit_together": model_validator(mode="after")(fit_together)}
        made = create_model(options.__name__, __base__=options, __validators__=validators, book=book)
        HouseRules.complete[options] = made
        return made


@dataclass(frozen=True)
class _Cell:
    """A value of the book, and the field that stands for it."""

    default: Any
    part: Part
    model: Any = None
    inner: Mapping[Any, tuple[str, _Cell]] | None = None

    def field(self, **traits: Any) -> Any:
        if self.model:
            return _nested(self.model, self.part.label, **traits)
        bounds: Any = {} if isinstance(self.default, Word | bool) else {"ge": self.part.least, "le": self.part.most}
        return type(self.default), field(self.default, self.part.label, **bounds, **traits)

    def value(self, stored: Any) -> Any:
        if not self.inner:
            return stored
        return _with(self.default, {at: cell.value(getattr(stored, name)) for at, (name, cell) in self.inner.items()})


def _cell(name: str, default: Any, part: Part, parts: Mapping[Any, Any]) -> _Cell | None:
    if isinstance(default, int | float | Word):
        if not isinstance(default, Word | bool) and not (part.least or 0) <= default <= (part.most or 0):
            raise ValueError(f"{name} is out of its own bounds")
        return _Cell(default, part)
    inner = {}
    for at, value in _items(default):
        if own := parts.get(at) or (Part(at.label) if isinstance(at, Word) else None):
            least, most = (mine if mine is not None else outer for mine, outer in zip(own[1:3], part[1:3], strict=True))
            key = own.key or (str(at) if isinstance(at, str) else f"at_{at}")
            if cell := _cell(f"{name}_{key}", value, Part(own.label, least, most), parts):
                inner[at] = key, cell
    model = _model(name, {key: cell.field() for key, cell in inner.values()})
    return _Cell(default, part, model, inner) if inner else None


def _items(table: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(table, Mapping):
        yield from table.items()
    elif isinstance(table, tuple):
        yield from zip(getattr(table, "_fields", range(len(table))), table, strict=True)
    elif is_dataclass(table):
        yield from ((each.name, getattr(table, each.name)) for each in fields(table))


def _with(table: Any, values: dict[Any, Any]) -> Any:
    if isinstance(table, Mapping):
        return {**table, **values}
    if hasattr(table, "_replace"):
        return table._replace(**values)
    if isinstance(table, tuple):
        return tuple(values.get(place, each) for place, each in enumerate(table))
    return replace(table, **values)


def _model(name: str, declared: Mapping[str, Any]) -> Any:
    return create_model(name.title().replace("_", ""), __base__=_Figures, **declared)


def _nested(model: Any, label: Text, **traits: Any) -> Any:
    """The default is one frozen instance, so that a table pays only for the figures that it has changed."""
    return model, field(model.model_construct(), label, **traits)


def _itself(value: T) -> T:
    return value
