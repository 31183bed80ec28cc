"""Tests: a d100 against a target number, graded in one of five degrees.

On any test, a colossal success also wins the roller's side one token, and a fiasco loses it one: see `tokens`.
"""

from functools import cached_property

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.book import TESTS
from systems.resolver import Odds, Word, odds_of


class Degree(Word, code="chill.Degree"):
    COLOSSAL = "colossal", _("Colossal success"), "great"
    MAJOR = "major", _("Major success"), "good"
    MINOR = "minor", _("Minor success"), "mixed"
    FAILURE = "failure", _("Failure"), "bad"
    FIASCO = "fiasco", _("Fiasco"), "awful"

    @cached_property
    def successes(self) -> int:
        """Its level of success, by which two rolls are compared."""
        return SUCCESS_LEVELS[self]

    @property
    def succeeds(self) -> bool:
        return self.successes > 0


SUCCESS_LEVELS = {Degree.COLOSSAL: 3, Degree.MAJOR: 2, Degree.MINOR: 1, Degree.FAILURE: 0, Degree.FIASCO: 0}

DIE = 100
MAJOR_SUCCESS_SHARE = TESTS.figure(
    "major_success", 50, _("Highest roll for a major success, in per cent of the target number")
)

# The book does not say what 01 and 00 do.
ALWAYS_SUCCEEDS = TESTS.figure("always_succeeds", 1, _("A roll always succeeds up to"), 0, 50, ruling=True)
ALWAYS_FAILS = TESTS.figure(
    "always_fails", 100, _("A roll always fails from"), 51, 101, help=_("With 101, none does."), ruling=True
)


def is_double(roll: int) -> bool:
    """Whether the tens and the units show the same digit: 11, 22… and 100, which reads 00."""
    return roll // 10 % 10 == roll % 10


def grade(roll: int, target: int, options: Options) -> Degree:
    """The degree of a roll. It succeeds up to the target number, and a double makes it colossal or a fiasco."""
    if roll >= options[ALWAYS_FAILS] or roll > max(target, options[ALWAYS_SUCCEEDS]):
        return Degree.FIASCO if is_double(roll) and roll >= target else Degree.FAILURE
    if is_double(roll) and (roll < target or (roll == target and options.double_on_target_is_colossal)):
        return Degree.COLOSSAL
    return Degree.MAJOR if roll <= target * options[MAJOR_SUCCESS_SHARE] // 100 else Degree.MINOR


def degree_odds(target: int, options: Options) -> Odds:
    """The chance of each degree against a target number."""
    return odds_of(Degree, lambda roll: grade(roll, target, options), DIE)
