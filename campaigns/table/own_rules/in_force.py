"""A campaign's own rules, as its store gives them to the resolver."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from campaigns.table.own_rules import checks, editing, gauges, modifiers, renaming, sentences, triggers
from campaigns.table.own_rules.kinds import Described, Gauge, ModifierRule, OwnRule, Trigger, WrittenRule
from systems.resolver import Figure, Modifier, NewNames, Sheet, Table, View, fold, registry
from systems.resolver.formulas.binding import Names
from systems.resolver.formulas.figures import Figures
from systems.resolver.pieces.sheets import Head
from systems.resolver.pieces.store import Record, Store, options_of
from systems.resolver.play.occurrences import ROLL, Occurrence

R = TypeVar("R", bound=OwnRule)

IN_PLAY = (Gauge.kind, ModifierRule.kind, Trigger.kind)
"""The kinds that any action may need."""


class OwnRules:
    """Its rules are for reading only. One is parsed when it is first needed, so that the others cost a roll little.

    With a `draft`, they are as they would be once that was saved.
    """

    def __init__(self, store: Store, draft: OwnRule | None = None) -> None:
        self._store, self._draft = store, draft
        self._sheets: dict[str, Any] = {}
        self._blanks: dict[type[Sheet], Figures] = {}

    @cached_property
    def _records(self) -> Sequence[Record]:
        stored = self._store.records(IN_PLAY)
        if self._draft is None:
            return stored
        return [*(each for each in stored if each.head.id != self._draft.id), Record.of(self._draft)]

    def _read(self, records: Iterable[Record]) -> list[Any]:
        return [
            self._sheets.get(each.head.id) or self._sheets.setdefault(each.head.id, each.sheet()) for each in records
        ]

    def all(self, kind: type[R]) -> list[R]:
        """Oldest first."""
        records = self._store.records([kind.kind]) if kind is WrittenRule else self._records
        return self._read(each for each in records if each.kind is kind)

    def in_force(self, kind: type[R]) -> list[R]:
        return [each for each in self.all(kind) if each.enabled]

    def find(self, key: str, kind: type[R]) -> R | None:
        return next((each for each in self.all(kind) if each.id == key), None)

    def is_for_others(self, gauge: str, sheet: Sheet) -> bool:
        """Whether the gauge exists, though not on this sheet or not for now."""
        found = self.find(gauge, Gauge)
        return found is not None and not (found.enabled and found.is_on(sheet))

    def modifiers_of(self, roll: str) -> list[ModifierRule]:
        return self._read(each for each in self._records if each.kind is ModifierRule and roll in each.data["actions"])

    def offered_with(self, action: str) -> list[ModifierRule]:
        """Those that may be ticked with an action: on its own roll, or on one that it declares for later."""
        rolls = registry.resolvers()[registry.system_of(action)].rolls.values()
        later = [each for roll in rolls if action in roll.declared_with for each in self.modifiers_of(roll.id)]
        found = {each.id: each for each in (*self.modifiers_of(action), *(each for each in later if each.optional))}
        return [each for each in found.values() if not each.head.hidden]

    def modifiers(self, view: View[Any], roll: Occurrence, ticked: Collection[str]) -> list[Modifier]:
        return list(modifiers.applying(view, self.modifiers_of(roll.roll), roll, ticked))

    def triggers(self, occurrence: Occurrence) -> list[Trigger]:
        def concerned(data: dict[str, Any]) -> bool:
            other_roll = occurrence.on == ROLL and data["actions"] and occurrence.roll not in data["actions"]
            return data["on"] == occurrence.on and not other_roll

        found = (each for each in self._records if each.kind is Trigger and concerned(each.data))
        return self._read(sorted(found, key=lambda each: each.head.hidden))  # nobody can type dice after the GM's

    def fire(self, table: Table[Any]) -> None:
        triggers.fire(table)

    def names(self, view: View[Any], sheet: Sheet) -> Names:
        """For free dice: the gauges and figures that the viewer sees on this sheet."""
        figures = Figures(view, sheet)
        seen = {fold(each.name): each.value for each in reversed(gauges.seen_on(view, sheet))}
        return lambda name: seen[fold(name)] if fold(name) in seen else figures(name)

    def readings(self, view: View[Any], sheet: Sheet) -> list[gauges.Reading]:
        return gauges.seen_on(view, sheet)

    def open_readings(self, view: View[Any], sheet: Sheet) -> list[gauges.Reading]:
        return [each for each in gauges.SheetNames(view, sheet).readings() if not each.hidden]

    def open_gauges(self, view: View[Any], kind: type[Sheet]) -> list[Head]:
        """Through the view, so as to count those that its action has just added or renamed."""
        shown = (each for each in view.all(Gauge) if not each.head.hidden)
        return [each.head for each in shown if not each.kinds or kind.kind in each.kinds]

    def move(self, table: Table[Any], sheet: Sheet, reading: gauges.Reading, to: int) -> int:
        return gauges.move(table, sheet, reading, to)

    def add_gauge(self, table: Table[Any], name: str, **data: Any) -> None:
        table.add(Gauge(**data), name)
        editing.require_room(table)

    def naming(self, view: View[Any], kind: type[Sheet], figure: str) -> list[OwnRule]:
        return renaming.naming(view, kind, figure)

    def follow_names(self, table: Table[Any], kind: type[Sheet], names: NewNames) -> None:
        renaming.follow_names(table, kind, names)

    def blank(self, kind: type[Sheet]) -> Sheet:
        """As it would be at this table."""
        options = options_of(self._store, kind.kind)
        sheet = kind.starting_sheet(options())
        sheet.head.options = options
        return sheet

    def blank_figures(self, view: View[Any], kind: type[Sheet]) -> Figures:
        if kind not in self._blanks:
            self._blanks[kind] = Figures(view, self.blank(kind), whole=True)
        return self._blanks[kind]

    def usual_figures(self, view: View[Any], kinds: Iterable[type[Sheet]]) -> list[Figure]:
        """Those that every sheet of these kinds has."""
        return [figure for kind in kinds for figure in self.blank_figures(view, kind).listed()]

    def describe(self, view: View[Any], rule: OwnRule) -> Described:
        faults = checks.faults(view, rule).values() if view.caller.is_gm else ()
        return Described(sentence=sentences.sentence(view, rule), faults=[texts[0] for texts in faults])
