"""The groups of params that many actions share. A dialog shows the fields of a class's last base first."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.dice import MAX_RANK
from systems.cortex.rules.plot_points import MAX_PLOT_POINTS
from systems.cortex.rules.traits import Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import MAX_ROWS
from systems.resolver import Id, Model, Name, actor, field

MAX_ACTIONS = 10


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))


class ActionParams(Model):
    """Who takes an action. In a fight, they may declare the round's count of actions along with the first."""

    actor: Id = actor(Character, _("Character"))
    actions: int = field(0, _("Actions this round"), ge=0, le=MAX_ACTIONS)
    """With 0, as many as were already declared."""


class RollerParams(Model):
    """Who makes a roll that, in a fight, may be one of the round's actions or a mere reaction."""

    actor: Id = actor(Character, _("Character"))
    takes_action: bool = field(False, _("It takes one of this round's actions"))


class TraitParams(Model):
    """The traits of a roll for which no rule sets them."""

    attribute: Attribute = field(..., pgettext_lazy("cortex", "Attribute"))
    skill: Name | None = field(
        None, pgettext_lazy("cortex", "Skill"), none=pgettext_lazy("cortex", "No skill"), names_roll=True
    )
    second_attribute: Attribute | None = field(None, _("Second attribute"), none=_("None, or a skill"), names_roll=True)


class Modifiers(Model):
    """What any roll may add to its traits."""

    assets: list[Name] = field(list, _("Assets that apply"), max_length=MAX_ROWS, more=True)
    complications: list[Name] = field(list, _("Complications that apply"), max_length=MAX_ROWS, more=True)
    plot_points: int = field(0, _("Extra die, at one plot point for each step"), ge=0, le=MAX_PLOT_POINTS)
    skill_steps: int = field(0, _("Steps on the skill"), ge=-MAX_RANK, le=MAX_RANK, more=True, term=True)
    attribute_steps: int = field(0, _("Steps on the attribute"), ge=-MAX_RANK, le=MAX_RANK, more=True, term=True)


UNPREPARED = Modifiers()
"""Those of a throw that no request is for. It takes none of the optional house rules that the request ticks."""


def points_field(default: Any = 1, **traits: Any) -> Any:
    """A number of plot points to spend or to give."""
    return field(default, pgettext_lazy("cortex", "Plot points"), ge=1, le=MAX_PLOT_POINTS, **traits)
