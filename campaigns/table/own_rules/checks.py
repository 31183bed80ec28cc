"""Holds a rule against its campaign: when it is saved, and afterwards to tell the GM that it is broken."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

from campaigns.table.own_rules import catalogue
from campaigns.table.own_rules.catalogue import GAUGE_MOVES
from campaigns.table.own_rules.gauges import PREFIX, SheetNames, value_of
from campaigns.table.own_rules.kinds import Deed, Effect, Gauge, ModifierRule, OwnRule, Trigger, Whom, WrittenRule
from campaigns.table.own_rules.triggers import subject_kinds
from campaigns.table.random_tables.sheet import RandomTable
from systems.resolver import CharacterSheet, Gauged, Invalid, Sheet, View, fold, registry
from systems.resolver.formulas.binding import Names, bind, no_such_step
from systems.resolver.formulas.figures import spellings
from systems.resolver.notation.parsing import parse
from systems.resolver.notation.tree import BadFormula
from systems.resolver.pieces.references import references
from systems.resolver.pieces.sheets import takes_gauges
from systems.resolver.play.occurrences import ROLL
from systems.resolver.values.validation import validate

Faults: TypeAlias = Iterator[tuple[str, str]]
"""Each is a field's path and a message."""

MOST_SHEETS_ASKED = 100


def faults(view: View[Any], rule: OwnRule) -> dict[str, list[str]]:
    found = list(_CHECKS[type(rule)](view, rule))
    names = names_for(view, rule)
    for path, formula in formulas_of(rule).items():
        try:
            check_formula(formula, names, dice=path.startswith("effects."))
        except BadFormula as fault:
            found.append((path, fault.detail))
    return {path: [message] for path, message in reversed(found)}


def formulas_of(rule: OwnRule) -> dict[str, str]:
    own = {name: getattr(rule, name) for name in rule.formulas}
    effects = enumerate(rule.effects if isinstance(rule, Trigger) else ())
    own |= {f"effects.{place}.by": effect.by for place, effect in effects if effect.do is Deed.ADJUST}
    return {path: formula for path, formula in own.items() if formula}


def check_formula(formula: str, names: Names, *, dice: bool) -> None:
    """Its names stand for numbers that only play will tell, so nothing that hangs on their value is a fault."""
    parsed = parse(formula)
    if unknown := next((name for name in parsed.names if names(name.text) is None), None):
        raise BadFormula(_("No trait or gauge is called “{name}”.").format(name=unknown.text), unknown.column)
    if parsed.readings:
        raise no_such_step(parsed.readings[0])
    if parsed.dice and not dice:
        value_of(formula, names)
    if not parsed.names:
        bind(parsed)


def subjects_of(view: View[Any], rule: OwnRule) -> list[type[Sheet]]:
    """The kinds whose figures its formulas can name."""
    systems = view.store.systems()
    if isinstance(rule, Gauge):
        chosen = [kind for kind in catalogue.kinds_like(Gauged, systems) if kind.kind in rule.kinds]
        return chosen or catalogue.kinds_like(CharacterSheet, systems)
    if isinstance(rule, Trigger) and rule.on == GAUGE_MOVES:
        return catalogue.kinds_like(Gauged, systems)
    if isinstance(rule, Trigger) and rule.on != ROLL:
        moment = catalogue.occasions(systems).get(rule.on)
        return (
            [*subject_kinds(view, rule), *catalogue.kinds_like(moment.of, systems)]
            if moment and moment.of
            else (subject_kinds(view, rule))
        )
    actions = getattr(rule, "actions", ())
    rollers = (roll.by for key, roll in catalogue.rolls(view.store).items() if key in actions or not actions)
    return list(dict.fromkeys(kind for by in rollers for kind in catalogue.kinds_like(by, systems)))


