"""What every waiting roll shares: whose turn it is to reroll, and when nothing can change any more."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Decision, Line, Message, Model, Table, WaitingRoll, Word
from systems.skull_and_bones.actions.rolls.prompts import RerollTurn, ask_helper, ask_roller
from systems.skull_and_bones.actions.rolls.rerolls import best_case, open_activations, take_what_is_free
from systems.skull_and_bones.actions.rolls.throws import Helper, Throw
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.opposition import declaration_rank
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.system import resolver

SHORT = Message("skull_and_bones.short", _("Not enough yet."))


class Verdict(NamedTuple):
    """How one throw has ended, for the table's triggers."""

    throw: Throw
    outcome: Word
    target: str | None = None


class Roll(WaitingRoll[RerollTurn]):
    """A subclass says what is at stake, and in `land` what comes of it."""

    hands: list[Throw] = []
    """Its throws. Where two rollers are alike in nature, the earlier one rerolls first."""

    def stakes(self, table: Table[Options], throw: Throw, successes: Mapping[str, int]) -> object:
        """All that depends on this throw, were the throws to end on these successes. It is only ever compared."""
        raise NotImplementedError

    def goal(self, table: Table[Options], throw: Throw) -> int:
        """The successes that its odds are given for. It ignores ties, which would give a hidden demon away."""
        raise NotImplementedError

    def verdicts(self, table: Table[Options]) -> Iterable[Verdict]:
        """One for each throw, once they all stand."""
        raise NotImplementedError

    def outlook(self, table: Table[Options], throw: Throw) -> Line:
        """What would come of this throw if it stood."""
        return SHORT()

    def rivals(self, table: Table[Options], throw: Throw) -> list[Throw]:
        """The throws that this one is compared with."""
        return []

    def advance(self, table: Table[Options]) -> None:
        """Moves on to the next stage, in a roll that has several."""

    def open_to_help(self) -> dict[str, list[str]]:
        """By each roller who could still be helped, the list in which their offers are noted."""
        return {each.actor: each.offers for each in self.hands if not (each.stood or each.lost or each.discreet)}

    def taking_part(self) -> set[str]:
        """The rollers, their helpers, and those who have offered to help."""
        helpers = (helper.actor for throw in self.hands for helper in throw.helpers)
        return {*helpers, *(each for throw in self.hands for each in (throw.actor, *throw.offers))}

    def successes(self) -> dict[str, int]:
        """By the key of each throw."""
        return {throw.key: throw.successes for throw in self.hands}

    def could_matter(self, table: Table[Options], throw: Throw) -> bool:
        """Whether doing better could change anything, now or once its rivals have done better too."""
        best = best_case(table, throw)
        if best == throw.successes or table.find(throw.actor, Character) is None:
            return False
        now, ceilings = self.successes(), {rival.key: best_case(table, rival) for rival in self.rivals(table, throw)}
        for gain in range(max((ceilings[key] - now[key] for key in ceilings), default=0) + 1):
            then = now | {key: min(ceiling, now[key] + gain) for key, ceiling in ceilings.items()}
            if self.stakes(table, throw, then) != self.stakes(table, throw, then | {throw.key: best}):
                return True
        return False

    def in_turn(self, table: Table[Options]) -> list[Throw]:
        """The throws that may be rerolled now. Rivals take turns, and the others go in parallel."""
        live = [throw for throw in self.hands if self.could_matter(table, throw)]
        place = {
            throw.key: (len(throw.used), declaration_rank(table.get(throw.actor, Character).seems), index)
            for index, throw in enumerate(live)
        }
        return [
            throw
            for throw in live
            if all(place[throw.key] < place[rival.key] for rival in self.rivals(table, throw) if rival.key in place)
        ]

    def throws(self, table: Table[Options]) -> list[RerollTurn]:
        return [
            RerollTurn(throw, who)
            for throw in self.in_turn(table)
            for who in (throw, *throw.helpers)
            if not who.stood and table.find(who.actor, Character)
        ]

    def offer(self, table: Table[Options], turn: RerollTurn) -> Decision:
        throw, who = turn
        goal = max(self.goal(table, throw), throw.successes + 1)
        if isinstance(who, Helper):
            return ask_helper(table, self.id, throw, who, goal)
        return ask_roller(table, self.id, throw, goal, self.outlook(table, throw))

    def decline(self, table: Table[Options], decision: Decision) -> None:
        """The key is not noted in `declined`, since the same question may rightly come up again."""
        self.take_default(table, decision)
        self.advance(table)
        self._note_what_was_passed_up(table)

    def take_default(self, table: Table[Options], decision: Decision) -> None:
        """Does what declining a decision means. For a reroll, that is standing."""
        if turn := next((each for each in self.throws(table) if each.key == decision.key), None):
            if is_automatic(table, decision):
                take_what_is_free(table, turn.throw, turn.who)
                turn.throw.stood_by_habit |= table.may_pause and turn.who is turn.throw
            turn.who.stood = True

    def proceed(self, table: Table[Options]) -> Model:
        self.advance(table)
        self._note_what_was_passed_up(table)
        return super().proceed(table)

    def settle(self, table: Table[Options]) -> Model:
        """A throw that only a demon would have sets off no trigger, which would give its disguise away."""
        for throw, outcome, aimed_at in self.verdicts(table):
            roll, roller = resolver.rolls.get(throw.made_for), table.find(throw.actor, Character)
            if roll and roller and not throw.discreet:
                target = table.find(aimed_at, Character)
                roll.settles(table, roller, outcome, total=throw.successes, target=target, traits=throw.traits)
        return super().settle(table)

    def _note_what_was_passed_up(self, table: Table[Options]) -> None:
        for throw in (each for each in self.hands if each.stood_by_habit):
            throw.passed_up = self._worth_paying_for(table, throw)

    def _worth_paying_for(self, table: Table[Options], throw: Throw) -> list[str]:
        willing = throw.model_copy(update={"stood": False})
        traits = open_activations(table, willing, willing) if activation_cost(len(throw.used), table.options) else []
        if not traits:
            return []
        now = self.successes()
        at_best = now | {throw.key: best_case(table, willing)}
        matters = self.stakes(table, throw, now) != self.stakes(table, throw, at_best)
        return [trait.name.value for trait in traits] if matters else []

    def lands_apart(self, table: Table[Options]) -> bool:
        return any(throw.passed_up for throw in self.hands)

    def let_rivals_answer(self, table: Table[Options], throw: Throw) -> None:
        """After a late reroll of this throw."""
        for rival in self.rivals(table, throw):
            for who in (each for each in (rival, *rival.helpers) if each.outlasted):
                who.stood = who.outlasted = False


def is_automatic(table: Table[Options], decision: Decision) -> bool:
    """Whether it is an NPC that answers by itself, rather than someone who declines."""
    return table.answers_itself(decision) and not table.keep
