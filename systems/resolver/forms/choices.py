"""The usual ways to fill a field's `chips`, `choices` and `suggest`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from systems.resolver.pieces.sheets import Head, Sheet
from systems.resolver.play.view import View
from systems.resolver.values.audience import Person
from systems.resolver.values.fields import Draft, Option
from systems.resolver.values.words import name_order


def number_chips(*numbers: int) -> list[Option]:
    return [Option(number, str(number)) for number in numbers]


def listed(things: Iterable[Sheet | Head | Person]) -> list[Option]:
    """In the order given."""
    return [Option(each.id, each.name) for each in things]


def by_name(sheets: Iterable[Sheet]) -> list[Option]:
    return listed(sorted(sheets, key=lambda each: name_order(each.name)))


def first_of(choices: Callable[[View[Any], Draft], Sequence[Option]]) -> Callable[[View[Any], Draft], Any]:
    """For `suggest`: an optional param opens on its first choice, rather than on none."""
    return lambda view, draft: next((option.value for option in choices(view, draft)), None)
