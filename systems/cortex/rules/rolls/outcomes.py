"""Difficulties, and what a roll comes to against one."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import ROLLS
from systems.cortex.rules.dice import StepDie, sum_of
from systems.resolver import Odds, Word, odds_of


class Difficulty(Word, code="cortex.Difficulty"):
    EASY = "easy", pgettext_lazy("cortex", "Easy")
    AVERAGE = "average", pgettext_lazy("cortex", "Average")
    HARD = "hard", pgettext_lazy("cortex", "Hard")
    FORMIDABLE = "formidable", pgettext_lazy("cortex", "Formidable")
    HEROIC = "heroic", pgettext_lazy("cortex", "Heroic")
    INCREDIBLE = "incredible", pgettext_lazy("cortex", "Incredible")
    RIDICULOUS = "ridiculous", pgettext_lazy("cortex", "Ridiculous")
    IMPOSSIBLE = "impossible", pgettext_lazy("cortex", "Impossible")


DIFFICULTIES = ROLLS.figure(
    "difficulties",
    {
        Difficulty.EASY: 3,
        Difficulty.AVERAGE: 7,
        Difficulty.HARD: 11,
        Difficulty.FORMIDABLE: 15,
        Difficulty.HEROIC: 19,
        Difficulty.INCREDIBLE: 23,
        Difficulty.RIDICULOUS: 27,
        Difficulty.IMPOSSIBLE: 31,
    },
    pgettext_lazy("cortex", "Difficulty"),
    1,
    200,
    ruling=True,
)
CRITICAL_MARGIN = ROLLS.figure("critical", 7, _("Margin of a critical success"), 1, 100)


class Outcome(Word, code="cortex.Outcome"):
    CRITICAL = "critical", pgettext_lazy("cortex", "Critical success"), "great"
    SUCCESS = "success", pgettext_lazy("cortex", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("cortex", "Failure"), "bad"
    BOTCH = "botch", pgettext_lazy("cortex", "Botch"), "awful"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.CRITICAL, Outcome.SUCCESS)


def named_difficulties(options: Options) -> list[tuple[Difficulty, int]]:
    """From the easiest up, whatever figures a table gave them."""
    return sorted(options[DIFFICULTIES].items(), key=lambda pair: pair[1])


def usual_difficulty(options: Options) -> int:
    """That of a roll for which none is given."""
    return options[DIFFICULTIES][Difficulty.AVERAGE]


def reaches(rolled: int, dice: int, difficulty: int, bonus: int = 0) -> bool:
    """Whether `dice` dice that add up to `rolled` succeed. All ones never do, nor no dice at all."""
    return rolled != dice and rolled + bonus >= difficulty


def grade(rolled: int, dice: int, difficulty: int, options: Options, bonus: int = 0) -> Outcome:
    """What `dice` dice that add up to `rolled` come to. All ones is a botch, and no dice a failure, at any `bonus`."""
    if not reaches(rolled, dice, difficulty, bonus):
        return Outcome.BOTCH if dice and rolled == dice else Outcome.FAILURE
    return Outcome.CRITICAL if rolled + bonus >= difficulty + options[CRITICAL_MARGIN] else Outcome.SUCCESS


def needs_no_roll(skill_die: StepDie, difficulty: int) -> bool:
    """In calm conditions, a skill's die whose size, once stepped, is above the difficulty succeeds by itself."""
    return skill_die.size > difficulty


def odds_against(sides: Sequence[int], difficulty: int, options: Options, bonus: int = 0) -> Odds:
    """The chance of each outcome with these dice."""
    return odds_of(Outcome, lambda rolled: grade(rolled, len(sides), difficulty, options, bonus), sum_of(sides))


def chance_of_success(odds: Odds) -> Fraction:
    """The chance of a success, critical or not."""
    return odds[Outcome.SUCCESS] + odds[Outcome.CRITICAL]
