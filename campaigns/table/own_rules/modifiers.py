"""What the table's modifiers add to a roll."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from campaigns.table.own_rules import reasons
from campaigns.table.own_rules.gauges import SheetNames, value_of
from campaigns.table.own_rules.kinds import ModifierRule
from systems.resolver import Modifier, View
from systems.resolver.formulas.binding import Names, no_names
from systems.resolver.notation.tree import BadFormula
from systems.resolver.play.occurrences import Occurrence

LARGEST_AMOUNT = 1000


def applying(
    view: View[Any], rules: Sequence[ModifierRule], roll: Occurrence, ticked: Collection[str]
) -> Iterator[Modifier]:
    """A hidden one is a draft: any roll that it changed would give it away."""
    sheet = SheetNames(view, roll.subject) if roll.subject and rules else None
    for rule in (each for each in rules if not each.head.hidden):
        try:
            amount = _amount(view, rule, roll, sheet.for_rule(rule) if sheet else no_names, ticked)
        except BadFormula as fault:
            if sheet:  # free dice may be nobody's
                reasons.skip(view, rule, fault.why)
        else:
            yield from [Modifier(rule.name, amount)] if amount else []


def _amount(view: View[Any], rule: ModifierRule, roll: Occurrence, names: Names, ticked: Collection[str]) -> int:
    why = reasons.obstacle(rule, roll) or (reasons.NOT_TICKED() if rule.optional and rule.id not in ticked else None)
    holds, why = (False, why) if why else reasons.condition(rule, names)
    amount = max(-LARGEST_AMOUNT, min(value_of(rule.amount, names), LARGEST_AMOUNT)) if holds else 0
    reasons.explain(view, rule, roll.subject, why)
    return amount
