"""Params that name pieces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, Unpack

from django.utils.translation import gettext as _
from pydantic import BaseModel

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.values.fields import About, Traits, field, shapes
from systems.resolver.values.refusals import Invalid
from systems.resolver.values.words import Text

MAX_REPEATS = 20
"""A rule may give a meaning to a piece that is listed twice, or overlook it. The log keeps the list as it was sent."""


def actor(kind: type[Sheet], label: Text, default: Any = ...) -> Any:
    """A param naming the piece that acts: the caller's own, or any for the GM."""
    return field(default, label, refers_to=kind, acts=True, public=True)


def piece(kind: type[Sheet], label: Text, default: Any = ..., **traits: Unpack[Traits]) -> Any:
    """A param naming a piece, or several, that the caller can see."""
    traits.update({"refers_to": kind, "public": True})
    return field(default, label, **traits)


class Reference(NamedTuple):
    path: str
    id: str
    about: About


def references(params: BaseModel, prefix: str = "") -> Iterator[Reference]:
    """Every piece that the params name, at any depth."""
    for name, shape in shapes(type(params)).items():
        value = getattr(params, name)
        for item in value if isinstance(value, list | dict) else [value]:
            if isinstance(item, BaseModel):
                yield from references(item, f"{prefix}{name}.")
            elif item is not None and shape.about.refers_to:
                yield Reference(prefix + name, item, shape.about)


def check_repeats(params: BaseModel) -> None:
    for (path, _piece), times in Counter((each.path, each.id) for each in references(params)).items():
        if times > MAX_REPEATS:
            raise Invalid(_("This names the same piece more than {limit} times.").format(limit=MAX_REPEATS), field=path)
