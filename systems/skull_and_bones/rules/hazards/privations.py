"""Thirst, hunger, sleeplessness and suffocation. First aid does nothing for them while they last."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Word
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.book import HAZARDS
from systems.skull_and_bones.rules.traits import Attribute


class PrivationType(Word, code="skull_and_bones.Want"):
    THIRST = "thirst", pgettext_lazy("skull_and_bones", "Thirst")
    HUNGER = "hunger", pgettext_lazy("skull_and_bones", "Hunger")
    SLEEPLESSNESS = "sleeplessness", pgettext_lazy("skull_and_bones", "Sleeplessness")
    SUFFOCATION = "suffocation", pgettext_lazy("skull_and_bones", "Suffocation")


class PrivationRate(NamedTuple):
    """After `grace`, a character takes `damage` at the end of every `interval`."""

    grace: int
    interval: int
    damage: int = 1


PRIVATIONS = HAZARDS.figure(
    "privations",
    {
        PrivationType.THIRST: PrivationRate(grace=24, interval=12),
        PrivationType.HUNGER: PrivationRate(grace=48, interval=24),
        PrivationType.SLEEPLESSNESS: PrivationRate(grace=0, interval=1),  # the GM says which nights were too short
        PrivationType.SUFFOCATION: PrivationRate(grace=60, interval=15),
    },
    pgettext_lazy("skull_and_bones", "Privation"),
    parts={
        PrivationType.THIRST: _("Thirst, in hours"),
        PrivationType.HUNGER: _("Hunger, in hours"),
        PrivationType.SLEEPLESSNESS: _("Sleeplessness, in nights"),
        PrivationType.SUFFOCATION: _("Suffocation, in seconds"),
        "grace": Part(_("Harmless for"), 0, 1000),
        "interval": Part(_("Then hurts every"), 1, 1000),
        "damage": Part(pgettext_lazy("skull_and_bones", "Damage"), 0, 20),
    },
)

FIRST_NIGHT_ATTRIBUTE = HAZARDS.figure(
    "vigil_attribute", Attribute.REACTIVE, _("Attribute to withstand a first sleepless night")
)
FIRST_NIGHT_DIFFICULTY = HAZARDS.figure(
    "vigil_difficulty", Difficulty.AVERAGE, _("Difficulty of withstanding a first sleepless night"), ruling=True
)

POINTS_ON_RELIEF = HAZARDS.figure("relief", 1, _("Points regained on drinking, eating or breathing again"), 0, 5)
TREATABLE_AFTER_RELIEF = (PrivationType.SUFFOCATION,)
"""First aid can then give back one more."""
SHORTEST_SLEEP_HOURS = HAZARDS.figure("shortest_sleep", 3, _("Hours of sleep that end sleeplessness"), 1, 24)
POINTS_FOR_SHORTEST_SLEEP = HAZARDS.figure(
    "sleep_points", 1, _("Points regained by the sleep that ends sleeplessness"), 1, 20
)
POINTS_PER_FURTHER_HOUR = HAZARDS.figure("further_sleep", 1, _("Points regained for each further hour of sleep"), 0, 20)


def _times_hurt(privation: PrivationType, elapsed: int, options: Options) -> int:
    rate = options[PRIVATIONS][privation]
    return max(0, elapsed - rate.grace) // rate.interval


def has_first_night(privation: PrivationType, elapsed: int, duration: int, options: Options) -> bool:
    """Whether `duration` more, after `elapsed`, holds the first sleepless night that hurts, which a test can cancel."""
    before, after = (_times_hurt(privation, time, options) for time in (elapsed, elapsed + duration))
    return privation is PrivationType.SLEEPLESSNESS and before == 0 < after


def privation_damage(privation: PrivationType, elapsed: int, duration: int, options: Options) -> int:
    """The damage of `duration` more, after `elapsed`. That of the first sleepless night is left to its test."""
    before, after = (_times_hurt(privation, time, options) for time in (elapsed, elapsed + duration))
    times = after - before - has_first_night(privation, elapsed, duration, options)
    return times * options[PRIVATIONS][privation].damage


def regained_by_sleep(hours: int, options: Options) -> int:
    """The most points lost to sleeplessness that come back. With none, the sleep was too short to count."""
    if (further := hours - options[SHORTEST_SLEEP_HOURS]) < 0:
        return 0
    return options[POINTS_FOR_SHORTEST_SLEEP] + further * options[POINTS_PER_FURTHER_HOUR]
