"""A fight's tracker: the round, its order, and whose turn it is."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.character import Character
from systems.chill.system import Options, resolver
from systems.resolver import EVERYONE, GM, Audience, Model, Refused, Sheet, Table, View, field


class Fighter(Model):
    id: str
    name: str
    acted: bool
    delayed: bool
    out: bool


class Order(Model):
    current: str | None
    turns: list[Fighter]


@resolver.kind("fight", _("Fight"))
class Fight(Sheet):
    single = True
    rules_only = True

    round: int = field(0, _("Round"))
    step: int = 0
    """Counts every passing of the turn, so that a page can say which one it saw."""
    fighters: list[str] = []
    """In the GM's order, which breaks the last ties."""
    order: list[str] = []
    position: int = 0

    def lined_up(self, table: Table[Options], ids: list[str]) -> list[Character]:
        return [fighter for fighter in (table.find(each, Character) for each in ids) if fighter]

    def current(self, table: Table[Options]) -> Character | None:
        """The fallen, the frozen and the deleted are passed over. So are the hidden, whom a turn would give away."""
        to_come = self.lined_up(table, self.order[self.position :])
        return next((each for each in to_come if not (each.down or each.round.frozen or each.head.hidden)), None)

    def derive(self, table: Table[Options]) -> Order:
        current = self.current(table)
        done = self.order[: self.order.index(current.id)] if current else self.order
        turns = [
            Fighter(
                id=fighter.id,
                name=fighter.name,
                acted=fighter.id in done and not fighter.round.delayed,
                delayed=fighter.round.delayed,
                out=fighter.down or fighter.round.frozen or fighter.head.hidden,
            )
            for fighter in self.lined_up(table, self.order)
            if table.caller in fighter.known_to()
        ]
        return Order(current=current.id if current else None, turns=turns)

    def readers(self) -> Audience:
        return EVERYONE

    def shown_to(self, path: str) -> Audience:
        # The stored lists hold hidden fighters too; `turns` is worked out for each viewer.
        return EVERYONE if path in ("round", "step", "current", "turns") else GM

    def page(self, view: View[Options]) -> dict[str, Any]:
        return {"mine": [head.id for head in view.heads(Character) if head.owner == view.caller.id]}


def fight_of(table: Table[Options], character: Character) -> Fight | None:
    fight = table.one(Fight)
    return fight if fight and character.id in fight.fighters else None


def require_able(table: Table[Options], character: Character) -> None:
    """Holds players to the state of their character. The GM has the last word."""
    if table.caller.is_gm:
        return
    if character.down:
        raise Refused(gettext("{name} is in no state to act.").format(name=character.name))
    if character.round.frozen and fight_of(table, character):
        raise Refused(gettext("{name} cannot act this round.").format(name=character.name))
