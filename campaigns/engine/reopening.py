"""Takes back the landing of a roll, for a choice that the GM makes just after an NPC has passed it up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from campaigns.engine.store import CampaignStore
from campaigns.models import Event
from systems.resolver import Choice, registry


def landing_to_undo(store: CampaignStore, action: str, params: Mapping[str, Any]) -> Event | None:
    """The entry that did nothing but land this action's roll, if it is the last that changed anything."""
    if not _reopens(action):
        return None
    last = store.log().exclude(changes=[]).order_by("-seq").first()
    if last is None or not last.action.endswith(".keep"):
        return None
    ended = [change["piece"] for change in last.changes if change["field"] == "deleted" and change["after"]]
    return last if params.get("roll") in ended and last.params["all"].get("roll") in ended else None


def is_too_late(store: CampaignStore, choice: Choice) -> bool:
    """Whether it would reopen a roll that play has moved on from."""
    if not _reopens(choice.action):
        return False
    roll = store.record(choice.params["roll"])
    return roll is None or (roll.head.deleted and not landing_to_undo(store, choice.action, choice.params))


def _reopens(action: str) -> bool:
    return action in registry.actions() and registry.actions()[action].reopens
