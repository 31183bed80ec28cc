"""The five degrees of a d100 test."""

from functools import cached_property

from django.utils.translation import gettext_lazy as _

from systems.chill.system import Options
from systems.resolver import Face, Word


class Degree(Word, code="chill.Degree"):
    COLOSSAL = "colossal", _("Colossal success"), "great"
    MAJOR = "major", _("Major success"), "good"
    MINOR = "minor", _("Minor success"), "mixed"
    FAILURE = "failure", _("Failure"), "bad"
    FIASCO = "fiasco", _("Fiasco"), "awful"

    @cached_property
    def successes(self) -> int:
        """Levels of success: 3, 2, 1, and none for either way of failing."""
        return max(0, Degree.FAILURE.rank - self.rank)


def is_double(roll: int) -> bool:
    return roll % 11 == 0 or roll == 100


def grade(roll: int, target: int, options: Options) -> Degree:
    if roll == 100:  # 00 always fails, but is only a fiasco when the target does not exceed it
        return Degree.FAILURE if target > 100 else Degree.FIASCO
    if roll == 1:
        return Degree.MAJOR if target >= 2 else Degree.MINOR
    if roll > target:
        return Degree.FIASCO if is_double(roll) else Degree.FAILURE
    if is_double(roll) and (roll < target or options.double_on_target_is_colossal):
        return Degree.COLOSSAL
    return Degree.MAJOR if roll <= target // 2 else Degree.MINOR


def face(roll: int) -> Face:
    return Face(100, roll, "double" if is_double(roll) else "counts")
