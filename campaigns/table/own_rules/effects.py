"""What a trigger does. An effect that cannot be done is skipped, and never stops what set it off."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import paths
from campaigns.table.own_rules import catalogue, gauges, reasons
from campaigns.table.own_rules.gauges import PREFIX, SheetNames
from campaigns.table.own_rules.kinds import Deed, Effect, Trigger
from campaigns.table.random_tables.drawing import draw_on
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import (
    EVERYONE,
    GM,
    Audience,
    Invalid,
    Line,
    Message,
    Role,
    Sheet,
    Table,
    registry,
    settle_first,
)
from systems.resolver.formulas.binding import Names, bind
from systems.resolver.formulas.figures import spellings
from systems.resolver.formulas.throwing import throw
from systems.resolver.notation.parsing import parse
from systems.resolver.pieces.references import references
from systems.resolver.play.secrecy import Secrecy
from systems.resolver.values.fields import shapes
from systems.resolver.values.refusals import DiceNeeded, Problem
from systems.resolver.values.validation import brought_within_bounds, validate
from systems.resolver.values.words import fold

UNDER_RULE = Message("table.under_rule", _("{rule} (house rule): {what}"))
SAYS = Message("table.rule_says", "{text}")
MOVES = Message("table.number_moves", _("{name} · {number}: {before} → {after}"))
MOVES_BY_DICE = Message("table.number_moves_by_dice", _("{name} · {number}: {before} → {after} ({formula}: {faces})"))
DRAWS = Message("table.rule_draws", _("a draw on {table}."))
DOES = Message("table.rule_does", "{action}.")


@dataclass(frozen=True)
class Firing:
    """One trigger, for one subject."""

    rule: Trigger
    subject: Sheet | None
    target: Sheet | None = None
    facts: Mapping[str, int] | None = None
    backdrop: Sheet | None = None
    """What the moment is of, such as the siege. Formulas can name its figures too."""

    def names(self, table: Table[Any]) -> Names:
        """As things now stand."""
        facts = {spelling: value for fact, value in (self.facts or {}).items() for spelling in spellings(fact)}
        sheets = [SheetNames(table, each).for_rule(self.rule) for each in (self.subject, self.backdrop) if each]

        def value(name: str) -> int | None:
            found = (names(name) for names in sheets)
            return facts.get(fold(name), next((each for each in found if each is not None), None))

        return value

    def whom(self, effect: Effect) -> Sheet | None:
        return self.target if effect.on == "target" else self.subject

    @property
    def audience(self) -> Audience:
        return self.subject.known_to() if self.subject else EVERYONE


def apply(table: Table[Any], firing: Firing) -> None:
    for effect in firing.rule.effects:
        try:
            _DEEDS[effect.do](table, firing, effect)
        except DiceNeeded:
            raise
        except Problem as problem:
            reasons.skip(table, firing.rule, getattr(problem, "why", problem.detail))


def _tell(table: Table[Any], firing: Firing, what: Line, to: Audience) -> None:
    line = UNDER_RULE(rule=firing.rule, what=what)
    table.say(line, to=to & firing.audience)


def _roller(firing: Firing) -> Sheet | None:
    """Whose dice a trigger throws. A hidden rule's are the GM's."""
    return None if firing.rule.head.hidden else firing.subject


def _say(table: Table[Any], firing: Firing, effect: Effect) -> None:
    _tell(table, firing, SAYS(text=effect.text), EVERYONE)
    if table.lines[-1] in table.lines[:-1] and not firing.facts:  # said for each character in turn
        table.lines.pop()


def _adjust(table: Table[Any], firing: Firing, effect: Effect) -> None:
    path = effect.field or ""
    sheet = table.get(effect.piece, Sheet) if effect.piece else firing.whom(effect)
    if sheet is None:
        return
    is_gauge = path.startswith(PREFIX)
    reading = SheetNames(table, sheet).reading(path.removeprefix(PREFIX)) if is_gauge else None
    if not (reading or path in catalogue.numbers_of(type(sheet))):
        if is_gauge and table.store.own_rules().is_for_others(path.removeprefix(PREFIX), sheet):
            return
        raise Invalid(gettext("There is no such number on this sheet."))
    audience = sheet.known_to() & (GM if reading and reading.hidden else sheet.shown_to(path)) | GM
    bound = bind(parse(effect.by), firing.names(table))
    dice_to = audience & firing.rule.known_to()
    rolled = throw(table, bound, by=_roller(firing) if table.caller in dice_to else None, to=dice_to)
    by = rolled.total if rolled.success is None else int(rolled.success)
    before: int = reading.value if reading else reduce(getattr, path.split("."), sheet)  # type: ignore[assignment]
    after = gauges.move(table, sheet, reading, before + by) if reading else _set(table, sheet, path, before + by)
    moved = MOVES(name=sheet, number=reading and reading.name, before=before, after=after)
    moved = moved if reading else replace(moved, values=moved.values | {"number": {"field": [sheet.kind, path]}})
    with_dice = MOVES_BY_DICE(formula=parse(effect.by).text, faces=rolled.faces)
    whole = replace(moved, code=with_dice.code, values=moved.values | with_dice.values) if rolled.faces else moved
    table.say(UNDER_RULE(rule=firing.rule, what=whole), to=audience)
    if firing.rule.head.hidden:  # those who see the number see it move, and not why
        table.say(moved, to=Audience(audience.keys - {Role.GM.value}))


def _set(table: Table[Any], sheet: Sheet, path: str, value: int) -> int:
    """In place, since the rule that set this off may still hold the sheet."""
    data = paths.merged(sheet.model_dump(mode="json"), paths.nested(path, value))
    changed = validate(type(sheet), brought_within_bounds(type(sheet), data))
    changed._head = sheet.head
    with table.playing(registry.system_of(sheet.kind)):
        changed.check_edit(table)
    *parents, last = path.split(".")
    setattr(reduce(getattr, parents, sheet), last, value := reduce(getattr, path.split("."), changed))  # type: ignore[assignment]
    return value


def _draw(table: Table[Any], firing: Firing, effect: Effect) -> None:
    chart = table.get(effect.table or "", RandomTable)
    audience = firing.rule.known_to() & firing.audience & chart.known_to()
    with _as_the_gm(table, registry.TABLE, audience, types=table.caller in audience and firing.subject) as own:
        _tell(own, firing, DRAWS(table=chart), EVERYONE)
        draw_on(own, chart, by=_roller(firing) if table.caller in audience else None)


def _act(table: Table[Any], firing: Firing, effect: Effect) -> None:
    action, whom = catalogue.deeds(table.store.systems()).get(effect.action or ""), firing.whom(effect)
    if action is None:
        raise Invalid(gettext("This campaign has no such action."))
    if whom is None and effect.on == "target":
        return
    given = dict(effect.params)
    if name := catalogue.subject_param(action, given):
        fitting = (
            each
            for each in (whom, firing.backdrop)
            if isinstance(each, shapes(action.params)[name].about.refers_to or Sheet)
        )
        given |= next(({name: each.id} for each in fitting if each), {})
    params = validate(action.params, given)
    named = [table.get(each.id, each.about.refers_to or Sheet) for each in references(params)]
    audience = reduce(Audience.__and__, (each.known_to() for each in named), firing.audience)
    if not action.leaves_waiting:
        settle_first(table, [each.id for each in named])
    with _as_the_gm(table, action.system, audience, types=whom) as own:
        own.secrecy = Secrecy(
            own.caller, named=[each.id for each in named], audience=own.secrecy.audience, result_audience=GM
        )
        _tell(own, firing, Line(DOES.code, {"action": {"action": action.id}}), EVERYONE)
        action.function(own, params)


@contextmanager
def _as_the_gm(table: Table[Any], system: str, audience: Audience, *, types: Any) -> Iterator[Table[Any]]:
    """The same pieces and dice, with the GM's rights. If what is inside is refused, the pieces are as they were.

    The caller's wish to keep rolls holds only if `types`, the sheet concerned, is theirs.
    """
    own, before = copy(table), {key: sheet.model_copy(deep=True) for key, sheet in table.sheets.items()}
    own.caller = table.caller if table.caller.is_gm else next(each for each in table.people() if each.is_gm)
    own.system, own.action, own.lines, own.thrown, own.may_pause = system, "", [], [], False
    own.on_behalf_of = table.author
    own.keep = table.keep and (table.caller.is_gm or bool(types and types.controlled_by(table.caller)))
    own.secrecy = Secrecy(own.caller, audience=table.secrecy.audience & audience | GM)
    occurred = len(table.occurrences)
    try:
        yield own
    except Problem:
        del table.occurrences[occurred:]
        for key in list(table.sheets):
            if key in before:
                vars(table.sheets[key]).update(vars(before[key]))
                table.sheets[key]._head = before[key].head
            else:
                del table.sheets[key]
        raise
    shown = EVERYONE if own.secrecy.audience == table.secrecy.audience | GM else own.secrecy.audience
    table.lines += [replace(line, audience=line.audience & shown) for line in own.lines]
    table.thrown += [(die, to & shown) for die, to in own.thrown]
    table.pending = table.pending or own.pending


_DEEDS = {Deed.ADJUST: _adjust, Deed.DRAW: _draw, Deed.SAY: _say, Deed.ACT: _act}
