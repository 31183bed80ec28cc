"""Explanations: stored as a code plus values, and worded on display in the reader's language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.values.audience import EVERYONE, Audience, Person
from systems.resolver.values.fields import Model
from systems.resolver.values.words import OwnWord, Text, Tone, Word

_MESSAGES: dict[str, Message] = {}

Place: TypeAlias = Literal[
    "told", "summary", "dice", "outcome", "blow", "miss", "standing", "reason", "aside", "working", "quiet"
]
"""Where a line goes on its card in the log. docs/resolver.md says what each does."""


@dataclass(frozen=True)
class Message:
    """One whole sentence with `{placeholders}`. Its code is stored data: never rename it.

    For a plural, `text` is `lambda n: ngettext(...)`, and is given the line's value that `counts` names.
    """

    code: str
    text: Text | Callable[[int], str] = field(compare=False)
    formerly: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """For placeholders that it has gained since a release: their values in the entries that were logged before."""
    counts: str = field(default="count", compare=False, kw_only=True)
    """The placeholder, a number or a die, that a plural agrees with."""
    sentences: Mapping[Word, Text] = field(default_factory=dict, compare=False, kw_only=True)
    """Each is used in place of `text` when its word is one of the line's values: "{name} fails."."""
    place: Place | None = field(default=None, compare=False, kw_only=True)
    """Left out, it is guessed from the line's values."""
    brief: Text = field(default="", compare=False, kw_only=True)
    """What the card shows in place of the sentence. `{who}` is its `name`, unless that goes without saying."""
    tone: Tone = field(default="", compare=False, kw_only=True)
    """For an outcome that has no word with a tone among its values."""
    final: bool = field(default=False, compare=False, kw_only=True)
    """On a card, it neither replaces a line nor is replaced, and its tone comes before the others'."""
    overturns: bool = field(default=False, compare=False, kw_only=True)
    """It reverses the roll, so the outcomes of the card's earlier entries are no longer shown."""
    rerolls: bool = field(default=False, compare=False, kw_only=True)
    """The next line of dice replaces its subject's earlier ones, even within one entry."""
    topic: str = field(default="", compare=False, kw_only=True)
    """Of a card's lines with the same topic and `name`, only the last is shown, even if they are `final`."""
    retold_by: Message | None = field(default=None, compare=False, kw_only=True)
    """An outcome that holds this message gives way to a later line of that one whose `name` is its `target`."""

    def __post_init__(self) -> None:
        if _MESSAGES.setdefault(self.code, self) is not self:
            raise ValueError(f"two messages have the code {self.code}")

    def __call__(self, **values: Any) -> Line:
        """Values: text, numbers, words, sheets, people, sums, faces, other lines, or lists of these."""
        return Line(self.code, {name: encode(value) for name, value in values.items()}, _knowing(values.values()))


def message_for(code: str) -> Message | None:
    return _MESSAGES.get(code)


@dataclass(frozen=True)
class Line:
    code: str
    values: dict[str, Any]
    audience: Audience = field(default=EVERYONE)
    """Never wider than those who know of every piece that it names."""


Mark: TypeAlias = Literal["", "counts", "double", "spent", "special"]


FATE = 0
"""The `sides` of a Fate die's face, whose value is −1, 0 or 1."""


class Phrase(list[Any]):
    """Values that a line shows one after another, with no commas."""


class Face(NamedTuple):
    """A die as a line shows it: `counts` and `double` stand out, `spent` fades, `special` has its own colour."""

    sides: int
    value: int
    mark: Mark = ""


class Term(Model):
    label: Any
    value: int


class Sum(Model):
    """A total whose terms keep their labels: "Perception 40 + Tracking 15 = 55"."""

    terms: list[Term] = []

    @classmethod
    def of(cls, value: int, label: Word | str) -> Self:
        return cls(terms=[Term(label=encode(label), value=value)])

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)

    def plus(self, value: int, label: Word | Phrase | str) -> Self:
        return type(self)(terms=[*self.terms, Term(label=encode(label), value=value)]) if value else self

    def plus_each(self, terms: Iterable[tuple[str, int]]) -> Self:
        """Each is a name and an amount, as a table's modifiers are."""
        total = self
        for name, amount in terms:
            total = total.plus(amount, name)
        return total

    def halved(self, label: Word | str) -> Self:
        return self.plus(self.total // 2 - self.total, label)


def encode(value: Any) -> Any:
    match value:
        case Word():
            return {"word": value.code}
        case OwnWord():
            return {"label": value.label, "tone": value.tone}
        case Sheet() | Person():
            return {"name": value.name}
        case Sum():
            return {"terms": [[term.label, term.value] for term in value.terms]}
        case Face():
            return {"face": list(value)}
        case Line():
            return {"code": value.code, "values": value.values}
        case Phrase():
            return {"phrase": [encode(item) for item in value]}
        case list() | tuple():
            return [encode(item) for item in value]
        case str() | int() | float() | None:
            return value
    raise TypeError(f"a line cannot hold {type(value).__name__}")


def _knowing(values: Iterable[Any]) -> Audience:
    audience = EVERYONE
    for value in values:
        if isinstance(value, Sheet):
            audience &= value.known_to()
        elif isinstance(value, Line):
            audience &= value.audience
        elif isinstance(value, list):
            audience &= _knowing(value)
    return audience
