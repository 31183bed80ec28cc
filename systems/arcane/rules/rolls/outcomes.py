"""How a d100 is read against a threshold: success, failure, criticals and the margin."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Odds, Word, odds_of

DIE = 100

# The book's "below" and "above" include equality. A table may move both ranges in its house rules.
CRITICAL_SUCCESS_UP_TO = 5
CRITICAL_FAILURE_FROM = 96


class Outcome(Word, code="arcane.Outcome"):
    CRITICAL_SUCCESS = "critical_success", pgettext_lazy("arcane", "Critical success"), "great"
    SUCCESS = "success", pgettext_lazy("arcane", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("arcane", "Failure"), "bad"
    CRITICAL_FAILURE = "critical_failure", pgettext_lazy("arcane", "Critical failure"), "awful"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


class Criticals(NamedTuple):
    """The two critical ranges that a table plays with."""

    success_up_to: int
    failure_from: int


def critical(roll: int, criticals: Criticals) -> Outcome | None:
    """The critical outcome of this roll, if it has one. No threshold changes it."""
    if roll <= criticals.success_up_to:
        return Outcome.CRITICAL_SUCCESS
    return Outcome.CRITICAL_FAILURE if roll >= criticals.failure_from else None


def grade(roll: int, threshold: int, criticals: Criticals) -> Outcome:
    """Criticals aside, a roll at or under its threshold succeeds."""
    return critical(roll, criticals) or (Outcome.SUCCESS if roll <= threshold else Outcome.FAILURE)


class Reading(NamedTuple):
    """A roll, with the threshold that it is read against."""

    roll: int
    threshold: int

    @property
    def margin(self) -> int:
        """How well it went. Negative for a roll over the threshold."""
        return self.threshold - self.roll

    def outcome(self, criticals: Criticals) -> Outcome:
        return grade(self.roll, self.threshold, criticals)


def odds_under(threshold: int, criticals: Criticals) -> Odds:
    """The chance of each outcome of a standard test."""
    return odds_of(Outcome, lambda roll: grade(roll, threshold, criticals), DIE)


def face(roll: int, outcome: Outcome) -> Face:
    """The die as the log shows it, with a critical standing out."""
    return Face(DIE, roll, "counts" if outcome in (Outcome.SUCCESS, Outcome.FAILURE) else "double")
