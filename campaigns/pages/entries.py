"""The log, made ready for its template."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass

from campaigns import log
from campaigns.change_wording import explanation
from campaigns.models import Member
from campaigns.table.scenes import HEADINGS
from campaigns.visibility import SeenEvent
from campaigns.wording import as_html
from systems.resolver import registry


@dataclass(frozen=True)
class Entry:
    event: SeenEvent
    undone: bool
    waiting: bool
    for_gm: bool

    @property
    def lines(self) -> list[str]:
        return [as_html(line) for line in explanation(self.event)]

    @property
    def style(self) -> str:
        if self.event.action in HEADINGS:
            return "heading"
        if self.event.action == "table.say":
            return "speech"
        return "roll" if self.event.dice else "minor" if not self.event.lines or self.event.undoes else "deed"

    @property
    def system(self) -> str:
        return registry.system_of(self.event.action)

    @property
    def typed(self) -> bool:
        return any(die["typed"] for die in self.event.dice)

    @property
    def replay(self) -> str | None:
        """What opens an undone roll's dialog again, with its dice."""
        action = registry.actions().get(self.event.action)
        if not (self.undone and self.for_gm and self.event.dice and action and action.rolls):
            return None
        params = {name: value for name, value in self.event.params.items() if value is not None}
        values = {"preset": json.dumps(params), "replayed": json.dumps([die["value"] for die in self.event.dice])}
        return json.dumps(values | ({"secret": "on"} if self.event.secret else {}))


def entries(member: Member, events: list[SeenEvent], waiting: Collection[str] = ()) -> list[Entry]:
    undone = log.undone_among(member.campaign_id, events)
    return [Entry(event, event.seq in undone, event.pending in waiting, member.is_gm) for event in events]
