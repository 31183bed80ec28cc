"""The rolls and moments on which a table can hang rules of its own."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from systems.resolver.pieces.sheets import Sheet
from systems.resolver.play.occurrences import ROLL, Fact, Modifier, Occurrence
from systems.resolver.play.table import Table
from systems.resolver.play.view import View
from systems.resolver.values.audience import EVERYONE, Audience
from systems.resolver.values.words import OwnWord, Text, Word


@dataclass(frozen=True)
class RollType:
    """`traits`, below, are those that are rolled, so that a rule can be for one skill alone."""

    id: str
    """Its action's, if one makes it."""
    label: Text
    by: type[Sheet]
    outcomes: Sequence[Word | OwnWord]
    unit: Text
    """What a modifier adds to, such as "dice". With none, the roll takes no modifier."""
    declared_with: Collection[str] = ()
    """The ids of other actions that declare it, to be thrown later. Their dialogs offer its optional modifiers too."""
    tried_as: str = ""
    """If it has no odds of its own: the id of a roll like it, on which the editor tries a modifier."""
    traits: Sequence[Word | OwnWord] = ()
    """Those that the editor offers besides a character's figures, such as a unit's speciality."""
    facts: Sequence[str] = ()
    """The numbers of a settled roll that its triggers can name, besides its total."""
    reworded: Callable[[Any], Mapping[str, Any]] | None = None
    """Given the options, its `outcomes`, `traits` or `facts`, where a table writes its own."""

    def under(self, options: Callable[[], Any]) -> RollType:
        return replace(self, **self.reworded(options())) if self.reworded else self

    def modifiers(
        self,
        view: View[Any],
        roller: Sheet | None,
        *,
        traits: Sequence[Word | str] = (),
        ticked: Collection[str] | None = None,
    ) -> list[Modifier]:
        """Call it where the roll is put together, for its odds as for its throw.

        The optional ones are those of the request, if it is for this roll. Pass `ticked` for someone else's throw
        (none), or for one that is made later (`view.ticked`, as it was kept).
        """
        if ticked is None:
            ticked = view.ticked if view.action == self.id else ()
        occurrence = Occurrence(ROLL, roller, self.id, traits=traits)
        found: list[Modifier] = view.store.own_rules().modifiers(view, occurrence, ticked)
        return found

    def has_modifiers(self, view: View[Any], *, optional: bool = False) -> bool:
        """Whether the table has any in force, for anyone. With an `optional` one, a choice should open its dialog."""
        rules = view.store.own_rules().modifiers_of(self.id)
        return any(rule.enabled and not rule.head.hidden and (rule.optional or not optional) for rule in rules)

    def settles(
        self,
        table: Table[Any],
        roller: Sheet | None,
        outcome: Word | OwnWord | int | None,
        *,
        total: int | None = None,
        target: Sheet | None = None,
        traits: Sequence[Word | str] = (),
        facts: Mapping[str, int] | None = None,
        seen_by: Audience = EVERYONE,
        at_once: bool = False,
    ) -> None:
        """Call it once nothing can change the roll. Unless `at_once`, its triggers wait for the rest of the action.

        For a roll that is more secret than its event, they say and throw only for those whom it is `seen_by`.
        """
        facts = {**({} if total is None else {Fact.TOTAL: total}), **(facts or {})}
        told = "" if outcome is None else str(outcome)
        table.occurrences.append(Occurrence(ROLL, roller, self.id, told, target, traits, facts, seen_by=seen_by))
        if at_once:
            table.store.own_rules().fire(table)


@dataclass(frozen=True)
class Occasion:
    """A moment that comes again and again, such as the end of a day of siege."""

    id: str
    label: Text
    """It starts a sentence: "At the end of each day of siege"."""
    of: type[Sheet] | None = None
    counts: Fact | None = None

    def comes(self, table: Table[Any], subject: Sheet, number: int, *, among: Collection[str] | None = None) -> None:
        """Its triggers fire now, after those of the rolls so far, so that the next day starts from what they did."""
        facts: dict[str, int] = {self.counts: number} if self.counts else {}
        table.occurrences.append(Occurrence(self.id, subject, facts=facts, among=among))
        table.store.own_rules().fire(table)
