"""A fight's tracker: the order, whose turn it is, and what each fighter has left to spend."""

from __future__ import annotations

from typing import Any

from django.utils.translation import gettext, pgettext_lazy

from systems.arcane.character import Character
from systems.arcane.system import Options, resolver
from systems.resolver import EVERYONE, GM, Audience, Model, Refused, Sheet, Table, View

WHOLE = 2
"""Actions and reactions are counted in halves."""


class Budget(Model):
    round: int = 0
    """The round of the turn at which it was last renewed."""
    action: int = 0
    reaction: int = WHOLE
    kept_up: list[str] = []
    """The spells already paid for in that turn."""


class Fighter(Model):
    id: str
    name: str
    acted: bool
    out: bool
    action: int | None
    reaction: int | None
    """In halves. None when they are not counted, or not the viewer's to read."""
    spells_due: list[str]


class Order(Model):
    current: str | None
    counting: bool
    turns: list[Fighter]


def _fighter(view: View[Options], key: str) -> Character | None:
    """With no check, since the turn must fall on the same fighter whoever is looking."""
    sheet = view.load(key)
    return sheet if isinstance(sheet, Character) and not sheet.head.deleted else None


@resolver.kind("fight", pgettext_lazy("arcane", "Fight"))
class Fight(Sheet):
    single = True
    rules_only = True

    round: int = 1
    step: int = 0
    """Counts every passing of the turn, so that a page can say which one it saw."""
    suspended: bool = False
    order: list[str] = []
    position: int = 0
    budgets: dict[str, Budget] = {}

    def fighters(self, view: View[Options], start: int = 0) -> list[Character]:
        return [fighter for key in self.order[start:] if (fighter := _fighter(view, key))]

    def current(self, view: View[Options]) -> Character | None:
        """The dead and the deleted are passed over. So are the hidden, whom a turn would give away."""
        return next((each for each in self.fighters(view, self.position) if not (each.dead or each.head.hidden)), None)

    def budget(self, view: View[Options], character: Character) -> Budget:
        """Renewed when the turn reaches its fighter, which a death or a deletion can also bring about."""
        stored = self.budgets.get(character.id, Budget())
        if stored.round != self.round and (character.head.hidden or self.current(view) is character):
            return Budget(round=self.round, action=WHOLE)
        return stored

    def charge(self, table: Table[Options], character: Character) -> Budget:
        """The same budget, to be changed in place."""
        self.budgets[character.id] = self.budget(table, character)
        return self.budgets[character.id]

    def counts(self, options: Options) -> bool:
        return options.action_economy and not self.suspended

    def derive(self, table: Table[Options]) -> Order:
        current = self.current(table)
        done = self.order[: self.order.index(current.id)] if current else self.order
        known = [fighter for fighter in self.fighters(table) if table.caller in fighter.known_to()]
        return Order(
            current=current.id if current else None,
            counting=self.counts(table.options),
            turns=[self._seen(table, fighter, acted=fighter.id in done) for fighter in known],
        )

    def _seen(self, table: Table[Options], fighter: Character, *, acted: bool) -> Fighter:
        budget = self.budget(table, fighter)
        shown = self.counts(table.options) and table.caller in fighter.readers() and not fighter.dead
        return Fighter(
            id=fighter.id,
            name=fighter.name,
            acted=acted,
            out=fighter.dead or fighter.head.hidden,
            action=budget.action if shown else None,
            reaction=budget.reaction if shown else None,
            spells_due=[spell.name for spell in fighter.spells if shown and spell.name not in budget.kept_up],
        )

    def readers(self) -> Audience:
        return EVERYONE

    def shown_to(self, path: str) -> Audience:
        # What is stored holds hidden fighters too; `turns` is worked out for each viewer.
        return EVERYONE if path in ("round", "step", "suspended", "current", "counting", "turns") else GM

    def page(self, view: View[Options]) -> dict[str, Any]:
        from systems.arcane.layout import fight_layout  # which reads this class

        return fight_layout(view)


def the_fight(table: Table[Options]) -> Fight:
    if fight := table.one(Fight):
        return fight
    raise Refused(gettext("There is no fight going on."))


def fight_with(table: Table[Options], character: Character) -> Fight:
    fight = the_fight(table)
    if character.id not in fight.order:
        raise Refused(gettext("{name} is not in the fight.").format(name=character.name))
    return fight


def counted(view: View[Options], character: str | None) -> Fight | None:
    """The fight in which this character's actions are being counted, if there is one."""
    fight = view.one(Fight)
    return fight if fight and character in fight.order and fight.counts(view.options) else None
