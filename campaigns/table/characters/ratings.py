"""Finding and changing the numbers that a character's system lets them choose and raise."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.table.editing import replace_data
from systems.resolver import (
    CharacterSheet,
    Invalid,
    MakingStep,
    Rating,
    Ratings,
    Sheet,
    Table,
    Text,
    Word,
    fold,
    registry,
)
from systems.resolver.formulas.figures import spellings
from systems.resolver.pieces.sheets import has_ours


def has_a_guide(kind: type[Sheet]) -> bool:
    return kind.kind in registry.resolvers()[registry.system_of(kind.kind)].guides and has_ours(kind, "making")


def steps_for(sheet: CharacterSheet) -> Sequence[MakingStep]:
    guides = registry.resolvers()[registry.system_of(sheet.kind)].guides
    return guides[sheet.kind](sheet) if has_a_guide(type(sheet)) else ()


def groups_of(sheet: CharacterSheet) -> dict[str, Ratings[Any]]:
    return {group.key: group for step in steps_for(sheet) for group in step.ratings}


class Rated(NamedTuple):
    """One rating of one sheet."""

    sheet: CharacterSheet
    group: Ratings[Any]
    rating: Rating

    @property
    def value(self) -> int:
        return self.group.value(self.sheet, self.rating.key)

    @property
    def title(self) -> str:
        """For a line. A word stays one, so that each reader has it in their language."""
        return self.rating.key if isinstance(self.rating.key, Word) else str(self.rating.label)

    def shown(self, value: int) -> Text:
        scale = self.group.scale(self.sheet, self.rating.key)
        return next((step.label for step in scale if step.value == value), str(value))

    def stepped(self, by: int) -> int:
        """That many steps along its scale, as far as it goes."""
        values = sorted({self.value, *(step.value for step in self.group.scale(self.sheet, self.rating.key))})
        return int(values[max(0, min(values.index(self.value) + by, len(values) - 1))])

    def put(self, table: Table[Any], value: int) -> CharacterSheet:
        """Returns the sheet as it then is, checked as after a hand edit."""
        changed = self.sheet.model_copy(deep=True)
        self.group.put(changed, self.rating.key, value)
        after = replace_data(table, self.sheet, changed.model_dump(mode="json"))
        assert isinstance(after, CharacterSheet)
        after.model_fields_set.intersection_update(name for name, held in after if held != getattr(self.sheet, name))
        after.follow_edit(self.sheet)
        with table.playing(registry.system_of(after.kind)):
            after.check_edit(table)
        return after


def rated_in(sheet: CharacterSheet, group: Ratings[Any]) -> list[Rated]:
    return [Rated(sheet, group, rating) for rating in group.listed(sheet)]


def find_rated(sheet: CharacterSheet, group: str, name: str) -> Rated:
    """By its key, or its label in any language."""
    groups = groups_of(sheet)
    if group not in groups:
        raise Invalid(_("Choose one of: {values}.").format(values=", ".join(groups) or "—"), field="group")
    known = rated_in(sheet, groups[group])
    found = next((each for each in known if fold(name) in (fold(each.rating.key), *spellings(each.rating.label))), None)
    if found is None and not groups[group].new_label:
        labels = ", ".join(str(each.rating.label) for each in known)
        raise Invalid(_("Choose one of: {values}.").format(values=labels), field="rating")
    return found or Rated(sheet, groups[group], Rating(name, name))


class Purse(NamedTuple):
    group: Ratings[Any]
    budget: int
    spent: int

    @property
    def left(self) -> int:
        return self.budget - self.spent

    @property
    def over(self) -> int:
        return max(0, -self.left)


def purse_of(sheet: CharacterSheet, group: Ratings[Any]) -> Purse | None:
    """None with no budget."""
    budget = group.budget(sheet)
    costs = (group.cost(sheet, each.rating.key, each.value) for each in rated_in(sheet, group))
    return None if budget is None else Purse(group, budget, sum(costs))


def purses_of(sheet: CharacterSheet) -> list[Purse]:
    return [purse for group in groups_of(sheet).values() if (purse := purse_of(sheet, group))]
