"""The params and results that several chapters share."""

from typing import Any

from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Model, Text, actor, field
from systems.siege.rules.rolls import Outcome
from systems.siege.sheets.armies.forces import MOST_UNITS, Unit
from systems.siege.sheets.armies.hero import Hero

LARGEST_MODIFIER = 20


def modifier_field(*, more: bool = True) -> Any:
    """The param for what the table agrees to add to a roll."""
    return field(0, pgettext_lazy("siege", "Modifier"), ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER, more=more, term=True)


def units_field(label: Text) -> Any:
    """The param that names one side's units."""
    return field(list, label, refers_to=Unit, max_length=MOST_UNITS)


class ActorParams(Model):
    actor: Id = actor(Hero, pgettext_lazy("siege", "Hero"))


class RollResult(Model):
    outcome: Outcome = field(..., public=True)


class AttackResult(RollResult):
    damage: int = field(..., public=True)
