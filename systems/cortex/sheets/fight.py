"""The fight: the round, the initiative order, whose turn it is, and who is behind what cover."""

from collections.abc import Collection

from django.utils.translation import pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.combat.cover import Cover
from systems.cortex.rules.combat.initiative import first_to_act, points_to_overtake
from systems.cortex.rules.combat.rounds import Posture
from systems.cortex.rules.harm.wounds import Condition
from systems.cortex.sheets.character import Character
from systems.cortex.system import resolver
from systems.resolver import Model, Sheet, Table, Turn, TurnTracker, View, is_leading, name_order


class Fighter(Turn):
    initiative: int
    npc: bool
    condition: Condition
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

    def lined_up(self, view: View[Options]) -> list[Character]:
        """Every fighter, from the highest initiative down, whoever is looking: the turn is the same for all."""
        fighters = [
            each for each in map(view.load, self.initiative) if isinstance(each, Character) and not each.head.deleted
        ]
        return sorted(fighters, key=lambda each: (-self.initiative[each.id], name_order(each.name), each.id))

    def to_come(self, view: View[Options]) -> list[Character]:
        """Those yet to act this round. The fallen are passed over. So are the hidden, whom a turn would give away."""
        return [each for each in self.lined_up(view) if not (each.id in self.acted or each.down or each.head.hidden)]

    def first_among(self, fighters: list[Character]) -> list[Character]:
        """Whoever acts first among these: several, on a tie."""
        first = first_to_act({each.id: self.initiative[each.id] for each in fighters})
        return [each for each in fighters if each.id in first]

    def called(self, view: View[Options]) -> list[Character]:
        """Those who were given the turn, and have neither passed it nor gone from sight."""
        return [
            each
            for each in self.lined_up(view)
            if each.id in self.acting and not (each.id in self.acted or each.head.hidden)
        ]

    def on_turn(self, view: View[Options]) -> list[Character]:
        """Those whose turn it is. It falls to the next when its holder is deleted or hidden."""
        return self.called(view) or self.first_among(self.to_come(view))

    def is_turn_of(self, view: View[Options], character: Character) -> bool:
        return any(each.id == character.id for each in self.on_turn(view))

    def rivals_to_overtake(self, view: View[Options], character: Character) -> dict[int, Character]:
        """Whom this fighter could still get ahead of, by the plot points that it takes."""
        if character.id not in self.just_rolled or character.down:
            return {}
        own = self.initiative[character.id]
        rivals = [rival for each in self.initiative if (rival := view.peek(each, Character)) and each != character.id]
        costs = {
            points_to_overtake(own, self.initiative[each.id], view.options): each
            for each in rivals
            if not each.head.deleted
        }
        return {cost: costs[cost] for cost in sorted(costs) if 0 < cost <= character.plot_points}

    def _row(self, table: Table[Options], fighter: Character, *, acting: bool, on_deck: bool) -> Fighter:
        stance = fighter.stance
        return Fighter(
            id=fighter.id,
            name=fighter.name,
            mine=fighter.owner == table.caller.id,
            initiative=self.initiative[fighter.id],
            npc=not fighter.owner,
            leading=is_leading(fighter),
            condition=fighter.condition(),
            on_deck=on_deck,
            may_hasten=fighter.controlled_by(table.caller) and bool(self.rivals_to_overtake(table, fighter)),
            acting=acting,
            acted=fighter.id in self.acted,
            out=fighter.down or fighter.head.hidden,
            posture=stance.round.posture,
            cover=self.cover.get(fighter.id),
            aim=fighter.aim_steps,
            actions_left=stance.round.left,
            may_attack=bool(stance.round.left) and stance.round.posture.allows(violent=True),
            penalty=fighter.round_penalty,
            owed=fighter.steps_owed,
            feinted=stance.feinted,
            held=fighter.holder(table) is not None,
            disarmed=bool(stance.dropped),
        )

    def derive(self, table: Table[Options]) -> Order:
        acting = {each.id for each in self.on_turn(table)}
        waiting = [each for each in self.to_come(table) if each.id not in acting]
        on_deck = {each.id for each in self.first_among(waiting)}
        known = [each for each in self.lined_up(table) if table.caller in each.known_to()]
        rows = [self._row(table, each, acting=each.id in acting, on_deck=each.id in on_deck) for each in known]
        return Order(turns=rows)
