"""The one way to act on a campaign, from a page or from the API."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.engine import access
from campaigns.engine.ledger import commit
from campaigns.engine.store import CampaignStore, locked
from campaigns.models import Event, Member
from campaigns.secrecy.audiences import secrecy_of
from campaigns.table.requests import answered_by
from systems.resolver import (
    Decision,
    Forbidden,
    Model,
    Person,
    Sheet,
    Table,
    Waiting,
    Who,
    registry,
)
from systems.resolver.pieces.references import references
from systems.resolver.play.dice import Dice
from systems.resolver.play.operations import Operation
from systems.resolver.rolls.keeping import KeepParams, keep_where
from systems.resolver.values.refusals import Stale
from systems.resolver.values.validation import validate


@dataclass(frozen=True)
class Request:
    action: str
    params: Mapping[str, Any] = field(default_factory=dict)
    dice: Sequence[int] | None = None
    keep: bool = False
    secret: bool = False
    expect: Mapping[str, Any] = field(default_factory=dict)
    versions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By piece, the versions that it may be at."""
    from_page: bool = False
    """On the pages, NPCs keep their rolls unless the GM holds them."""


def throw_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@transaction.atomic
def perform(member: Member, request: Request) -> Event:
    """Runs one action under the campaign's lock. If it raises, nothing has changed."""
    store, member = locked(member)
    caller = member.person
    action = access.find_operation(store, registry.actions(), request.action)
    access.require_role(caller, action)
    params = validate(action.params, request.params)
    store.preload_for_action([*(reference.id for reference in references(params)), *request.expect])
    _check(store, caller, action, params, request)

    _keep_earlier_rolls(store, caller, action, params, request.from_page)

    dice = Dice(throw_die, request.dice)
    table = _table(store, caller, action.system, dice, keep=request.keep, from_page=request.from_page)
    table.secrecy = secrecy_of(table, params, secret=request.secret, by_hand=action.by_hand)
    for asked in answered_by(table, action, params):
        table.remove(asked)
    result = action.function(table, params)
    dice.finish()
    return commit(store, table, action.id, params=params, result=result, by_hand=action.by_hand)


def _table(store: CampaignStore, caller: Person, system: str, dice: Dice, *, keep: bool, from_page: bool) -> Table[Any]:
    npcs_keep = from_page and not store.campaign.hold_npc_rolls
    return Table(store, caller, system, dice, keep=keep, npcs_keep=npcs_keep, from_page=from_page)


def _check(store: CampaignStore, caller: Person, action: Operation, params: Model, request: Request) -> None:
    table: Table[Any] = Table(store, caller, action.system)
    access.check_params(table, params, acting=True)
    if action.who is Who.ASKED and not caller.is_gm and not answered_by(table, action, params):
        raise Forbidden(_("The GM has to ask you for this roll."))
    if request.dice is not None and not caller.is_gm and not store.campaign.typed_dice:
        raise Forbidden(_("At this table, players do not type in their dice."), field="dice")
    access.check_expectations(store, caller, request.expect)
    for piece, versions in request.versions.items():
        if (record := store.record(piece)) and str(record.head.version) not in versions:
            raise Stale(_("This has changed since you last saw it, so nothing was done."))


def _keep_earlier_rolls(
    store: CampaignStore, caller: Person, action: Operation, params: Model, from_page: bool
) -> None:
    """A waiting roll blocks nothing: it is kept, as an event of its own, when play moves on."""
    named = list(references(params))
    actors = {reference.id for reference in named if reference.about.acts}

    def passed(decision: Decision) -> bool:
        return not decision.essential and (action.passes_turn or bool(decision.by and decision.by.id in actors))

    answers = any(issubclass(reference.about.refers_to or Sheet, Waiting) for reference in named)
    if not (action.passes_turn or (action.rolls and actors and not answers)):
        return
    systems = store.systems() if action.system == registry.TABLE else [action.system]
    waiting = store.records(registry.kinds_like(Waiting, systems))
    store.preload(piece for record in waiting for piece in record.data["about"])
    for record in waiting:
        if record.head.id not in {reference.id for reference in named}:
            _keep(store, caller, record.head.id, registry.system_of(record.kind.kind), passed, from_page)


def _keep(
    store: CampaignStore, caller: Person, roll: str, system: str, passed: Callable[[Decision], bool], from_page: bool
) -> None:
    table = _table(store, caller, system, Dice(throw_die), keep=False, from_page=from_page)
    waiting = table.find(roll, Waiting)
    # A roll that the caller does not know of is not theirs to keep, and its event would tell them of it.
    if waiting and caller in waiting.known_to() and any(map(passed, waiting.offers(table))):
        params = KeepParams(roll=roll)
        table.secrecy = secrecy_of(table, params, secret=False)
        result = keep_where(table, waiting, passed)
        commit(store, table, f"{system}.keep", params=params, result=result)
