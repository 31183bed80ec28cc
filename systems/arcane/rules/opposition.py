"""The opposed test, in its three modes: who rolls, and who wins."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options, Side
from systems.arcane.rules.rolls.outcomes import DIE, Outcome, Reading
from systems.arcane.rules.rolls.thresholds import Term
from systems.resolver import Contender, Odds, Sum, Word, odds_of, prevailing


class Mode(Word, code="arcane.Mode"):
    STANDARD = "standard", pgettext_lazy("arcane", "Standard")
    SIMPLIFIED = "simplified", pgettext_lazy("arcane", "Simplified")
    COMBAT = "combat", pgettext_lazy("arcane", "Combat")


class Verdict(Word, code="arcane.Verdict"):
    SUCCEEDED = "succeeded", _("The action succeeds"), "good"
    FAILED = "failed", _("The action fails"), "bad"
    RIPOSTE = "riposte", _("A miss, which invites a riposte"), "mixed"


def is_resisted(mode: Mode, attempt: Outcome) -> bool:
    """Whether the resistance is rolled. Only in combat is it rolled against a failed attempt."""
    return mode is Mode.COMBAT or attempt.succeeds


def simplified_threshold(attempt_roll: int) -> Sum:
    """In the simplified mode, the resistance rolls under the attempt's own roll, and no term of its sheet counts."""
    return Sum.of(attempt_roll, Term.ROLL_TO_MATCH)


def suggested_mode(attempt: Outcome) -> Mode:
    """The book uses the simplified mode for the most brilliant successes."""
    return Mode.SIMPLIFIED if attempt is Outcome.CRITICAL_SUCCESS else Mode.STANDARD


def judge(mode: Mode, attempt: Reading, resistance: Reading | None, options: Options, *, may_riposte: bool) -> Verdict:
    """How an opposed test ends. With no resistance, the attempt is a standard test."""
    criticals = options.criticals
    held = resistance is not None and resistance.outcome(criticals).succeeds
    if not attempt.outcome(criticals).succeeds:
        return Verdict.RIPOSTE if held and may_riposte and mode is Mode.COMBAT else Verdict.FAILED
    if resistance is None or not held:
        return Verdict.SUCCEEDED
    wins = mode is not Mode.SIMPLIFIED and _better_success(attempt, resistance, options) is Contender.ATTEMPT
    return Verdict.SUCCEEDED if wins else Verdict.FAILED


def _better_success(attempt: Reading, resistance: Reading, options: Options) -> Contender | None:
    """A critical success beats a plain one. Between two of a kind, the wider margin wins."""
    outcome = attempt.outcome(options.criticals)
    if outcome is not resistance.outcome(options.criticals):
        return Contender.ATTEMPT if outcome is Outcome.CRITICAL_SUCCESS else Contender.RESISTANCE
    tie = Contender.ATTEMPT if options.tie_goes_to is Side.ATTEMPT else Contender.RESISTANCE
    return prevailing(attempt.margin, resistance.margin, tie=tie)


def margin_gap(attempt: Reading, resistance: Reading) -> int:
    """How far apart the two margins are, which the GM weighs for a wound."""
    return abs(attempt.margin - resistance.margin)


class ExpectedResistance(NamedTuple):
    """A resistance that has yet to be rolled."""

    threshold: Sum
    may_riposte: bool


def verdict_odds(
    mode: Mode,
    threshold: int,
    options: Options,
    *,
    on_hit: ExpectedResistance | None,
    on_miss: ExpectedResistance | None,
) -> Odds:
    """The chance of each verdict in the standard or combat mode, given how a hit and a miss would be resisted."""
    expected = {hit: each for hit, each in ((True, on_hit), (False, on_miss)) if each}
    criticals, totals = options.criticals, {hit: each.threshold.total for hit, each in expected.items()}

    def verdict(roll: int, answer: int) -> Verdict:
        attempt = Reading(roll, threshold)
        hit = attempt.outcome(criticals).succeeds
        if hit not in expected:
            return judge(mode, attempt, None, options, may_riposte=False)
        return judge(mode, attempt, Reading(answer, totals[hit]), options, may_riposte=expected[hit].may_riposte)

    return odds_of(Verdict, verdict, DIE, DIE)


def simplified_odds(threshold: int, options: Options, *, modifier: int = 0) -> Odds:
    """The chance of each verdict in the simplified mode. `modifier` is what house rules add to the resistance."""
    to_match = {roll: simplified_threshold(roll).total + modifier for roll in range(1, DIE + 1)}

    def verdict(roll: int, answer: int) -> Verdict:
        attempt, resistance = Reading(roll, threshold), Reading(answer, to_match[roll])
        return judge(Mode.SIMPLIFIED, attempt, resistance, options, may_riposte=False)

    return odds_of(Verdict, verdict, DIE, DIE)
