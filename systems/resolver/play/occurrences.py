"""What a table's own rules are told of: a roll that is prepared or has settled, and a moment that comes."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.values.audience import EVERYONE, Audience
from systems.resolver.values.words import Word

ROLL, ROUND_STARTS = "roll", "round"


class Fact(Word, code="resolver.Fact"):
    """A number that comes with an occurrence, and that a trigger's formulas can name."""

    TOTAL = "total", _("Total")
    DAY = "day", _("Day")
    ROUND = "round", _("Round")
    CHANGE = "change", _("Change")


class Modifier(NamedTuple):
    """What one of the table's own rules adds to a roll. The log shows it under the rule's name."""

    name: str
    amount: int


@dataclass(frozen=True, eq=False)
class Occurrence:
    on: str
    """`roll`, or the id of a moment."""
    subject: Sheet | None = None
    """Who rolled, or what the moment is of."""
    roll: str = ""
    outcome: str = ""
    target: Sheet | None = None
    traits: Sequence[Word | str] = ()
    facts: Mapping[str, int] = field(default_factory=dict)
    """By `Fact`, or by a name that the roll gives."""
    among: Collection[str] | None = None
    """The ids of the only characters whom a moment concerns."""
    gauge: str = ""
    seen_by: Audience = EVERYONE
