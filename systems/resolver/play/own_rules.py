"""What a system may do with a table's own rules, for a game whose names and gauges are the table's too."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from systems.resolver.pieces.gauges import Reading
from systems.resolver.pieces.sheets import Head, Sheet
from systems.resolver.play.table import Table
from systems.resolver.play.view import View


def gauges_on(view: View[Any], sheet: Sheet) -> list[Reading]:
    """Those that are not hidden, oldest first, whoever is looking. The sheet need not be on the table."""
    readings: list[Reading] = view.store.own_rules().open_readings(view, sheet)
    return readings


def gauges_for(view: View[Any], kind: type[Sheet]) -> list[Head]:
    """The id and name of each gauge, not hidden, that a sheet of this kind may have, even if it is switched off."""
    heads: list[Head] = view.store.own_rules().open_gauges(view, kind)
    return heads


def move_gauge(table: Table[Any], sheet: Sheet, gauge: Reading, by: int) -> int:
    """It stops at its bounds, and sets off its triggers. Returns where it stands."""
    value: int = table.store.own_rules().move(table, sheet, gauge, gauge.value + by)
    return value


def add_gauge(table: Table[Any], kind: type[Sheet], name: str, *, start: str, most: str) -> None:
    table.store.own_rules().add_gauge(table, name, kinds=[kind.kind], start=start, most=most)


@dataclass(frozen=True)
class NewNames:
    """Each is by old name, folded."""

    figures: Mapping[str, str] = field(default_factory=dict)
    traits: Mapping[str, str] = field(default_factory=dict)
    """Of what a rule can be limited to, besides figures."""
    outcomes: Mapping[str, str] = field(default_factory=dict)
    facts: Mapping[str, str] = field(default_factory=dict)


def rules_naming(view: View[Any], kind: type[Sheet], figure: str) -> list[Sheet]:
    """The table's own rules that could not do without this figure of the kind."""
    rules: list[Sheet] = view.store.own_rules().naming(view, kind, figure)
    return rules


def follow_names(table: Table[Any], kind: type[Sheet], names: NewNames) -> None:
    """Brings along the table's own rules about this kind, and its saved rolls. Raises `Invalid` if one cannot."""
    table.store.own_rules().follow_names(table, kind, names)
