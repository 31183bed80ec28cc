"""The rolls on which a table can hang its own modifiers and triggers."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.arcane.rules.opposition import Verdict
from systems.arcane.rules.rolls.outcomes import Outcome
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import RollType, Word


def _roll(key: str, outcomes: Iterable[Word] = Outcome) -> RollType:
    return resolver.roll(key, by=Character, outcomes=outcomes, unit=_("points of threshold"))


TEST = _roll("test")
OPPOSED = _roll("opposed", Verdict)
ATTACK = _roll("attack")
RIPOSTE = _roll("riposte")
CAST = _roll("cast")
RESISTANCE = _roll("resist")
"""The answer to any attempt, whether it is chosen, given in advance, added later, or rolled by default."""
RESCUE = resolver.roll("rescue", by=Character, outcomes=Outcome, unit=_("points off the threshold to reach"))
