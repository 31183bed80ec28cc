"""Fires the triggers that an event sets off, and those that they set off in turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from copy import copy
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.table.own_rules import catalogue, effects, reasons
from campaigns.table.own_rules.catalogue import GAUGE_MOVES
from campaigns.table.own_rules.effects import Firing
from campaigns.table.own_rules.gauges import PREFIX, SheetNames, value_of
from campaigns.table.own_rules.kinds import Deed, Gauge, Trigger
from campaigns.table.own_rules.offers import offer
from systems.resolver import (
    EVERYONE,
    Audience,
    CharacterSheet,
    Fact,
    Gauged,
    Line,
    Message,
    Sheet,
    Table,
    fold,
    in_play,
)
from systems.resolver.formulas.figures import spellings
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula
from systems.resolver.play.occurrences import ROLL, Occurrence
from systems.resolver.values.fields import shapes

LOOPS = Message("table.rules_loop", _("House rules set each other off, so {rule} stops here: it applies once."))
TOO_MANY = Message("table.rules_stop", _("Too many house rules were set off at once, so the rest stop here."))

MOST_EFFECTS_AT_ONCE = 2000
"""In one event, however many days it lasts."""


def fire(table: Table[Any]) -> None:
    """Each fires at most once for each subject. What an effect brings about waits for that effect to be over."""
    if table.on_behalf_of:
        return
    fired, first = set[tuple[str, str]](), set(table.occurrences)
    while table.occurrences:
        occurrence = table.occurrences.pop(0)
        chained = occurrence not in first
        if occurrence.on == GAUGE_MOVES:
            occurrence = _with_later_moves(table, occurrence)
        with nullcontext() if occurrence.seen_by == EVERYONE else _told_only_to(table, occurrence.seen_by):
            _answer(table, occurrence, fired, chained=chained)


def _with_later_moves(table: Table[Any], moved: Occurrence) -> Occurrence:
    """The moves of a gauge that no trigger has seen yet count as one."""
    for later in list(table.occurrences):
        if later.gauge == moved.gauge and later.subject and moved.subject and later.subject.id == moved.subject.id:
            change = moved.facts[Fact.CHANGE] + later.facts[Fact.CHANGE]
            moved = replace(moved, facts={Fact.CHANGE: change}, seen_by=moved.seen_by & later.seen_by)
            table.occurrences.remove(later)
    return moved


def _answer(table: Table[Any], occurrence: Occurrence, fired: set[tuple[str, str]], *, chained: bool) -> None:
    for rule in table.store.own_rules().triggers(occurrence):
        for firing in _firings(table, rule, occurrence):
            key = rule.id, firing.subject.id if firing.subject else ""
            if not _applies(table, firing, occurrence, again=key in fired):
                continue
            if key not in fired:
                fired.add(key)
                _fire(table, firing)
            elif chained and (stop := LOOPS(rule=rule)).values not in [each.values for each in table.lines]:
                table.say(stop, to=firing.subject.readers() if firing.subject else stop.audience)


@contextmanager
def _told_only_to(table: Table[Any], audience: Audience) -> Iterator[None]:
    """What is said, thrown, offered or set off within the block."""
    lines, dice, occurred, secrecy = len(table.lines), len(table.thrown), len(table.occurrences), table.secrecy
    table.secrecy = copy(secrecy)
    table.secrecy.narrow_to(audience)
    try:
        with table.explained_to(audience):
            yield
    finally:
        table.secrecy = secrecy
    table.lines[lines:] = [replace(line, audience=line.audience & audience) for line in table.lines[lines:]]
    table.thrown[dice:] = [(die, to & audience) for die, to in table.thrown[dice:]]
    table.occurrences[occurred:] = [
        replace(each, seen_by=each.seen_by & audience) for each in table.occurrences[occurred:]
    ]


def _fire(table: Table[Any], firing: Firing) -> None:
    spent, table.effects_done = table.effects_done, table.effects_done + len(firing.rule.effects)
    if table.effects_done > MOST_EFFECTS_AT_ONCE:
        if spent <= MOST_EFFECTS_AT_ONCE:
            table.say(TOO_MANY())
    elif firing.rule.offered:
        offer(table, firing)
    else:
        table.make_typing_optional()
        effects.apply(table, firing)


def _applies(table: Table[Any], firing: Firing, occurrence: Occurrence, *, again: bool) -> bool:
    rule = firing.rule
    why: Line | None = reasons.obstacle(
        rule, Occurrence(ROLL, firing.subject, occurrence.roll, traits=occurrence.traits)
    )
    if occurrence.on == ROLL and rule.outcomes and occurrence.outcome not in rule.outcomes:
        why = why or reasons.OTHER_OUTCOME()
    try:
        holds, why = (False, why) if why else reasons.condition(rule, firing.names(table))
        if holds and rule.crossing and occurrence.on == GAUGE_MOVES:
            return not _held_before(table, firing, occurrence)
    except BadFormula as fault:
        if firing.subject or occurrence.on != ROLL:  # free dice may be nobody's
            reasons.skip(table, rule, fault.why)
        return False
    if occurrence.on == ROLL:
        reasons.explain(table, rule, firing.subject, reasons.ALREADY() if holds and again else why)
    return holds


def _held_before(table: Table[Any], firing: Firing, moved: Occurrence) -> bool:
    assert isinstance(moved.subject, Gauged)
    now = moved.subject.gauges[moved.gauge] or 0
    earlier = moved.subject.model_copy(
        update={"gauges": moved.subject.gauges | {moved.gauge: now - moved.facts[Fact.CHANGE]}}
    )
    when = firing.rule.when
    return bool(when and value_of(when, SheetNames(table, earlier).for_rule(firing.rule, moved.facts)))


def _firings(table: Table[Any], rule: Trigger, occurrence: Occurrence) -> Iterator[Firing]:
    if occurrence.on == ROLL:
        yield Firing(rule, occurrence.subject, occurrence.target, occurrence.facts)
    elif occurrence.on == GAUGE_MOVES:
        if _watches(table, rule, occurrence.gauge):
            yield Firing(rule, occurrence.subject, facts=occurrence.facts)
    else:
        subjects = _subjects(table, rule, occurrence)
        yield from (Firing(rule, each, facts=occurrence.facts, backdrop=occurrence.subject) for each in subjects)


def _watches(table: Table[Any], rule: Trigger, moved: str) -> bool:
    """The gauge that it says, or else those that its condition names, or else any. A hidden one, only if it is too."""
    gauges = {
        each.id: each for each in table.store.own_rules().in_force(Gauge) if rule.head.hidden or not each.head.hidden
    }
    names = {fold(name.text) for name in parse(rule.when).names} if rule.when else set()
    watched = [rule.gauge] if rule.gauge else [key for key, each in gauges.items() if fold(each.name) in names]
    return moved in gauges and moved in (watched or gauges)


def _subjects(table: Table[Any], rule: Trigger, moment: Occurrence) -> Sequence[Sheet | None]:
    """A moment is nobody's, so a trigger is for each piece in play that it needs one of, or else fires just once."""
    kinds = subject_kinds(table, rule)
    if not kinds or (moment.subject and type(moment.subject) in kinds):
        return [moment.subject]
    living = {each.id for each in in_play(table, CharacterSheet)}
    shared = not rule.head.hidden and any(effect.piece for effect in rule.effects)  # which would count the hidden
    pieces = (
        each for kind in kinds for each in table.all(kind) if each.id in living or not isinstance(each, CharacterSheet)
    )
    concerned = (each for each in pieces if moment.among is None or each.id in moment.among)
    return [each for each in concerned if not (shared and each.head.hidden)]


