"""Life points, and what losing them does: knock-out tests, serious wounds, dying, and death outright."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import HARM, MOST_STEPS
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.traits import Attribute
from systems.resolver import Part, Word


class RisingTest(NamedTuple):
    """An Endurance test that is made again each round, and gets harder."""

    first: int
    per_round: int

    def after(self, last: int) -> int:
        """The next difficulty, given the last one, which is 0 before the first test."""
        return last + self.per_round if last else self.first


LIFE_POINT_ATTRIBUTES = (Attribute.VITALITY, Attribute.WILLPOWER)

_RISING = {"first": Part(_("first difficulty"), 1), "per_round": Part(_("added each round"))}
KNOCK_OUT_TEST = HARM.figure("knock_out", RisingTest(first=7, per_round=4), _("Knock-out test"), parts=_RISING)
DYING_TEST = HARM.figure("dying", RisingTest(first=3, per_round=4), _("Dying test"), parts=_RISING)

SERIOUS_SHARE_OF_LIFE = HARM.figure("serious", 50, _("Serious wounds, in percent of life points"), 1, 100)
SERIOUS_WOUND_PENALTY = HARM.figure(
    "wound_penalty", 2, _("Steps that serious wounds take off attributes"), 0, MOST_STEPS
)
FATAL_SHARE_OF_LIFE = HARM.figure("fatal", 200, _("Wounds that kill outright, in percent of life points"), 100, 1000)


class Condition(Word, code="cortex.Condition"):
    """What anyone can tell by looking, from best to worst."""

    UNHURT = "unhurt", pgettext_lazy("cortex", "Unhurt")
    HURT = "hurt", pgettext_lazy("cortex", "Hurt"), "mixed"
    SERIOUSLY_WOUNDED = "seriously_wounded", pgettext_lazy("cortex", "Seriously wounded"), "bad"
    UNCONSCIOUS = "unconscious", pgettext_lazy("cortex", "Knocked out"), "bad"
    DYING = "dying", pgettext_lazy("cortex", "Dying"), "awful"
    DEAD = "dead", pgettext_lazy("cortex", "Dead"), "awful"


def life_points(dice: Iterable[StepDie], adjustment: int) -> int:
    """The sizes of the dice of `LIFE_POINT_ATTRIBUTES`, added up with the sheet's own adjustment."""
    return max(1, sum(die.size for die in dice) + adjustment)


def is_overwhelmed(stun: int, wounds: int, life: int) -> bool:
    """Whether stun and wounds together are above the life points, which calls for `KNOCK_OUT_TEST`."""
    return stun + wounds > life


def serious_wounds(life: int, options: Options) -> int:
    """The fewest wounds that are serious."""
    return ceil(life * options[SERIOUS_SHARE_OF_LIFE] / 100)


def wound_penalty(wounds: int, life: int, options: Options, *, painkiller: bool) -> int:
    """The steps that every attribute loses."""
    return options[SERIOUS_WOUND_PENALTY] if wounds >= serious_wounds(life, options) and not painkiller else 0


def is_out_of_life(wounds: int, life: int) -> bool:
    """Whether no life point is left, which calls for `DYING_TEST`."""
    return wounds >= life


def fatal_wounds(life: int, options: Options) -> int:
    """The fewest wounds that kill outright."""
    return ceil(life * options[FATAL_SHARE_OF_LIFE] / 100)
