"""The rolls on which a table can hang its own modifiers and triggers."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from systems.chill.rules.opposition import Winner
from systems.chill.rules.rolls import Degree
from systems.chill.sheets.character import Character
from systems.chill.system import resolver
from systems.resolver import RollType, Word


def _roll(key: str, outcomes: Iterable[Word] = Degree) -> RollType:
    return resolver.roll(key, by=Character, outcomes=outcomes, unit=_("points of target number"))


TEST = _roll("test")
OPPOSED = _roll("opposed", Winner)
ATTACK = _roll("attack")
DEFENCE = _roll("defend")
"""The answer to an attack, or to a simultaneous action."""
RESOLVE = _roll("resolve")
SURPRISE = _roll("surprise")
REACTION = _roll("react")
FIRST_AID = _roll("first_aid")
DISCIPLINE = _roll("use_discipline")

NOT_ACTIONS = (RESOLVE, SURPRISE, REACTION)
"""A failed reaction does not lower these."""
