"""A fight's tracker: the round, the initiative order, whose turn it is, and who is behind what."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.utils.translation import pgettext_lazy

from systems.cortex.character import Character, Condition
from systems.cortex.stance import Cover, Posture
from systems.cortex.system import Options, resolver
from systems.resolver import (
    Model,
    Sheet,
    Table,
    Turn,
    TurnTracker,
    View,
    fold,
)


class Fighter(Turn):
    initiative: int
    npc: bool
    condition: Condition
    on_deck: bool
    may_hasten: bool
    posture: Posture
    cover: Cover | None
    aim: int
    actions_left: int
    may_attack: bool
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
    just_rolled: list[str] = []
    """Those whose initiative plot points can still raise."""

    def fighter_ids(self) -> Collection[str]:
        return self.initiative

    def dismiss(self, table: Table[Options], character: Sheet) -> None:
        super().dismiss(table, character)
        del self.initiative[character.id]
        self.cover.pop(character.id, None)
        self.just_rolled = [each for each in self.just_rolled if each != character.id]

    def lined_up(self, table: Table[Options]) -> list[Character]:
        fighters = [fighter for each in self.initiative if (fighter := table.find(each, Character))]
        return sorted(fighters, key=lambda each: (-self.initiative[each.id], fold(each.name), each.id))

    def to_come(self, table: Table[Options]) -> list[Character]:
        """The fallen are passed over. So are the hidden, whom a turn would give away."""
        return [each for each in self.lined_up(table) if not (each.id in self.acted or each.down or each.head.hidden)]

    def first_of(self, fighters: list[Character]) -> list[Character]:
        return [each for each in fighters if self.initiative[each.id] == self.initiative[fighters[0].id]]

    def on_turn(self, table: Table[Options]) -> list[Character]:
        return [each for each in self.lined_up(table) if each.id in self.acting and each.id not in self.acted]

    def within_reach(self, view: View[Options], character: Character) -> dict[int, Character]:
        """By the plot points that it takes, whom this fighter could still get ahead of."""
        if character.id not in self.just_rolled:
            return {}
        own = self.initiative[character.id]
        rivals = [rival for each in self.initiative if (rival := view.peek(each, Character)) and each != character.id]
        costs = {self.initiative[each.id] + 1 - own: each for each in rivals if not each.head.deleted}
        return {cost: costs[cost] for cost in sorted(costs) if 0 < cost <= character.plot_points}

    def _seen(self, table: Table[Options], fighter: Character, *, on_deck: bool) -> Fighter:
        stance = fighter.stance
        return Fighter(
            id=fighter.id,
            name=fighter.name,
            mine=fighter.owner == table.caller.id,
            initiative=self.initiative[fighter.id],
            npc=not fighter.owner,
            condition=fighter.condition(),
            on_deck=on_deck,
            may_hasten=fighter.controlled_by(table.caller) and bool(self.within_reach(table, fighter)),
            acting=fighter.id in self.acting and fighter.id not in self.acted,
            acted=fighter.id in self.acted,
            out=fighter.down or fighter.head.hidden,
            posture=stance.round.posture,
            cover=self.cover.get(fighter.id),
            aim=stance.aim,
            actions_left=stance.round.left,
            may_attack=bool(stance.round.left) and stance.round.posture.allows(violent=True),
            penalty=stance.round.penalty,
            owed=stance.round.owed,
            feinted=stance.feinted,
            held=fighter.holder(table) is not None,
            disarmed=bool(stance.dropped),
        )

    def derive(self, table: Table[Options]) -> Order:
        on_deck = {
            each.id for each in self.first_of([each for each in self.to_come(table) if each.id not in self.acting])
        }
        known = [each for each in self.lined_up(table) if table.caller in each.known_to()]
        return Order(turns=[self._seen(table, each, on_deck=each.id in on_deck) for each in known])

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {"labels": {word.value: word for word in (*Posture, *Cover, *Condition)}}
