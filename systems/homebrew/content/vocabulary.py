"""The names in our starting games. Their formulas are written in English, and follow when the names are translated."""

from collections.abc import Callable
from typing import Any

from django.utils import translation
from django.utils.translation import pgettext_lazy
from pydantic_core import to_jsonable_python

from systems.homebrew.actions.drafts import whole
from systems.homebrew.rules.renaming import LISTS, Row, follow_names, rename_figures, rename_gauge
from systems.resolver import Text, fold

HEALTH = pgettext_lazy("own game", "Health")
LUCK = pgettext_lazy("own game", "Luck")
GAUGES: dict[str, tuple[Text, int]] = {"Health": (HEALTH, 10), "Luck": (LUCK, 3)}
"""By English name: each gauge's name, and where it starts."""
_BUILT_IN = {"modifier": pgettext_lazy("own game", "modifier"), "margin": pgettext_lazy("own game", "margin")}


def in_readers_language(build: Callable[[], Row]) -> Row:
    """`build` gives a definition whose names are translated as it runs. Returns it as a draft of a new game."""
    with translation.override("en"):
        english = _plain(build())
    draft = whole(_plain(build()))
    for row, same in _paired(draft, english):
        row["named"] = same["name"]
    follow_names(draft)
    rename_figures(draft, {fold(key): str(name) for key, name in _BUILT_IN.items()})
    for key, (name, _start) in GAUGES.items():
        rename_gauge(draft, key, str(name))
    return draft


def _plain(definition: Row) -> Any:
    return to_jsonable_python(definition, fallback=str)


def _paired(one: Row, other: Row) -> list[tuple[Row, Row]]:
    pairs = [pair for key in LISTS for pair in zip(one.get(key, []), other.get(key, []), strict=True)]
    return [*pairs, *(inner for pair in pairs for inner in _paired(*pair))]
