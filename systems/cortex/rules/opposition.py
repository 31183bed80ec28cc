"""Opposed rolls: the other side's total is the difficulty, so a tie goes to whoever acts."""

from collections.abc import Callable, Sequence

from django.utils.translation import pgettext_lazy

from systems.cortex.rules.dice import sum_of
from systems.cortex.rules.rolls.outcomes import reaches
from systems.resolver import Odds, Word, odds_of


class OpposedOutcome(Word, code="cortex.Struggle"):
    """For whoever acts."""

    PREVAILS = "prevails", pgettext_lazy("cortex", "Prevails"), "good"
    LOSES = "loses", pgettext_lazy("cortex", "Loses"), "bad"


class Resistance(Word, code="cortex.Resistance"):
    """For whoever answers."""

    RESISTS = "resists", pgettext_lazy("cortex", "Resists"), "good"
    YIELDS = "yields", pgettext_lazy("cortex", "Yields"), "bad"


def odds_of_prevailing(sides: Sequence[int], answer_sides: Sequence[int]) -> Odds:
    """The chances of whoever acts, before either side has rolled."""

    def outcome(rolled: int, answered: int) -> OpposedOutcome:
        succeeds = reaches(rolled, len(sides), difficulty=answered)
        return OpposedOutcome.PREVAILS if succeeds else OpposedOutcome.LOSES

    return odds_of(OpposedOutcome, outcome, sum_of(sides), sum_of(answer_sides))


def odds_of_resisting(answer_sides: Sequence[int], prevails_over: Callable[[int], bool]) -> Odds:
    """The chances of whoever answers a roll already made. `prevails_over` says if that roll beats their total."""

    def outcome(answered: int) -> Resistance:
        return Resistance.YIELDS if prevails_over(answered) else Resistance.RESISTS

    return odds_of(Resistance, outcome, sum_of(answer_sides))
