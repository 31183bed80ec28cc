"""Whether a modifier or a trigger applies to a roll, and the line that says why."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.own_rules.gauges import value_of
from campaigns.table.own_rules.kinds import OwnRule, RollRule
from systems.resolver import EVERYONE, GM, Line, Message, Sheet, View, fold
from systems.resolver.formulas.binding import Names
from systems.resolver.formulas.figures import spellings
from systems.resolver.formulas.read_back import in_words
from systems.resolver.notation.parsing import parse
from systems.resolver.play.occurrences import Occurrence

WHY = Message("table.why", _("{rule}: {why}"))
WHY_FOR = Message("table.why_for", _("{rule}, for {name}: {why}"))
APPLIES = Message("table.why_applies", _("it applies."))
HOLDS = Message("table.why_holds", _("it applies, since {condition}."))
FAILS = Message("table.why_fails", _("it does not apply, since it is not true that {condition}."))
SWITCHED_OFF = Message("table.why_switched_off", _("it is switched off."))
NOT_TICKED = Message("table.why_not_ticked", _("it is not ticked."))
FOR_OTHERS = Message("table.why_for_others", _("it is only for {whom}."))
OTHER_TRAIT = Message("table.why_other_trait", _("it is for another trait."))
OTHER_OUTCOME = Message("table.why_other_outcome", _("it is for another outcome."))
ALREADY = Message("table.why_already", _("it has already applied."))
SKIPPED = Message("table.rule_skipped", _("The house rule {rule} could not be applied, and was skipped. {why}"))

REASONS = (WHY.code, WHY_FOR.code)
"""The codes of the lines that the log keeps folded away."""


def obstacle(rule: RollRule, occurrence: Occurrence) -> Line | None:
    """Of all that can stand in a rule's way, what needs no formula."""
    if not rule.enabled:
        return SWITCHED_OFF()
    if not rule.who.includes(occurrence.subject):
        return FOR_OTHERS(whom=rule.who)
    if rule.trait and occurrence.roll and not any(fold(rule.trait) in spellings(each) for each in occurrence.traits):
        return OTHER_TRAIT()
    return None


def condition(rule: RollRule, names: Names) -> tuple[bool, Line]:
    """Raises `BadFormula`."""
    if not rule.when:
        return True, APPLIES()
    holds = bool(value_of(rule.when, names))
    return holds, (HOLDS if holds else FAILS)(condition=in_words(parse(rule.when), names))


def explain(view: View[Any], rule: OwnRule, roller: Sheet | None, why: Line) -> None:
    """It tells of the roller's figures, so it is for those who read their sheet."""
    line = WHY_FOR(rule=rule, name=roller, why=why) if roller else WHY(rule=rule, why=why)
    _note(view, replace(line, audience=line.audience & (roller.readers() if roller else EVERYONE)))


def skip(view: View[Any], rule: OwnRule, why: str) -> None:
    _note(view, replace(SKIPPED(rule=rule, why=why), audience=GM))


def _note(view: View[Any], line: Line) -> None:
    view.reasons.setdefault(repr(line), line)
