"""How a d100 is read: alone, against another, or to make up for a partner's."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.system import Options, Side
from systems.resolver import Face, Word


class Outcome(Word, code="arcane.Outcome"):
    CRITICAL_SUCCESS = "critical_success", pgettext_lazy("arcane", "Critical success"), "great"
    SUCCESS = "success", pgettext_lazy("arcane", "Success"), "good"
    FAILURE = "failure", pgettext_lazy("arcane", "Failure"), "bad"
    CRITICAL_FAILURE = "critical_failure", pgettext_lazy("arcane", "Critical failure"), "awful"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


def critical(roll: int, options: Options) -> Outcome | None:
    if roll <= options.critical_success_up_to:
        return Outcome.CRITICAL_SUCCESS
    return Outcome.CRITICAL_FAILURE if roll >= options.critical_failure_from else None


def grade(roll: int, threshold: int, options: Options) -> Outcome:
    return critical(roll, options) or (Outcome.SUCCESS if roll <= threshold else Outcome.FAILURE)


def grade_rescue(roll: int, failed_roll: int, options: Options) -> Outcome:
    if options.criticals_in_rescue and (outcome := critical(roll, options)):
        return outcome
    return Outcome.SUCCESS if roll >= failed_roll else Outcome.FAILURE


def face(roll: int, outcome: Outcome) -> Face:
    return Face(100, roll, "counts" if outcome in (Outcome.SUCCESS, Outcome.FAILURE) else "double")


class Mode(Word, code="arcane.Mode"):
    STANDARD = "standard", pgettext_lazy("arcane", "Standard")
    SIMPLIFIED = "simplified", pgettext_lazy("arcane", "Simplified")
    COMBAT = "combat", pgettext_lazy("arcane", "Combat")


class Verdict(Word, code="arcane.Verdict"):
    SUCCEEDED = "succeeded", _("The action succeeds"), "good"
    FAILED = "failed", _("The action fails"), "bad"
    RIPOSTE = "riposte", _("Open to a riposte"), "awful"


class Blow(Word, code="arcane.Blow"):
    """A verdict, as a fight tells it."""

    LANDS = "lands", _("The blow lands"), "awful"
    STOPPED = "stopped", _("The blow is foiled"), "good"
    MISSES = "misses", _("The blow misses"), "mixed"


class Throw(NamedTuple):
    roll: int
    threshold: int

    @property
    def margin(self) -> int:
        return self.threshold - self.roll

    def outcome(self, options: Options) -> Outcome:
        return grade(self.roll, self.threshold, options)


def judge(mode: Mode, attempt: Throw, resistance: Throw | None, options: Options, *, may_riposte: bool) -> Verdict:
    """An opposed test. With no resistance, the attempt is a plain test."""
    held = resistance is not None and resistance.outcome(options).succeeds
    if not attempt.outcome(options).succeeds:
        return Verdict.RIPOSTE if held and may_riposte and mode is Mode.COMBAT else Verdict.FAILED
    if resistance is None or not held:
        return Verdict.SUCCEEDED
    wins = mode is not Mode.SIMPLIFIED and _outdoes(attempt, resistance, options)
    return Verdict.SUCCEEDED if wins else Verdict.FAILED


def _outdoes(attempt: Throw, resistance: Throw, options: Options) -> bool:
    """Between two successes, a critical one comes before any margin."""
    ours, theirs = ((side.outcome(options) is Outcome.CRITICAL_SUCCESS, side.margin) for side in (attempt, resistance))
    return options.tie_goes_to is Side.ATTEMPT if ours == theirs else ours > theirs
