"""Thirst, hunger, sleeplessness and suffocation. First aid does nothing for them while they last."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Word
from systems.skull_and_bones.options import Difficulty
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


PRIVATIONS = {
    PrivationType.THIRST: PrivationRate(grace=24, interval=12),  # hours
    PrivationType.HUNGER: PrivationRate(grace=48, interval=24),  # hours
    PrivationType.SLEEPLESSNESS: PrivationRate(grace=0, interval=1),  # nights: the GM says which were too short
    PrivationType.SUFFOCATION: PrivationRate(grace=60, interval=15),  # seconds
}

FIRST_NIGHT_ATTRIBUTE = Attribute.REACTIVE
FIRST_NIGHT_DIFFICULTY = Difficulty.AVERAGE
"""Of the test that cancels the first sleepless night's damage. The difficulty is our ruling."""
FIRST_NIGHT_DAMAGE = PRIVATIONS[PrivationType.SLEEPLESSNESS].damage

POINTS_ON_RELIEF = 1
"""Regained on drinking, eating or breathing again."""
TREATABLE_AFTER_RELIEF = (PrivationType.SUFFOCATION,)
"""First aid can then give back one more."""
SHORTEST_SLEEP_HOURS = 3
POINTS_FOR_SHORTEST_SLEEP = 1
POINTS_PER_FURTHER_HOUR = 1


def is_first_night(privation: PrivationType, elapsed: int) -> bool:
    """Whether more of this privation starts with the night that a test can cancel."""
    return privation is PrivationType.SLEEPLESSNESS and not elapsed


def privation_damage(privation: PrivationType, elapsed: int, duration: int) -> int:
    """The damage of `duration` more, after `elapsed`. That of the first sleepless night is left to its test."""
    rate = PRIVATIONS[privation]
    before, after = (max(0, time - rate.grace) // rate.interval for time in (elapsed, elapsed + duration))
    return (after - before - is_first_night(privation, elapsed)) * rate.damage


def regained_by_sleep(hours: int) -> int:
    """The most points lost to sleeplessness that come back. With none, the sleep was too short to count."""
    if hours < SHORTEST_SLEEP_HOURS:
        return 0
    return POINTS_FOR_SHORTEST_SLEEP + (hours - SHORTEST_SLEEP_HOURS) * POINTS_PER_FURTHER_HOUR
