"""Tells triggers of the rolls of a system that declares none."""

from __future__ import annotations

from typing import Any

from campaigns.engine.store import CampaignStore
from campaigns.table.own_rules import catalogue
from campaigns.table.own_rules.kinds import Trigger
from systems.resolver import Model, Sheet, Table, Waiting, registry


def note_settled(store: CampaignStore, table: Table[Any], action: str, result: Model | None) -> None:
    """A roll has settled if its event leaves nothing waiting. One that waited is that of the action that began it."""
    if registry.resolvers()[table.system].rolls or table.pending or action.endswith(".cancel"):
        return
    if not store.own_rules().all(Trigger):
        return
    named = table.secrecy.named
    if waited := next((each for each in map(table.load, named) if isinstance(each, Waiting)), None):
        first = store.log().filter(pieces__contains=[waited.id]).order_by("seq").first()
        action, named = first.action if first else "", waited.about
    if roll := catalogue.rolls(store).get(action) if registry.system_of(action) == table.system else None:
        roller, target, *_others = [*table.find_all(named, Sheet), None, None]
        graded = catalogue.outcome_field(type(result)) if result else None
        roll.settles(table, roller, getattr(result, graded[0]) if graded else None, target=target)
