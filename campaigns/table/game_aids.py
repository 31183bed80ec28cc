"""The GM's own random tables, and counters for whatever the rules do not track."""

from __future__ import annotations

from itertools import pairwise
from typing import Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import model_validator

from campaigns.table.dice_expressions import MAX_NUMBER, MAX_SIDES
from campaigns.table.system import resolver
from systems.resolver import (
    Audience,
    Face,
    Id,
    Message,
    Model,
    Option,
    Refused,
    Sheet,
    ShortText,
    Table,
    actor,
    field,
)

DRAWN = Message("table.drawn", _("{name}, on {face}: {text}"))


class Outcome(Model):
    least: int = field(1, _("From"), ge=1, le=MAX_SIDES)
    most: int = field(1, _("Up to"), ge=1, le=MAX_SIDES)
    text: ShortText = field("", _("Result"))


@resolver.kind("random_table", _("Random table"))
class RandomTable(Sheet):
    sides: int = field(6, _("Die"), ge=1, le=MAX_SIDES, chips=[Option(n, f"d{n}") for n in (4, 6, 8, 10, 12, 20, 100)])
    outcomes: list[Outcome] = field(list, _("Results"), max_length=MAX_SIDES)

    @model_validator(mode="after")
    def _ranges_fit(self) -> Self:
        self.outcomes.sort(key=lambda outcome: outcome.least)
        if not all(outcome.least <= outcome.most <= self.sides for outcome in self.outcomes):
            raise ValueError(gettext("Each range must run upwards, and fit on a d{sides}.").format(sides=self.sides))
        if clash := next((after for before, after in pairwise(self.outcomes) if after.least <= before.most), None):
            raise ValueError(gettext("Two results share the face {face}.").format(face=clash.least))
        return self

    def result(self, face: int) -> str | None:
        return next((outcome.text for outcome in self.outcomes if outcome.least <= face <= outcome.most), None)

    @property
    def first_gap(self) -> int | None:
        return next((face for face in range(1, self.sides + 1) if self.result(face) is None), None)

    def warnings(self) -> list[str]:
        return [gettext("The face {face} has no result yet.").format(face=self.first_gap)] if self.first_gap else []


class DrawParams(Model):
    table: Id = actor(RandomTable, _("Random table"))


class Drawn(Model):
    roll: int = field(public=True)
    text: str = field(public=True)


@resolver.action(_("Roll on the table"), id="draw", rolls=True)
def draw(table: Table[Model], params: DrawParams) -> Drawn:
    """Roll on a random table. Players see the result, but not the rest of the table."""
    chart = table.get(params.table, RandomTable)
    if gaps := chart.warnings():
        raise Refused(gaps[0])
    face = table.roll(chart.sides, by=chart)
    drawn = Drawn(roll=face, text=chart.result(face) or "")
    table.say(DRAWN(name=chart, face=Face(chart.sides, face, "counts"), text=drawn.text))
    return drawn


@resolver.kind("counter", _("Counter"))
class Counter(Sheet):
    players_create = True

    value: int = field(0, _("Value"), ge=-MAX_NUMBER, le=MAX_NUMBER)
    goal: int | None = field(None, _("Out of"), ge=1, le=MAX_NUMBER, help=_("Leave it blank for a plain number."))

    def readers(self) -> Audience:
        return self.known_to()
