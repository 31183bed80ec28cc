"""Builds, for each param that is the GM's or someone else's to give, a request in which a player gives it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from campaigns import paths
from campaigns.engine.ledger import commit
from campaigns.engine.store import CampaignStore
from config.testing.seats import Seat
from systems.resolver import EVERYONE, Sheet, Table, Waiting, registry
from systems.resolver.play.operations import Operation
from systems.resolver.values.fields import Shape, shapes
from systems.resolver.values.refusals import Invalid
from systems.resolver.values.validation import validate


def guarded_requests(action: Operation, gm: Seat, player: Seat) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each guarded param's path, with params that are valid, name the player's piece to act and the GM's otherwise."""
    for path, model, shape in _fields(action.params):
        if shape.about.gm_only or shape.about.decided_by:
            sent: dict[str, Any] = {}
            for other, _model, needed in _fields(action.params):
                if needed.required or other == path.removesuffix(path.rpartition(".")[2]) + shape.about.decided_by:
                    paths.write(sent, other, _values(needed, gm, player)[0])
            default = model.model_fields[path.rpartition(".")[2]].get_default(call_default_factory=True)
            tries = (
                paths.merged(sent, paths.nested(path, each)) for each in _values(shape, gm, player) if each != default
            )
            valid = next((each for each in tries if _is_valid(action, each)), None)
            assert valid, f"no value found to try for {path} of {action.id}"
            yield path, valid


def _fields(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, type[BaseModel], Shape]]:
    for name, shape in shapes(model).items():
        if shape.model and not shape.many:
            yield from _fields(shape.model, f"{prefix}{name}.")
        else:
            yield prefix + name, model, shape


def _values(shape: Shape, gm: Seat, player: Seat) -> list[Any]:
    values: list[Any]
    if shape.about.refers_to:
        values = [_piece(shape.about.refers_to, gm, player.id if shape.about.acts else None)]
    elif shape.is_word:
        values = [word.value for word in shape.type]
    elif get_origin(shape.type) is Literal:
        values = list(get_args(shape.type))
    else:
        values = [True, False] if shape.type is bool else [1, 2] if shape.type in (int, float) else ["a1", "d6"]
    return [[value] for value in values] if shape.many else values


def _piece(base: type[Sheet], gm: Seat, owner: str | None) -> str:
    """A blank piece of that kind. The guards are checked before any rule could find fault with it."""
    member = gm.member()
    store = CampaignStore(member.campaign)
    table: Table[Any] = Table(store, member.person, registry.TABLE)
    sheet = registry.kinds()[store.kinds(base)[0]]()
    table.add(sheet.show_to(EVERYONE) if isinstance(sheet, Waiting) else sheet, "Extra", owner=owner)
    commit(store, table, "table.create")
    return sheet.id


def _is_valid(action: Operation, params: dict[str, Any]) -> bool:
    try:
        return bool(validate(action.params, params))
    except Invalid:
        return False