def names_for(view: View[Any], rule: OwnRule) -> Names:
    """Gives 1 for a name that some sheet of its subjects has, blank or in play."""
    kinds, own = subjects_of(view, rule), view.store.own_rules()
    moment = catalogue.occasions(view.store.systems()).get(rule.on) if isinstance(rule, Trigger) else None
    known = set(spellings(moment.counts) if moment and moment.counts else ())
    if isinstance(rule, Trigger) and rule.on == ROLL:
        rolls = (roll for key, roll in catalogue.rolls(view.store).items() if key in rule.actions or not rule.actions)
        known.update(fold(fact) for roll in rolls for fact in roll.facts)
    for gauge in own.all(Gauge):
        on_them = any(kind.kind in gauge.kinds if gauge.kinds else issubclass(kind, CharacterSheet) for kind in kinds)
        if on_them and gauge.enabled and gauge.id != rule.id and (rule.head.hidden or not gauge.head.hidden):
            known.add(fold(gauge.name))

    def one_if_known(name: str) -> int | None:
        if fold(name) in known or any(own.blank_figures(view, kind)(name) is not None for kind in kinds):
            return 1
        sheets = sorted((sheet for kind in kinds for sheet in view.all(kind)), key=lambda sheet: not sheet.owner)
        found = (SheetNames(view, sheet).for_rule(rule)(name) for sheet in sheets[:MOST_SHEETS_ASKED])
        return (
            None
            if fold(name) == fold(rule.name) and isinstance(rule, Gauge)
            else next((1 for each in found if each is not None), None)
        )

    return one_if_known


def _among(path: str, given: Sequence[str], known: Sequence[str] | dict[str, Any]) -> Faults:
    if any(each not in known for each in given):
        yield path, _("Choose one of: {values}.").format(values=", ".join(known) or "—")


def _some(path: str, given: object) -> Faults:
    if not given:
        yield path, _("Choose at least {limit}.").format(limit=1) if isinstance(given, list) else _("This is required.")


def _written_rule(view: View[Any], rule: WrittenRule) -> Faults:
    yield from _some("text", rule.text)
    actions = [key for key, action in registry.actions().items() if action.system in view.store.systems()]
    yield from _among("actions", rule.actions, actions)


def _gauge(view: View[Any], rule: Gauge) -> Faults:
    kinds = filter(takes_gauges, catalogue.kinds_like(Gauged, view.store.systems()))
    yield from _among("kinds", rule.kinds, [kind.kind for kind in kinds])
    older = takewhile(lambda each: each.id != rule.id, view.store.own_rules().all(Gauge))
    if any(_could_be_taken_for(rule, each) for each in older):
        yield "kinds", _("These sheets already have a gauge of this name.")
    if _leads_back(view, rule):
        yield "start", _("These gauges are worked out from each other.")
    if rule.most and not any(parse(each).names or parse(each).dice for each in (rule.least or "0", rule.most)):
        try:
            if value_of(rule.most, lambda name: None) < value_of(rule.least or "0", lambda name: None):
                yield "most", _("The least allowed is {limit}.").format(limit=rule.least or "0")
        except BadFormula:
            return


def _could_be_taken_for(rule: Gauge, other: Gauge) -> bool:
    same_sheets = not (rule.kinds and other.kinds and set(rule.kinds).isdisjoint(other.kinds))
    same_people = rule.who is other.who or Whom.ANYONE in (rule.who, other.who)
    alike = (fold(rule.name), rule.head.hidden) == (fold(other.name), other.head.hidden)
    return alike and same_sheets and same_people and rule.enabled and other.enabled


def _leads_back(view: View[Any], rule: Gauge) -> bool:
    gauges = {fold(each.name): each for each in view.store.own_rules().in_force(Gauge) if each.id != rule.id}

    def named_by(gauge: Gauge) -> set[str]:
        names = (name.text for formula in formulas_of(gauge).values() for name in parse(formula).names)
        return set(map(fold, names)) - {fold(gauge.name)}

    reached, fresh = set[str](), named_by(rule)
    while fresh:
        reached |= fresh
        fresh = {name for each in fresh if each in gauges for name in named_by(gauges[each])} - reached
    return fold(rule.name) in reached


