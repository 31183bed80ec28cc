"""Finds every entry of one roll: its throw, its choices and its consequences."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Q

from campaigns.engine.store import CampaignStore
from campaigns.models import Event
from systems.resolver import Waiting, registry


def entries_of_roll(store: CampaignStore, event: Event) -> list[Event]:
    """Those that are not undone, oldest first. Entries belong together when they share a waiting roll."""
    found, fresh = {event.seq: event}, [event]
    while fresh:
        rolls = {roll for each in fresh for roll in _rolls_of(store, each)}
        side_effects = {roll for each in fresh for roll in _made_by(each)} - rolls
        followed = Q(seq__gt=min(found), params__follows__in=[each.seq for each in fresh])
        near = store.campaign.events.filter(Q(pieces__overlap=list(rolls | side_effects)) | followed, undoes=None)
        linked = [
            each
            for each in near.exclude(seq__in=found)
            if each.params.get("follows") in found
            or not rolls.isdisjoint(_rolls_of(store, each))
            or _only_ends(each, side_effects)
        ]
        found |= {each.seq: each for each in linked}
        fresh = linked
    undos = store.campaign.events.filter(undoes__isnull=False, seq__gt=min(found))
    undone = {seq for undo in undos for seq in undo.undone_entries}
    return [found[seq] for seq in sorted(found.keys() - undone)]


def _rolls_of(store: CampaignStore, event: Event) -> set[str]:
    """The waiting rolls that an entry is part of. An edit or the passing of time only happens to touch some."""
    action = registry.actions().get(event.action)
    if event.by_hand or (action and action.passes_turn):
        return set()
    pieces, made = {*event.pieces, event.pending} - {"", *event.params.get("overtaken", [])}, set(_made_by(event))
    store.preload(pieces)
    kinds = {piece: record.kind for piece in pieces if (record := store.record(piece))}
    return {
        piece
        for piece, kind in kinds.items()
        if issubclass(kind, Waiting) and not (kind.stands_alone and piece in made)
    }


def makes_its_piece(change: Mapping[str, Any]) -> bool:
    return bool(change["field"] == "deleted" and change["before"] is None)


def _made_by(event: Event) -> Iterable[str]:
    return (change["piece"] for change in filter(makes_its_piece, event.changes))


def _only_ends(event: Event, pieces: set[str]) -> bool:
    """Whether all that it did was to put away something that the roll had brought about, such as a chance not taken."""
    return event.action.endswith(".keep") and {change["piece"] for change in event.changes} <= pieces
