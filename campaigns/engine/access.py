"""Whether someone may make a request."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel

from campaigns import paths
from campaigns.engine.store import CampaignStore
from campaigns.secrecy.pieces import see_piece
from campaigns.table.own_rules.kinds import ModifierRule
from systems.resolver import (
    Forbidden,
    Invalid,
    Missing,
    Model,
    Person,
    Refused,
    Role,
    Sheet,
    Table,
    Waiting,
    Who,
    registry,
)
from systems.resolver.pieces.references import Reference, check_repeats, references
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import Shape, shapes
from systems.resolver.values.refusals import Stale


def find_operation(store: CampaignStore, among: Mapping[str, Operation], key: str) -> Operation:
    if key not in among or among[key].system not in store.systems():
        raise Missing(_("This campaign has no such action."))
    return among[key]


def require_gm(person: Person) -> None:
    if not person.is_gm:
        raise Forbidden(_("Only the GM can do this."))


def require_player(person: Person) -> None:
    if person.role is Role.SPECTATOR:
        raise Forbidden(_("Spectators can watch, but not act."))


def require_role(person: Person, action: Operation) -> None:
    require_player(person)
    if action.who is Who.GM:
        require_gm(person)


def check_params(table: Table[Any], params: Model, *, acting: bool) -> None:
    """The caller must know of every piece that is named and, when acting, control those that act."""
    check_repeats(params)
    for reference in references(params):
        sheet = _named(table, reference)
        if acting and reference.about.acts:
            table.require_control(sheet, field=reference.path)
    for path, shape, model in _given(params) if not table.caller.is_gm else ():
        if shape.about.gm_only:
            raise Forbidden(_("Only the GM can set this."), field=path)
        if shape.about.decided_by and (decider := table.find(getattr(model, shape.about.decided_by), Sheet)):
            table.require_control(decider, field=path)


def check_modifiers(table: Table[Any], ticked: Iterable[str]) -> None:
    """One that is for another roll, or switched off, is only passed over: the GM may have changed it meanwhile."""
    for key in ticked:
        rule = table.store.own_rules().find(key, ModifierRule)
        if rule is None or table.caller not in rule.known_to():
            raise Invalid(_("This does not exist, or no longer does."), field="modifiers")


def _named(table: Table[Any], reference: Reference) -> Sheet:
    sheet = table.load(reference.id)
    if sheet is None or table.caller not in sheet.known_to():
        raise Missing(field=reference.path)
    if sheet.head.deleted:
        raise (
            Refused(_("This roll is already settled.")) if isinstance(sheet, Waiting) else Missing(field=reference.path)
        )
    kind = reference.about.refers_to or Sheet
    if not isinstance(sheet, kind) or (kind is Waiting and registry.system_of(sheet.kind) != table.system):
        message = _("{name} is not the right kind of piece for this.")
        raise Invalid(message.format(name=sheet.name), field=reference.path)
    return sheet


def _given(params: BaseModel, prefix: str = "") -> Iterator[tuple[str, Shape, BaseModel]]:
    """Each param that is not at its default, at any depth, with the model that holds it."""
    for name, shape in shapes(type(params)).items():
        value = getattr(params, name)
        if value != type(params).model_fields[name].get_default(call_default_factory=True):
            yield prefix + name, shape, params
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, BaseModel):
                yield from _given(item, f"{prefix}{name}.")


def check_expectations(store: CampaignStore, caller: Person, expect: Mapping[str, Any]) -> None:
    """Compares with what the caller sees, so that a guess about a secret is never confirmed."""
    for piece, part in expect.items():
        try:
            seen = see_piece(store, piece, caller)
        except Missing:
            seen = None
        if seen is None or not paths.holds(seen.values, part):
            raise Stale(_("This has changed since you last saw it, so nothing was done."))
