"""A random table: its dice, and a result for each range of their total."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints, field_validator, model_validator

from campaigns.table.archiving import Archivable
from campaigns.table.system import resolver
from systems.resolver import Invalid, Model, Option, Table, field, fold
from systems.resolver.formulas.binding import MAX_SIDES, Bound, bind
from systems.resolver.formulas.odds import chances
from systems.resolver.notation.parsing import MAX_LENGTH, parse

MAX_ROWS, MAX_TEXT, MAX_TOTAL = 1000, 4000, 1_000_000
LINK = re.compile(r"\[\[([^\[\]]{1,200})\]\]")
"""In a result: another table's name, or a formula."""


class Outcome(Model):
    least: int = field(1, _("From"), ge=-MAX_TOTAL, le=MAX_TOTAL)
    most: int = field(1, _("Up to"), ge=-MAX_TOTAL, le=MAX_TOTAL)
    text: Annotated[str, StringConstraints(max_length=MAX_TEXT)] = field(
        "", _("Result"), lines=3, help=_("Dice such as 2d6 are rolled. [[Name]] draws on the table of that name.")
    )


@lru_cache(256)
def totals_of(dice: str) -> Sequence[int]:
    """All that these dice can give, lowest first. Raises `Invalid` if a table cannot be rolled with them."""
    bound = bind(parse(dice))
    if bound.is_test or not bound.pools:
        raise Invalid(gettext("A table needs dice that give a total, such as 2d6."))
    return list(chances(bound))


@resolver.kind("random_table", _("Random table"))
class RandomTable(Archivable):
    sides: int = field(6, _("Die"), ge=1, le=MAX_SIDES, chips=[Option(n, f"d{n}") for n in (4, 6, 8, 10, 12, 20, 100)])
    dice: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LENGTH)] | None = field(
        None, _("Or other dice"), help=_("Such as 2d6, or d6*10+d6."), formula=True
    )
    outcomes: list[Outcome] = field(list, _("Results"), max_length=MAX_ROWS)

    @field_validator("dice")
    @classmethod
    def _can_be_rolled(cls, dice: str | None) -> str | None:
        try:
            return dice if dice and totals_of(dice) else None
        except Invalid as fault:
            raise ValueError(fault.detail) from None

    @model_validator(mode="after")
    def _ranges_fit(self) -> Self:
        self.outcomes.sort(key=lambda outcome: outcome.least)
        least, most = self.totals[0], self.totals[-1]
        if not all(least <= outcome.least <= outcome.most <= most for outcome in self.outcomes):
            if self.dice:
                message = gettext("Each range must run upwards, from {least} to {most} at most.")
                raise ValueError(message.format(least=least, most=most))
            raise ValueError(gettext("Each range must run upwards, and fit on a d{sides}.").format(sides=self.sides))
        if clash := next((after for before, after in pairwise(self.outcomes) if after.least <= before.most), None):
            raise ValueError(gettext("Two results share the face {face}.").format(face=clash.least))
        return self

    @property
    def formula(self) -> str:
        return self.dice or f"d{self.sides}"

    @property
    def bound(self) -> Bound:
        return bind(parse(self.formula))

    @property
    def totals(self) -> Sequence[int]:
        return totals_of(self.dice) if self.dice else range(1, self.sides + 1)

    def result(self, total: int) -> str | None:
        place = bisect_right(self.outcomes, total, key=lambda outcome: outcome.least)
        return self.outcomes[place - 1].text if place and total <= self.outcomes[place - 1].most else None

    @property
    def first_gap(self) -> int | None:
        return next((total for total in self.totals if self.result(total) is None), None)

    def warnings(self) -> list[str]:
        gap = self.first_gap if self.outcomes else None
        return [] if gap is None else [gettext("The face {face} has no result yet.").format(face=gap)]

    def spread_edit(self, table: Table[Any], before: Self) -> None:
        """The results that draw on this table follow its new name."""
        if fold(before.name) == fold(self.name):
            return

        def renamed(link: re.Match[str]) -> str:
            return f"[[{self.name}]]" if fold(link[1]) == fold(before.name) else link[0]

        tables = [each for each in table.all(RandomTable) if each.controlled_by(table.caller)]
        if all(fold(each.name) != fold(before.name) for each in tables):
            for outcome in (outcome for each in tables for outcome in each.outcomes):
                outcome.text = LINK.sub(renamed, outcome.text)
