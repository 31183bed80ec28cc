"""A fight's tracker: the order, whose turn it is, and what each fighter has left to spend."""

from typing import Self

from django.utils.translation import pgettext_lazy

from systems.arcane.options import Options
from systems.arcane.rules.action_system import ACTION_PER_ROUND, REACTION_PER_ROUND
from systems.arcane.sheets.character import Character
from systems.arcane.system import resolver
from systems.resolver import Message, Model, Table, Turn, TurnOrder, TurnResult, View


class Budget(Model):
    """What a fighter has left, in halves. They enter a fight with their reaction, and get an action on their turn."""

    round: int = 0
    """The round of the turn that it was renewed for, and 0 once that turn is over."""
    action: int = 0
    reaction: int = REACTION_PER_ROUND.default
    kept_up: list[str] = []
    """The spells already paid for in that turn."""

    @classmethod
    def on_entering(cls, options: Options) -> Self:
        return cls(reaction=options[REACTION_PER_ROUND])


class Fighter(Turn):
    action: int | None
    reaction: int | None
    """In halves. None when they are not counted, or not the viewer's to read."""
    spells_due: list[str]


class Order(Model):
    current: str | None
    counting: bool
    turns: list[Fighter]


@resolver.kind("fight", pgettext_lazy("arcane", "Fight"))
class Fight(TurnOrder[Character]):
    public = ("step", "suspended", "current", "counting", "turns")
    round_message = Message("arcane.round", pgettext_lazy("arcane", "Round {round}."), place="told")

    suspended: bool = False
    budgets: dict[str, Budget] = {}
    targets: dict[str, str] = {}
    """Whom each fighter last attacked, to be offered first."""

    def can_act(self, fighter: Character) -> bool:
        return not fighter.dead

    def call_turn(self, table: Table[Options]) -> TurnResult:
        if current := self.current(table):
            self.stored_budget(table, current)
        return super().call_turn(table)

    def budget(self, view: View[Options], character: Character) -> Budget:
        """What a fighter has left, to be read only.

        It is renewed here, since a death or a deletion can bring a fighter's turn without anyone calling it. A hidden
        fighter has no turn, so theirs is renewed with the round.
        """
        options = view.options
        stored = self.budgets.get(character.id) or Budget.on_entering(options)
        if stored.round != self.round and (character.head.hidden or self.current(view) is character):
            return Budget(round=self.round, action=options[ACTION_PER_ROUND], reaction=options[REACTION_PER_ROUND])
        return stored

    def stored_budget(self, table: Table[Options], character: Character) -> Budget:
        """Stores a fighter's present budget and returns it, so that changing it changes the fight."""
        self.budgets[character.id] = self.budget(table, character)
        return self.budgets[character.id]

    def counts_actions(self, options: Options) -> bool:
        return options.action_economy and not self.suspended

    def derive(self, table: Table[Options]) -> Order:
        turns = [self._with_budget(table, fighter, turn) for fighter, turn in self.turns(table)]
        current = next((turn.id for turn in turns if turn.acting), None)
        return Order(current=current, counting=self.counts_actions(table.options), turns=turns)

    def _with_budget(self, table: Table[Options], fighter: Character, turn: Turn) -> Fighter:
        budget = self.budget(table, fighter)
        shown = self.counts_actions(table.options) and table.caller in fighter.readers() and not fighter.dead
        return Fighter(
            **dict(turn),
            action=budget.action if shown else None,
            reaction=budget.reaction if shown else None,
            spells_due=[spell.name for spell in fighter.spells if shown and spell.name not in budget.kept_up],
        )


def counting_fight(view: View[Options], character: str | None) -> Fight | None:
    """The fight in which this character's actions and reactions are being counted, if there is one."""
    fight = view.one(Fight)
    return fight if fight and character in fight.order and fight.counts_actions(view.options) else None