def _modifier(view: View[Any], rule: ModifierRule) -> Faults:
    yield from _some("actions", rule.actions)
    rolls = catalogue.rolls(view.store)
    yield from _among("actions", rule.actions, [key for key, roll in rolls.items() if roll.unit])


def _trigger(view: View[Any], rule: Trigger) -> Faults:
    systems = view.store.systems()
    yield from _among("on", [rule.on], catalogue.occasions(systems))
    yield from _among("actions", rule.actions, catalogue.rolls(view.store))
    if rule.on == ROLL:
        rolls = [roll for key, roll in catalogue.rolls(view.store).items() if key in rule.actions or not rule.actions]
        words = list(dict.fromkeys(str(word) for roll in rolls for word in roll.outcomes))
        yield from _among("outcomes", [each for each in rule.outcomes if not each.lstrip("-").isdecimal()], words)
    if rule.on == GAUGE_MOVES and rule.gauge:
        gauge = view.store.own_rules().find(rule.gauge, Gauge)
        if gauge is None:
            yield "gauge", _("This does not exist, or no longer does.")
        elif gauge.head.hidden and not rule.head.hidden:
            yield "gauge", _("This gauge is hidden, so hide the rule too.")
    yield from _some("effects", rule.effects)
    for place, effect in enumerate(rule.effects):
        yield from ((f"effects.{place}.{path}", why) for path, why in _effect(view, rule, effect))


def _effect(view: View[Any], rule: Trigger, effect: Effect) -> Faults:
    if effect.on == "target" and rule.on != ROLL and effect.do in (Deed.ADJUST, Deed.ACT):
        yield "on", _("Only a roll has a target.")
    if effect.do is Deed.SAY:
        yield from _some("text", effect.text)
    elif effect.do is Deed.DRAW and not view.find(effect.table, RandomTable):
        yield "table", _("This does not exist, or no longer does.") if effect.table else _("This is required.")
    elif effect.do is Deed.ADJUST:
        yield from _adjustment(view, rule, effect)
    elif effect.do is Deed.ACT:
        yield from _deed(view, effect)


def _adjustment(view: View[Any], rule: Trigger, effect: Effect) -> Faults:
    path, piece = effect.field or "", view.find(effect.piece, Sheet)
    if effect.piece and (piece is None or piece.rules_only):
        yield "piece", _("This does not exist, or no longer does.")
        return
    every = catalogue.kinds_like(Sheet, view.store.systems())
    kinds = [type(piece)] if piece else every if effect.on == "target" else subjects_of(view, rule)
    is_gauge = path.startswith(PREFIX) and view.store.own_rules().find(path.removeprefix(PREFIX), Gauge)
    if not (is_gauge or any(path in catalogue.numbers_of(kind) for kind in kinds)):
        yield "field", _("There is no such number on this sheet.")


def _deed(view: View[Any], effect: Effect) -> Faults:
    deeds = catalogue.deeds(view.store.systems())
    yield from _among("action", [effect.action or ""], deeds)
    if action := deeds.get(effect.action or ""):
        filled = catalogue.subject_param(action, effect.params)
        try:
            params = validate(action.params, effect.params | ({filled: "-"} if filled else {}))
        except Invalid as problem:
            yield from ((f"params.{path}".rstrip("."), texts[0]) for path, texts in problem.errors.items())
            return
        for each in references(params):
            if each.path != filled and not view.find(each.id, each.about.refers_to or Sheet):
                yield f"params.{each.path}", _("This does not exist, or no longer does.")


_CHECKS: dict[type[OwnRule], Callable[[View[Any], Any], Faults]] = {
    WrittenRule: _written_rule,
    Gauge: _gauge,
    ModifierRule: _modifier,
    Trigger: _trigger,
}
