"""One number, die, word or yes-or-no, as people type it. Each reader raises `ValueError`, with its reason."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, get_args, get_origin

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from pydantic import BaseModel

from systems.resolver import Text, Word, fold
from systems.resolver.values.fields import Shape, shapes

NOTHING = "—"
DASHES = (NOTHING, "–", "-")
YES = ("oui", "o", "yes", "y", "vrai", "true", "x", "1", "1.0", "1,0", "✓", "✔")
NO = ("non", "n", "no", "faux", "false", "0", "0.0", "0,0", *DASHES)
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,3}(?: [0-9]{3}){1,4}|[0-9]{1,15})(?:[.,]([0-9]+))?(?: ?%)?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?e\+[0-9]{1,2}")
_DIE = re.compile(r"(?:1?d)?([0-9]{1,4})(?:[.,]0{1,2})?")


def shortened(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:60]}…"


def in_every_language(label: Text) -> list[str]:
    """The reader's comes first."""
    found = [str(label)]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.append(str(label))
    return found


def number(text: str, *, whole: bool = True) -> int | float:
    plain = fold(text).replace("−", "-").replace("–", "-")
    if _SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain.replace(',', '.')):.12f}"
    found = _NUMBER.fullmatch(plain)
    if found is None:
        raise ValueError(_("“{text}” is not a number.").format(text=shortened(text)))
    units, decimals = found[1] + found[2].replace(" ", ""), found[3] or ""
    if len(decimals) == 3 and len(found[2]) <= 3 and int(units):
        why = _("“{text}” could be thousands or decimals. Write it with no point or comma.")
        raise ValueError(why.format(text=text))
    if not decimals.strip("0"):
        return int(units)
    if whole:
        raise ValueError(_("“{text}” is not a whole number.").format(text=shortened(text)))
    return float(f"{units}.{decimals}")


def die(text: str) -> str:
    """`d8`, `D8` and `8` are all d8. A step die may be a sum: `d12+d2`."""
    parts = [_DIE.fullmatch(part) for part in fold(text).replace(" ", "").split("+")]
    if not all(parts):
        raise ValueError(_("“{text}” is not a die, such as d8.").format(text=shortened(text)))
    return "+".join(f"d{int(part[1])}" for part in parts if part)


def yes_or_no(text: str) -> bool:
    if fold(text) not in (*YES, *NO):
        raise ValueError(_("“{text}” is neither yes nor no.").format(text=shortened(text)))
    return fold(text) in YES


@dataclass(eq=False)
class Slot:
    """A declared field, under a table's house rules."""

    key: str
    shape: Shape
    default: Any
    options: Any
    sides: bool = False
    """It is a number that stands for a die."""

    @cached_property
    def inner(self) -> dict[str, Slot]:
        """The fields of its model."""
        return slots_of(self.shape.model, self.options) if self.shape.model else {}

    @property
    def is_mapping(self) -> bool:
        return get_origin(self.shape.type) is dict

    @property
    def is_die(self) -> bool:
        usual = self.default if isinstance(self.default, str) and not self.shape.about.formula else ""
        return self.sides or (usual.startswith("d") and bool(_DIE.fullmatch(usual)))

    @property
    def is_number(self) -> bool:
        return self.shape.type in (int, float)

    @property
    def is_text(self) -> bool:
        return self.shape.type is str and not self.is_die

    @cached_property
    def labels(self) -> Mapping[str, Text]:
        """By key, the words that it may hold or, for a mapping, be keyed by."""
        kind = get_args(self.shape.type)[0] if self.is_mapping else self.shape.type
        words: Iterable[Word] = kind if isinstance(kind, type) and issubclass(kind, Word) else self.shape.about.words
        labels = {word.value: word.label for word in words} | dict(self.shape.about.labels or {})
        return {str(key): label for key, label in labels.items()}

    @cached_property
    def keys(self) -> dict[str, str]:
        """By each folded spelling of a word. A label in the reader's language wins."""
        spelled = {key: in_every_language(label) for key, label in reversed(list(self.labels.items()))}
        others = {fold(name): key for key, names in spelled.items() for name in (key, *names)}
        return others | {fold(names[0]): key for key, names in spelled.items()}

    def word(self, text: str) -> str:
        if fold(text) not in self.keys:
            known = ", ".join(map(str, self.labels.values()))
            raise ValueError(_("“{text}” is not one of: {known}.").format(text=shortened(text), known=known))
        return self.keys[fold(text)]

    def read(self, text: str) -> Any:
        if self.shape.type is bool:
            return yes_or_no(text)
        if self.is_die:
            return number(die(text)[1:]) if self.sides else die(text)
        if self.is_number:
            return number(text, whole=self.shape.type is int)
        if self.shape.is_word:
            return self.word(text)
        return self.keys.get(fold(text), text) if self.labels else text

    def write(self, value: Any) -> str:
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        return f"d{value}" if self.sides else str(self.labels.get(value, value))


def _with_own_words(shape: Shape, options: Any) -> Shape:
    """Its label stays as declared, so that a file means the same at every table."""
    return replace(shape, about=replace(shape.about, labels=shape.under(lambda: options).about.labels))


def slots_of(model: type[BaseModel], options: Any) -> dict[str, Slot]:
    """Those that can be typed. A picture or a link is an id, which means nothing to people or to another table."""
    return {
        key: Slot(key, _with_own_words(shape, options), model.model_fields[key].default, options)
        for key, shape in shapes(model).items()
        if not (shape.about.picture or shape.about.refers_to)
    }
