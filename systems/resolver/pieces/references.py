"""Params that name pieces."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, Unpack

from pydantic import BaseModel

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.values.fields import About, Traits, field, shapes
from systems.resolver.values.words import Text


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
