"""Rolling on a random table, with the dice and the other tables that its result names."""

from __future__ import annotations

import re
from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.table.random_tables.sheet import LINK, MAX_TEXT, RandomTable
from campaigns.table.system import resolver
from systems.resolver import Id, Invalid, Line, Message, Model, Refused, Sheet, Table, actor, field, find_named
from systems.resolver.formulas.binding import Bound, bind
from systems.resolver.formulas.rolling import Rolled
from systems.resolver.formulas.throwing import throw
from systems.resolver.notation.parsing import parse

DRAWN = Message("table.drawn", _("{name}, on {face}: {text}"))
FACES = Message("table.faces_and_total", "{faces} → {total}")
WITHIN = Message("table.rolled_within", _("{what}: {face}"))
TOO_DEEP = Message("table.draw_stops", _("This result leads to too many other rolls, so the rest are left as written."))

MOST_ROLLS = 30
"""For one draw. Tables may name each other, or themselves."""

_DICE = r"[0-9]*d(?:[0-9]+|%)"
_WRITTEN = re.compile(
    rf"{LINK.pattern}|(?<![\w/.=#?&-])({_DICE}(?: ?[-+−x×*] ?(?:{_DICE}|[0-9]+(?:[ \u00a0\u202f]000)*))*)(?![\w/])",
    re.I,
)


class DrawParams(Model):
    table: Id = actor(RandomTable, _("Random table"))


class Drawn(Model):
    roll: int = field(public=True)
    text: str = field(public=True)


@resolver.action(_("Roll on the table"), id="draw", rolls=True)
def draw(table: Table[Model], params: DrawParams) -> Drawn:
    """Roll on a random table. Players see the result, but not the rest of the table.

    The dice written in the result are rolled, and the tables that it names in `[[ ]]` are drawn on, from the left.
    """
    chart = table.get(params.table, RandomTable)
    return draw_on(table, chart, by=chart)


def draw_on(table: Table[Model], chart: RandomTable, *, by: Sheet | None) -> Drawn:
    if gaps := chart.warnings():
        raise Refused(gaps[0])
    rolled, drawing = throw(table, chart.bound, by=by), _Drawing(table, by)
    table.make_typing_optional()
    drawn = Drawn(roll=rolled.total, text=drawing.worked_out(chart.result(rolled.total) or ""))
    table.say(DRAWN(name=chart, face=_shown(rolled), text=drawn.text))
    for line in drawing.explanation():
        table.say(line, to=chart.known_to())
    return drawn


class _Drawing:
    def __init__(self, table: Table[Model], by: Sheet | None) -> None:
        self._table, self._by, self._lines, self._rolls = table, by, list[Line](), 0

    def worked_out(self, text: str) -> str:
        """What cannot be rolled stays as it is written: once a die is thrown, the draw stands."""
        return _WRITTEN.sub(self._rolled, text)[: 5 * MAX_TEXT]

    def explanation(self) -> Iterator[Line]:
        yield from self._lines
        yield from [TOO_DEEP()] if self._rolls > MOST_ROLLS else []

    def _rolled(self, written: re.Match[str]) -> str:
        other = self._table_named(written[1]) if written[1] else None
        bound = other.bound if other else _dice_in(written[1] or re.sub(r"\s", "", written[2]))
        self._rolls += bound is not None
        if bound is None or self._rolls > MOST_ROLLS:
            return written[0]
        rolled = throw(self._table, bound, by=self._by)
        self._lines.append(WITHIN(what=other or written[1] or written[2], face=_shown(rolled)))
        return self.worked_out(other.result(rolled.total) or "") if other else str(rolled.total).replace("-", "−")

    def _table_named(self, name: str) -> RandomTable | None:
        """One that the caller could roll on."""
        own = (each for each in self._table.all(RandomTable) if each.controlled_by(self._table.caller))
        found = find_named(own, name)
        return found if found and not found.warnings() else None


def _dice_in(text: str) -> Bound | None:
    try:
        bound = bind(parse(text))
    except Invalid:
        return None
    return bound if bound.pools and not bound.is_test else None


def _shown(rolled: Rolled) -> object:
    faces = rolled.faces
    return faces[0] if [face.value for face in faces] == [rolled.total] else FACES(faces=faces, total=rolled.total)
