"""What a hand edit owes to the table's own rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.table.own_rules import checks, gauges
from campaigns.table.own_rules.kinds import MOST_RULES, Gauge, OwnRule, Trigger
from systems.resolver import CharacterSheet, Invalid, Refused, Sheet, Table, fold
from systems.resolver.notation.parsing import MAX_LENGTH, parse
from systems.resolver.notation.renaming import with_name
from systems.resolver.pieces.sheets import takes_gauges


def check_edit(table: Table[Any], before: Sheet, after: Sheet, patch: Mapping[str, Any]) -> None:
    """A rule that is broken can still be switched off or renamed."""
    if isinstance(after, OwnRule):
        is_new = not before.head.version
        if is_new:
            require_room(table)
        if (is_new or patch.keys() - {"enabled"}) and (faults := checks.faults(table, after)):
            raise Invalid.of(faults)
    elif takes_gauges(type(after)) and patch.get("gauges"):
        gauges.follow_edit(table, before, after, patch["gauges"])


def require_room(table: Table[Any]) -> None:
    if len(table.all(OwnRule)) > MOST_RULES:
        raise Refused(_("A campaign holds at most {limit} rules of its own.").format(limit=MOST_RULES))


def follow_rename(table: Table[Any], before: Sheet, after: Sheet) -> None:
    """The formulas that name a gauge take its new name, unless another gauge still answers to the old one."""
    if not isinstance(after, Gauge) or before.name == after.name:
        return
    if any(fold(each.name) == fold(before.name) for each in table.all(Gauge) if each.id != after.id):
        return
    for rule in (each for each in table.all(OwnRule) if each.id != after.id):
        if rule.head.hidden or not after.head.hidden:
            effects = [(each, "by") for each in rule.effects] if isinstance(rule, Trigger) else []
            for holder, name in [*((rule, name) for name in rule.formulas), *effects]:
                _rename_in(holder, name, before.name, after.name)
    for character in table.all(CharacterSheet) if not after.head.hidden else ():
        for saved in character.saved_rolls if after.is_on(character) else ():
            _rename_in(saved, "formula", before.name, after.name)


def _rename_in(holder: Any, field: str, old: str, new: str) -> None:
    formula = getattr(holder, field)
    if not formula or all(fold(name.text) != fold(old) for name in parse(formula).names):
        return
    renamed = with_name(formula, old, new)
    if len(renamed) > MAX_LENGTH or not {"{", "}"}.isdisjoint(new):
        raise Invalid(_("The formula “{formula}” could not take this name.").format(formula=formula), field="name")
    setattr(holder, field, renamed)
