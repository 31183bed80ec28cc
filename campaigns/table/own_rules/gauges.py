"""Where a gauge stands on a sheet, and moving it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.own_rules.catalogue import GAUGE_MOVES
from campaigns.table.own_rules.kinds import Gauge, OwnRule
from systems.resolver import Fact, Gauged, Invalid, Sheet, Table, View, fold
from systems.resolver.formulas.binding import Names, bind, no_names
from systems.resolver.formulas.figures import Figures, spellings
from systems.resolver.formulas.rolling import roll
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula
from systems.resolver.pieces.gauges import PREFIX as PREFIX
from systems.resolver.pieces.gauges import Reading as Reading
from systems.resolver.pieces.sheets import MOST_IN_A_GAUGE, takes_gauges
from systems.resolver.play.occurrences import Occurrence

LONGEST_CHAIN = 10
"""Of gauges that each name the next."""


def value_of(formula: str, names: Names) -> int:
    """Of a formula with no dice. A comparison that holds is 1. Raises `BadFormula`."""
    values = tuple(names(name.text) for name in parse(formula).names)
    return _value_with(formula, values, of_a_sheet=names is not no_names)


@lru_cache(4096)
def _value_with(formula: str, values: tuple[int | None, ...], *, of_a_sheet: bool) -> int:
    """Most rolls meet the same rules, with the same values."""
    parsed = parse(formula)
    if parsed.dice:
        raise BadFormula(_("No dice can be rolled here."), parsed.dice[0].column)
    known = {name.text: value for name, value in zip(parsed.names, values, strict=True)}
    rolled = roll(bind(parsed, known.get if of_a_sheet else no_names), lambda sides: [])
    return rolled.total if rolled.success is None else int(rolled.success)


class SheetNames:
    """The names of one sheet, for one moment: its gauges, then its figures, whoever is looking."""

    def __init__(self, view: View[Any], sheet: Sheet, figures: Names | None = None) -> None:
        self.sheet, self._figures = sheet, figures or Figures(view, sheet, whole=True)
        in_force = view.store.own_rules().in_force(Gauge) if takes_gauges(type(sheet)) else ()
        self.gauges: dict[str, Gauge] = {gauge.id: gauge for gauge in in_force if gauge.is_on(sheet)}
        self._read: dict[str, Reading | None] = {}
        self._reading: list[str] = []

    def for_rule(self, rule: OwnRule, facts: Mapping[str, int] | None = None) -> Names:
        """A rule that players can read does not see a hidden gauge, which it would give away."""
        known = {spelling: value for fact, value in (facts or {}).items() for spelling in spellings(fact)}
        return lambda name: known[fold(name)] if fold(name) in known else self.named(name, hidden=rule.head.hidden)

    def named(self, name: str, *, hidden: bool) -> int | None:
        """In its own formulas, a gauge's name is that of the trait."""
        wanted = fold(name)
        for gauge in self.gauges.values():
            if fold(gauge.name) == wanted and (hidden or not gauge.head.hidden) and [gauge.id] != self._reading[-1:]:
                reading = self.reading(gauge.id)
                return reading.value if reading else None
        return self._figures(name)

    def reading(self, gauge: str) -> Reading | None:
        """None if the sheet has no such gauge, or it cannot be worked out."""
        if gauge in self.gauges and gauge not in self._read and len(self._reading) < LONGEST_CHAIN:
            self._read[gauge] = None  # which is what a gauge that leads back to itself finds
            self._reading.append(gauge)
            with suppress(BadFormula):
                self._read[gauge] = self._work_out(self.gauges[gauge])
            self._reading.pop()
        return self._read.get(gauge)

    def readings(self) -> Iterator[Reading]:
        return filter(None, map(self.reading, self.gauges))

    def _work_out(self, gauge: Gauge) -> Reading:
        def value(formula: str) -> int:
            return max(-MOST_IN_A_GAUGE, min(value_of(formula, self.for_rule(gauge)), MOST_IN_A_GAUGE))

        assert isinstance(self.sheet, Gauged)
        least, stored = value(gauge.least or "0"), self.sheet.gauges.get(gauge.id)
        most = max(least, value(gauge.most)) if gauge.most else None
        reading = Reading(gauge.id, gauge.name, 0, least, most, gauge.head.hidden)
        return reading._replace(value=reading.within(value(gauge.start) if stored is None else stored))


def seen_on(view: View[Any], sheet: Sheet) -> list[Reading]:
    """The gauges that the viewer sees on this sheet, oldest first."""
    if not takes_gauges(type(sheet)) or view.caller not in sheet.shown_to("gauges"):
        return []
    return [each for each in SheetNames(view, sheet).readings() if view.caller.is_gm or not each.hidden]


def move(table: Table[Any], sheet: Sheet, reading: Reading, to: int) -> int:
    """It stops at its bounds. Returns where."""
    assert isinstance(sheet, Gauged)
    value = reading.within(to)
    if value != reading.value:
        sheet.gauges[reading.id] = value
    if value != reading.value and sheet.head.version:  # a new sheet comes with its past
        sheet.gauge_moved(reading.name, before=reading.value, after=value, least=reading.least)
        facts: dict[str, int] = {Fact.CHANGE: value - reading.value}
        table.occurrences.append(Occurrence(GAUGE_MOVES, sheet, facts=facts, gauge=reading.id))
    return value


def follow_edit(table: Table[Any], before: Sheet, after: Sheet, given: Mapping[str, int | None]) -> None:
    """A hand edit moves only the gauges that its author sees, and within their bounds. Null is back to the start."""
    assert isinstance(before, Gauged)
    assert isinstance(after, Gauged)
    after.gauges = dict(before.gauges)
    readings = {each.id: each for each in seen_on(table, after)}
    for gauge, value in given.items():
        if gauge not in readings:
            raise Invalid(_("There is no such number on this sheet."), field=PREFIX + gauge)
        if value is not None:
            move(table, after, readings[gauge], value)
        elif gauge in after.gauges:
            after.gauges[gauge] = None
