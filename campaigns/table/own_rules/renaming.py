"""Formulas name things in words, so the table's own rules follow when a gauge or a figure changes its name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.own_rules import checks
from campaigns.table.own_rules.kinds import Gauge, OwnRule, RollRule, Trigger
from systems.resolver import CharacterSheet, Invalid, NewNames, Sheet, Table, View, fold, registry
from systems.resolver.notation.parsing import MAX_LENGTH
from systems.resolver.notation.renaming import names_in, with_names


def follow_rename(table: Table[Any], before: Sheet, after: Sheet) -> None:
    """The formulas that name a gauge take its new name, unless another gauge still answers to the old one."""
    if not isinstance(after, Gauge) or before.name == after.name:
        return
    if any(fold(each.name) == fold(before.name) for each in table.all(Gauge) if each.id != after.id):
        return
    names = {fold(before.name): after.name}
    for rule in (each for each in table.all(OwnRule) if each.id != after.id):
        if rule.head.hidden or not after.head.hidden:
            _rename_in_rule(rule, names)
    if after.head.hidden:
        return
    for character in filter(after.is_on, table.all(CharacterSheet)):
        _rename_in_saved_rolls(character, names)
    for system in table.store.systems():
        with table.playing(system):
            for follow in registry.resolvers()[system].gauge_followers:
                follow(table, before.name, after.name)


def follow_names(table: Table[Any], kind: type[Sheet], names: NewNames) -> None:
    for rule in _rules_about(table, kind):
        own = {old: new for old, new in names.figures.items() if not _known_elsewhere(table, rule, kind, old)}
        _rename_in_rule(rule, own | dict(names.facts if isinstance(rule, Trigger) else {}))
        if isinstance(rule, RollRule) and rule.trait:
            rule.trait = {**own, **names.traits}.get(fold(rule.trait), rule.trait)
        if isinstance(rule, Trigger):
            rule.outcomes = [names.outcomes.get(fold(each), each) for each in rule.outcomes]
    for sheet in table.all(kind) if names.figures else ():
        if isinstance(sheet, CharacterSheet):
            _rename_in_saved_rolls(sheet, names.figures)


def naming(view: View[Any], kind: type[Sheet], figure: str) -> list[OwnRule]:
    def names(rule: OwnRule) -> list[str]:
        written = [name for formula in checks.formulas_of(rule).values() for name in names_in(formula)]
        return [fold(name) for name in (*written, getattr(rule, "trait", None) or "")]

    rules = (rule for rule in _rules_about(view, kind) if rule.enabled and fold(figure) in names(rule))
    return [rule for rule in rules if not _known_elsewhere(view, rule, kind, figure)]


def _rules_about(view: View[Any], kind: type[Sheet]) -> Iterator[OwnRule]:
    return (rule for rule in view.all(OwnRule) if kind in checks.subjects_of(view, rule))


def _known_elsewhere(view: View[Any], rule: OwnRule, kind: type[Sheet], name: str) -> bool:
    """Whether the rule may mean a gauge by this name, or a figure of another game."""
    own = view.store.own_rules()
    others = (each for each in checks.subjects_of(view, rule) if each is not kind)
    gauge = any(fold(each.name) == fold(name) and each.id != rule.id for each in own.all(Gauge))
    return gauge or any(own.blank_figures(view, each)(name) is not None for each in others)


def _rename_in_rule(rule: OwnRule, names: Mapping[str, str]) -> None:
    for field in rule.formulas:
        _rename_in(rule, field, names)
    for effect in rule.effects if isinstance(rule, Trigger) else ():
        _rename_in(effect, "by", names)


def _rename_in_saved_rolls(character: CharacterSheet, names: Mapping[str, str]) -> None:
    for saved in character.saved_rolls:
        _rename_in(saved, "formula", names)


def _rename_in(holder: Any, field: str, names: Mapping[str, str]) -> None:
    formula = getattr(holder, field)
    if not formula or (renamed := with_names(formula, names)) == formula:
        return
    if len(renamed) > MAX_LENGTH or not {"{", "}"}.isdisjoint("".join(names.values())):
        raise Invalid(_("The formula “{formula}” could not take this name.").format(formula=formula), field="name")
    setattr(holder, field, renamed)
