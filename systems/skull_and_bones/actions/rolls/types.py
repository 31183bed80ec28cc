"""The rolls on which a table can hang its own modifiers and triggers."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import RollType, Text, Word
from systems.skull_and_bones.rules.combat.damage import AttackOutcome
from systems.skull_and_bones.rules.opposition import Winner
from systems.skull_and_bones.rules.rolls.successes import Outcome
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver


def _roll(key: str, label: Text = "", outcomes: Iterable[Word] = Outcome, **how: Any) -> RollType:
    return resolver.roll(
        key, label, by=Character, outcomes=outcomes, unit=pgettext_lazy("skull_and_bones", "dice"), **how
    )


TEST = _roll("test")
RETRY = _roll("retry")
OPPOSITION = _roll("opposed", outcomes=Winner, declared_with=["declare"])
"""Both its sides, and whoever resists a power."""
SINGLE_ATTACK = _roll("attack", _("Attack outside the rounds"), AttackOutcome)
"""And the blow of a target who strikes back."""
ROUND_ATTACK = _roll("orders", _("Attack in a round of a fight"), AttackOutcome, tried_as="attack")
DEFENCE = _roll("respond", pgettext_lazy("skull_and_bones", "Defence"), declared_with=["brace"])
"""In a round or outside one. It succeeds if no blow that it meets wounds, as does an `EFFORT`."""
EFFORT = _roll("effort", _("Moving or reloading under attack"), declared_with=["orders"])
POWER = _roll("cast", declared_with=["orders"])
FIRST_AID = _roll("first_aid")
REPAIR = _roll("repair")
LANDING = _roll("fall")
"""It succeeds if the fall does no damage."""
FIRST_NIGHT = _roll("deprive", _("First sleepless night"))