def subject_kinds(view: Any, rule: Trigger) -> list[type[Sheet]]:
    """For a trigger on a moment: the kinds that its first effect on someone needs, or that its formulas do."""
    systems = view.store.systems()
    moment, characters = catalogue.occasions(systems).get(rule.on), catalogue.kinds_like(CharacterSheet, systems)
    for effect in (each for each in rule.effects if each.on == "actor"):
        path, action = effect.field or "", catalogue.deeds(systems).get(effect.action or "")
        if effect.do is Deed.ADJUST and not effect.piece:
            gauge = view.store.own_rules().find(path.removeprefix(PREFIX), Gauge)
            every = catalogue.kinds_like(Sheet, systems)
            if gauge:
                return [kind for kind in every if kind.kind in gauge.kinds] or characters
            return [kind for kind in every if path in catalogue.numbers_of(kind) and not kind.rules_only]
        name = catalogue.subject_param(action, effect.params) if action and effect.do is Deed.ACT else None
        if action and name and (shape := shapes(action.params)[name]).required:
            return catalogue.kinds_like(shape.about.refers_to or Sheet, systems)
    counted = spellings(moment.counts) if moment and moment.counts else ()
    names = [name for name in parse(rule.when).names if fold(name.text) not in counted] if rule.when else []
    return characters if names and not (moment and moment.of) else []
