"""Free dice: `2d6+3`, `d%`, `d12 + d2 - 1`."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import StringConstraints

from campaigns.table.system import resolver
from systems.resolver import Face, Invalid, Message, Model, Odds, Option, Table, View, field

ROLLS = Message("table.rolls", _("{name} rolls {expression}: {faces} → {total}"))
RANGE = Message("table.range", _("From {least} to {most}, and {mean} on average."))

MAX_DICE, MAX_SIDES, MAX_NUMBER = 100, 1000, 1_000_000
MAX_FACES_FOR_ODDS = 400

_TERM = re.compile(r"\s*(?P<signs>(?:[+-]\s*)*)(?:(?P<count>\d*)d(?P<sides>\d+|%)|(?P<number>\d+))\s*", re.ASCII)


class Expression(NamedTuple):
    dice: list[tuple[int, int]]
    """The sign and the sides of each."""
    constant: int


def parse(text: str) -> Expression:
    text = " ".join(text.lower().replace("−", "-").replace("–", "-").split())
    dice: list[tuple[int, int]] = []
    constant = position = 0
    while position < len(text) or not position:
        term = _TERM.match(text, position)
        if term is None or (position and not term["signs"]):
            raise _invalid(gettext("Write dice and numbers joined by + or −, such as 2d6+3."))
        sign, position = -1 if term["signs"].count("-") % 2 else 1, term.end()
        if term["number"]:
            constant += sign * int(term["number"])
            continue
        count, sides = int(term["count"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
        if not 1 <= count <= MAX_DICE - len(dice) or not 1 <= sides <= MAX_SIDES:
            message = gettext("Roll 1 to {dice} dice, of 1 to {sides} sides.")
            raise _invalid(message.format(dice=MAX_DICE, sides=MAX_SIDES))
        dice += [(sign, sides)] * count
    if abs(constant) > MAX_NUMBER:
        raise _invalid(gettext("The most allowed is {limit}.").format(limit=MAX_NUMBER))
    return Expression(dice, constant)


def _invalid(message: str) -> Invalid:
    return Invalid(message, field="expression")


class RollParams(Model):
    expression: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)] = field(
        ...,
        _("Dice"),
        chips=[Option(dice, dice) for dice in ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")],
        public=True,
    )


class RollResult(Model):
    total: int = field(public=True)


def roll_odds(view: View[Model], params: RollParams) -> Odds:
    import icepool  # noqa: PLC0415 (slow to import, and most requests never need it)

    dice, constant = parse(params.expression)
    if sum(sides for _sign, sides in dice) > MAX_FACES_FOR_ODDS:
        raise _invalid(gettext("Odds are given for up to {limit} faces in all.").format(limit=MAX_FACES_FOR_ODDS))
    total = sum((icepool.d(sides) * sign for sign, sides in dice), icepool.Die([constant]))
    view.say(RANGE(least=total.min_outcome(), most=total.max_outcome(), mean=float(total.mean())))
    return {outcome: Fraction(ways, total.denominator()) for outcome, ways in total.items()}


@resolver.action(_("Roll dice"), id="roll", odds=roll_odds)
def roll(table: Table[Model], params: RollParams) -> RollResult:
    """Roll any dice. Terms are `NdS`, `d%` or numbers, joined by `+` or `-`. Odds are keyed by total."""
    dice, constant = parse(params.expression)
    values = table.roll_all([sides for _sign, sides in dice], by=table.caller)
    total = constant + sum(sign * value for (sign, _sides), value in zip(dice, values, strict=True))
    faces = [Face(sides, value, "counts") for (_sign, sides), value in zip(dice, values, strict=True)]
    table.say(ROLLS(name=table.caller, expression=params.expression, faces=faces, total=total))
    return RollResult(total=total)
