"""Complex actions: totals add up, over as many rolls as it takes, to a multiple of the difficulty."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.book import ROLLS
from systems.cortex.rules.rolls.outcomes import Outcome, chance_of_success, odds_against
from systems.resolver import Odds, Word

THRESHOLD_MULTIPLE = ROLLS.figure(
    "complex_action", 5, _("Total of a complex action, in multiples of its difficulty"), 1, 20
)
LEAST_DIFFICULTY = 1
"""At 0 there would be nothing to reach."""


class WorkOutcome(Word, code="cortex.Stride"):
    DONE = "done", pgettext_lazy("cortex", "Finishes"), "great"
    ONWARD = "onward", pgettext_lazy("cortex", "Makes headway"), "good"
    BOTCH = "botch", Outcome.BOTCH.label, "awful"


def threshold_for(difficulty: int, options: Options) -> int:
    """What the totals of a complex action must add up to."""
    return options[THRESHOLD_MULTIPLE] * difficulty


def progress_after(progress: int, total: int, *, botch: bool) -> int:
    """A roll adds its total, and a botch nothing."""
    return progress if botch else progress + total


def odds_of_finishing(sides: Sequence[int], progress: int, threshold: int, options: Options) -> Odds:
    """The chances that one more roll of these dice finishes, makes headway, or botches."""
    odds = odds_against(sides, threshold - progress, options)
    return {
        WorkOutcome.DONE: chance_of_success(odds),
        WorkOutcome.ONWARD: odds[Outcome.FAILURE],
        WorkOutcome.BOTCH: odds[Outcome.BOTCH],
    }
