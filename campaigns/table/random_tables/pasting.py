"""Replaces a random table's rows with pasted ones."""

from __future__ import annotations

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from pydantic import StringConstraints

from campaigns.table.random_tables.pasted_rows import Pasted, read_rows
from campaigns.table.random_tables.sheet import RandomTable
from campaigns.table.system import resolver
from systems.resolver import Id, Invalid, Message, Model, Refused, Table, View, actor, field

READ = Message(
    "table.rows_read", lambda n: ngettext("{count} row, rolled with {dice}:", "{count} rows, rolled with {dice}:", n)
)
LEFT_OUT = Message("table.rows_title", _("Left out, as a title: {title}"))
ROW = Message("table.row_read", "{range} · {result}")
MORE = Message("table.rows_more", _("… and {count} more."))
GAP = Message("table.rows_gap", _("The face {face} has no result yet."))

MOST_PASTED, MOST_SHOWN, LONGEST_SHOWN = 300_000, 100, 200


class PasteParams(Model):
    table: Id = actor(RandomTable, _("Random table"))
    text: Annotated[str, StringConstraints(max_length=MOST_PASTED)] = field(
        ...,
        _("Rows"),
        lines=8,
        help=_("From a book or a spreadsheet: “01–05 Fog”, “7. Hail”, or a plain list. They replace the table's rows."),
    )


class PasteResult(Model):
    rows: int
    dice: str


def _filled(pasted: Pasted) -> RandomTable:
    return RandomTable(sides=pasted.sides, dice=pasted.dice, outcomes=pasted.rows)


def preview_rows(view: View[Model], params: PasteParams) -> None:
    if not params.text.strip():
        return
    try:
        pasted = read_rows(params.text, view.get(params.table, RandomTable))
    except Invalid as fault:
        raise Refused(fault.detail) from None
    chart = _filled(pasted)
    lines = [*(LEFT_OUT(title=title[:LONGEST_SHOWN]) for title in pasted.titles[:MOST_SHOWN])]
    lines += [] if chart.first_gap is None else [GAP(face=chart.first_gap)]
    lines += [READ(count=len(pasted.rows), dice=chart.formula)]
    for row in pasted.rows[:MOST_SHOWN]:
        shown = row.text if len(row.text) <= LONGEST_SHOWN else f"{row.text[:LONGEST_SHOWN]}…"
        lines.append(ROW(range=str(row.least) if row.least == row.most else f"{row.least}–{row.most}", result=shown))
    for line in lines + [MORE(count=len(pasted.rows) - MOST_SHOWN)] * (len(pasted.rows) > MOST_SHOWN):
        view.say(line)


@resolver.action(_("Paste rows"), id="paste_rows", by_hand=True, preview=preview_rows)
def paste_rows(table: Table[Model], params: PasteParams) -> PasteResult:
    """Replace a random table's rows, and set its dice to fit them. `odds` of this action shows how they are read."""
    chart = table.get(params.table, RandomTable)
    try:
        filled = _filled(read_rows(params.text, chart))
    except Invalid as fault:
        raise Invalid(fault.detail, field="text") from None
    chart.sides, chart.dice, chart.outcomes = filled.sides, filled.dice, filled.outcomes
    return PasteResult(rows=len(chart.outcomes), dice=chart.formula)
