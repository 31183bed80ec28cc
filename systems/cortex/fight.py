"""A fight's tracker: the round, the initiative order, whose turn it is, and who is behind what."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.cortex.character import Character
from systems.cortex.stance import Cover, Posture
from systems.cortex.system import Options, resolver
from systems.resolver import EVERYONE, GM, Audience, Id, Model, Refused, Sheet, Table, View, actor, fold


class Fighter(Model):
    id: str
    name: str
    initiative: int
    acting: bool
    acted: bool
    out: bool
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
class Fight(Sheet):
    single = True
    rules_only = True

    round: int = 0
    step: int = 0
    """Counts every passing of the turn, so that a page can say which one it saw."""
    initiative: dict[str, int] = {}
    cover: dict[str, Cover] = {}
    acting: list[str] = []
    """Several, on a tie."""
    acted: list[str] = []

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

    def readers(self) -> Audience:
        return EVERYONE

    def shown_to(self, path: str) -> Audience:
        # What is stored holds hidden fighters too; `turns` is worked out for each viewer.
        return EVERYONE if path in ("round", "step", "turns") else GM

    def page(self, view: View[Options]) -> dict[str, Any]:
        fight, mine = view.one(Fight), [head.id for head in view.heads(Character) if head.owner == view.caller.id]
        return {
            "mine": mine,
            "my_turn": bool(fight and set(mine) & set(fight.acting) - set(fight.acted)),
            "labels": {word.value: word for word in (*Posture, *Cover)},
        }


def fight_of(view: View[Options], character: Character | None) -> Fight | None:
    fight = view.one(Fight)
    return fight if fight and character and character.id in fight.initiative else None


def require_fight(view: View[Options], character: Character) -> Fight:
    if fight := fight_of(view, character):
        return fight
    raise Refused(gettext("{name} is not in the fight.").format(name=character.name))


class ActorParams(Model):
    actor: Id = actor(Character, _("Character"))
