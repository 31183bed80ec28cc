"""What the system's dialogs share."""

from collections.abc import Callable, Sequence
from typing import Any

from systems.resolver import Draft, Option, View


def first_of(choices: Callable[[View[Any], Draft], Sequence[Option]]) -> Callable[[View[Any], Draft], Any]:
    """For `suggest`: an optional param opens on its first choice, rather than on none."""
    return lambda view, draft: next((option.value for option in choices(view, draft)), None)
