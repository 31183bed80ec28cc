"""A fight's tracker: the round, the initiative order, whose turn it is, and who is behind what."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.character import Character
from systems.cortex.stance import Cover, Posture
from systems.cortex.system import Options, resolver
from systems.resolver import (
    Id,
    Model,
    Sheet,
    Table,
    Turn,
    TurnTracker,
    View,
    actor,
    fold,
)


class Fighter(Turn):
    initiative: int
    posture: Posture
    cover: Cover | None
    aim: int
    actions_left: int
    penalty: int
    owed: int
    feinted: bool
    held: bool
    disarmed: bool


class Order(Model):
    turns: list[Fighter]


@resolver.kind("fight", pgettext_lazy("cortex", "Fight"))
class Fight(TurnTracker):
    public = ("step", "turns")

    initiative: dict[str, int] = {}
    cover: dict[str, Cover] = {}
    acting: list[str] = []
    """Several, on a tie."""
    acted: list[str] = []

    def fighter_ids(self) -> Collection[str]:
        return self.initiative

    def dismiss(self, table: Table[Options], character: Sheet) -> None:
        super().dismiss(table, character)
        del self.initiative[character.id]
        self.cover.pop(character.id, None)

    def lined_up(self, table: Table[Options]) -> list[Character]:
        fighters = [fighter for each in self.initiative if (fighter := table.find(each, Character))]
        return sorted(fighters, key=lambda each: (-self.initiative[each.id], fold(each.name), each.id))

    def next_up(self, table: Table[Options]) -> list[Character]:
        """The fallen are passed over. So are the hidden, whom a turn would give away."""
        able = [each for each in self.lined_up(table) if not (each.id in self.acted or each.down or each.head.hidden)]
        return [each for each in able if self.initiative[each.id] == self.initiative[able[0].id]]

    def _seen(self, table: Table[Options], fighter: Character) -> Fighter:
        stance = fighter.stance
        return Fighter(
            id=fighter.id,
            name=fighter.name,
            mine=fighter.owner == table.caller.id,
            initiative=self.initiative[fighter.id],
            acting=fighter.id in self.acting and fighter.id not in self.acted,
            acted=fighter.id in self.acted,
            out=fighter.down or fighter.head.hidden,
            posture=stance.round.posture,
            cover=self.cover.get(fighter.id),
            aim=stance.aim,
            actions_left=stance.round.left,
            penalty=stance.round.multiple + stance.round.carried,
            owed=stance.round.owed,
            feinted=stance.feinted,
            held=fighter.holder(table) is not None,
            disarmed=bool(stance.dropped),
        )

    def derive(self, table: Table[Options]) -> Order:
        return Order(
            turns=[self._seen(table, each) for each in self.lined_up(table) if table.caller in each.known_to()]
        )

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {"labels": {word.value: word for word in (*Posture, *Cover)}}


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))
