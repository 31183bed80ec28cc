"""What someone is asked to decide, and the ways to answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_lazy as _

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.lines import Line
from systems.resolver.values.audience import Person
from systems.resolver.values.words import Text


@dataclass(frozen=True)
class Choice:
    """One way to answer a decision. Its label says what it would do."""

    label: Line
    action: str
    params: Mapping[str, Any] = field(default_factory=dict)
    dialog: bool = False
    """It opens the action's form, starting from these params, instead of acting at once."""


@dataclass(frozen=True)
class Decision:
    key: str
    """Tells it from the other decisions on the same piece."""
    by: Sheet | None
    """The piece whose player decides, or None for the GM. The GM can always answer in their place."""
    prompt: Line
    choices: Sequence[Choice]
    decline: Text = field(default_factory=lambda: _("Keep"))
    """The label of declining. With an empty one it is not offered, though `keep` still does it."""
    essential: bool = False
    """Never passed over by an NPC's habit of keeping. Nor does it lapse, unless its roll `waits_on` a character."""
    unlikely: bool = False
    """The rules allow it, but hardly anyone would: the API waits for it, and the pages pass it over."""
    fleeting: bool = False
    """Though `essential`, it lapses when the turn or time passes."""
    parallel: bool = False
    """Declining it leaves the roll's other such decisions open, so a crowd's are not listed again after each."""

    def open_to(self, person: Person) -> bool:
        return self.by.controlled_by(person) if self.by else person.is_gm
