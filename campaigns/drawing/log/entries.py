"""The log, made ready for its template."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from campaigns.engine.reopening import is_too_late
from campaigns.engine.second_thoughts import choices_on_entry
from campaigns.engine.store import CampaignStore
from campaigns.engine.undo import is_latest_move
from campaigns.log.change_wording import NOTHING, explanation, reasons
from campaigns.log.journal import kind_of
from campaigns.log.wording import as_html
from campaigns.models import Member
from campaigns.secrecy.events import SeenEvent
from campaigns.table.scenes import HEADINGS
from systems.resolver import Choice, PastEvent, Sheet, View, Waiting, registry

FOLLOWED_UP = 8

logger = logging.getLogger(__name__)


class Entry(NamedTuple):
    event: SeenEvent
    undone: bool
    waiting: bool
    for_gm: bool
    follow_ups: list[Choice]
    undoable: bool
    starred: bool = False

    def __hash__(self) -> int:
        return self.event.seq

    @property
    def lines(self) -> list[str]:
        return [as_html(line) for line in explanation(self.event)]

    @property
    def reasons(self) -> list[str]:
        return [as_html(line) for line in reasons(self.event)]

    @property
    def style(self) -> str:
        return kind_of(self.event).value

    @property
    def system(self) -> str:
        return registry.system_of(self.event.action)

    @property
    def typed(self) -> list[int]:
        """The faces that were read off real dice."""
        return [die["value"] for die in self.event.dice if die["typed"]]

    @property
    def reopens(self) -> bool:
        """Whether it is a choice on a roll, which the GM may undo alone."""
        kinds = (change.get("kind", "") for change in self.event.changes if change["before"] is not None)
        rolls = (registry.kinds().get(kind, Sheet) for kind in kinds if registry.system_of(kind) != registry.TABLE)
        action = registry.actions().get(self.event.action)
        choice = self.for_gm and action is not None and not (action.by_hand or action.passes_turn)
        return choice and any(issubclass(kind, Waiting) for kind in rolls)

    @property
    def replay(self) -> str | None:
        """What opens an undone roll's dialog again, with its dice."""
        action = registry.actions().get(self.event.action)
        if not (self.undone and self.for_gm and self.event.dice and action and action.rolls):
            return None
        params = {name: value for name, value in self.event.params.items() if value is not None}
        values: dict[str, Any] = {
            "preset": json.dumps(params),
            "replayed": json.dumps([die["value"] for die in self.event.dice]),
        }
        values |= {"purpose": self.event.purpose, "modifiers": self.event.modifiers}
        return json.dumps(values | ({"secret": "on"} if self.event.secret else {}))


def entries(
    store: CampaignStore,
    member: Member,
    events: Sequence[SeenEvent],
    undone: Collection[int],
    *,
    follow_ups: Callable[[SeenEvent], list[Choice]] | None = None,
    stars: Collection[int] = (),
) -> list[Entry]:
    """Newest first. Give `follow_ups` for the top of the log: it alone offers them, and a player's own undo."""
    waiting = {record.head.id for record in store.records(store.kinds(Waiting))}
    this_scene = takewhile(lambda event: event.action not in HEADINGS or event.seq in undone, events[:FOLLOWED_UP])
    fresh = (event for event in this_scene if event.seq not in undone and member.plays)
    offered = _each_once({event.seq: follow_ups(event) for event in fresh}) if follow_ups else {}
    last_move = next((event for event in events if event.dice or event.changes), None)
    if last_move and last_move.seq in offered and member.is_gm:
        offered[last_move.seq] += choices_on_entry(store, member.person, last_move)
    own_move = _own_move(member, events, undone) if follow_ups else None
    return [
        Entry(
            event,
            undone=event.seq in undone,
            waiting=event.pending in waiting,
            for_gm=member.is_gm,
            undoable=event.undoable or event is own_move,
            follow_ups=offered.get(event.seq, []),
            starred=event.seq in stars,
        )
        for event in events
        if not event.withheld or explanation(event) != [NOTHING()]
    ]


def _each_once(offered: dict[int, list[Choice]]) -> dict[int, list[Choice]]:
    """A choice that several entries would offer stays on the latest."""
    shown: list[Choice] = []
    for seq, choices in offered.items():
        offered[seq] = [choice for choice in choices if choice not in shown]
        shown += choices
    return offered


def _own_move(member: Member, events: Sequence[SeenEvent], undone: Collection[int]) -> SeenEvent | None:
    for place, event in enumerate(events):
        if event.own_move and event.seq not in undone:
            return event if is_latest_move(member, event, events[:place], undone) else None
    return None


def follow_ups_of(store: CampaignStore, member: Member, event: SeenEvent) -> list[Choice]:
    system = registry.system_of(event.action)
    if system not in store.systems():
        return []
    view: View[Any] = View(store, member.person, system)
    past = PastEvent(event.seq, event.action, event.params, event.result, undone=False, pending=event.pending)
    try:
        choices = [choice for offer in registry.resolvers()[system].follow_ups for choice in offer(view, past)]
        return [choice for choice in choices if not is_too_late(store, choice)]
    except (LookupError, TypeError, ValueError, AttributeError):  # params or a result of an older form
        logger.warning("Event %s offers no follow-up, since its system cannot read it.", event.seq, exc_info=True)
        return []
