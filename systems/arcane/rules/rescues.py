"""The rescue, which turns a partner's failure into a success. It is the one roll of the game that must be high.

In a fight it is a reaction, at the cost given in `action_system`.
"""

from collections.abc import Iterable

from systems.arcane.options import Options
from systems.arcane.rules.combat import Blow
from systems.arcane.rules.opposition import Mode, Verdict
from systems.arcane.rules.rolls.outcomes import DIE, Outcome, critical
from systems.arcane.rules.rolls.thresholds import Term
from systems.resolver import Modifier, Odds, Sum, odds_of


def rescue_threshold(failed_roll: int, modifiers: Iterable[Modifier] = ()) -> Sum:
    """What a rescue must reach: the partner's failed roll, not their threshold. A house rule's bonus lowers it."""
    return Sum.of(failed_roll, Term.FAILED_ROLL).plus_each((name, -amount) for name, amount in modifiers)


def grade_rescue(roll: int, failed_roll: int, options: Options) -> Outcome:
    """A roll at or above the failed one succeeds. Criticals hold as on any roll, unless a house rule says otherwise."""
    if options.criticals_in_rescue and (outcome := critical(roll, options.criticals)):
        return outcome
    return Outcome.SUCCESS if roll >= failed_roll else Outcome.FAILURE


def odds_over(failed_roll: int, options: Options) -> Odds:
    """The chance of each outcome of a rescue."""
    return odds_of(Outcome, lambda roll: grade_rescue(roll, failed_roll, options), DIE)


def can_be_rescued(outcome: Outcome) -> bool:
    """Only a plain failure can: nothing changes a critical one."""
    return outcome is Outcome.FAILURE


def would_be_offensive(mode: Mode | None, *, succeeded: bool) -> bool:
    """Whether the test is a failed attack. A reaction is never offensive, so that cannot be rescued."""
    return mode is Mode.COMBAT and not succeeded


def would_undo_a_critical(mode: Mode | None, attempt: Outcome) -> bool:
    """Whether the attempt is a critical success, which the plain success of a rescued resistance would not stop."""
    return attempt is Outcome.CRITICAL_SUCCESS and mode in (Mode.STANDARD, Mode.COMBAT)


def verdict_after_rescue(mode: Mode, *, attempt_rescued: bool) -> Verdict | Blow:
    """In an opposed test, the side that is rescued wins."""
    if mode is Mode.COMBAT:
        return Blow.STOPPED
    return Verdict.SUCCEEDED if attempt_rescued else Verdict.FAILED
