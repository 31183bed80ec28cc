"""Tells dialogs what to offer for a field, from outside the model that declares it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from pydantic import BaseModel

from systems.resolver.play.view import S, View
from systems.resolver.values.fields import Draft, Entry, Option, add_hint


class _Hint(TypedDict, total=False):
    choices: Callable[[View[Any], Draft], Sequence[Option]]
    suggest: Callable[[View[Any], Draft], Any]
    entry: Callable[[View[Any], Draft, str], Entry]
    when: Callable[[View[Any], Draft], bool]
    chips: Sequence[Option]
    reworded: Callable[[Any], Mapping[str, Any]]


def hint(model: type[BaseModel], *names: str, **traits: Unpack[_Hint]) -> None:
    """Gives fields of params, a sheet or the options their `choices`, `suggest`, `when` or `chips`, as `field` would.

    A subclass inherits the hint, unless it declares the field again. A hint of its own adds to the inherited one.
    """
    for name in names:
        add_hint(model, name, traits)


def drafted(view: View[Any], draft: Draft, kind: type[S], param: str = "actor") -> S | None:
    """The piece that a form names so far, if the viewer may read it."""
    return view.find(draft.get(param), kind)
