"""One throw against a difficulty: what a plain test, first aid, a repair and the like have in common."""

from collections.abc import Collection, Mapping, Sequence
from typing import Self

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Message, Model, Odds, RollType, Table, View, field, whole_percent
from systems.skull_and_bones.actions.params import Pool
from systems.skull_and_bones.actions.rolls.helping import add_helpers
from systems.skull_and_bones.actions.rolls.pools import POOL, checked_dice, modified_dice, pay_for
from systems.skull_and_bones.actions.rolls.rerolls import why_not_activate
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES, Throw
from systems.skull_and_bones.actions.rolls.waiting import Roll, Verdict
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.rolls.odds import chance
from systems.skull_and_bones.rules.rolls.rerolls import activation_cost
from systems.skull_and_bones.rules.rolls.successes import SUCCESSES_BY_FACE, Outcome, outcome_of
from systems.skull_and_bones.sheets.character import Character

VERDICT = Message(
    "skull_and_bones.verdict",
    _("For {name}: {outcome}."),
    place="outcome",
    sentences={
        Outcome.SUCCESS: pgettext_lazy("skull_and_bones", "{name} succeeds."),
        Outcome.FAILURE: pgettext_lazy("skull_and_bones", "{name} fails."),
    },
)
NEEDED = Message("skull_and_bones.needed", _("It takes {needed}."), place="working")
WITH_ACTIVATION = Message(
    "skull_and_bones.with_activation", _("With the best free reroll ({trait} {rating}), the odds are {percent}%.")
)


class TestResult(Model):
    faces: list[int] = field(public=True)
    successes: int = field(public=True)
    succeeded: bool = field(public=True)


class DifficultyRoll(Roll):
    difficulty: int = 1

    @property
    def throw(self) -> Throw:
        return self.hands[0]

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.throw.successes, self.difficulty)

    @property
    def succeeded(self) -> bool:
        return self.outcome is Outcome.SUCCESS

    def roller(self, table: Table[Options]) -> Character:
        return table.get(self.throw.actor, Character)

    def roll(
        self,
        table: Table[Options],
        roll: RollType,
        pool: Pool,
        helpers: Sequence[str] = (),
        *,
        extra: int = 0,
        discreet: bool = False,
        ticked: Collection[str] | None = None,
    ) -> Self:
        """Pays for the pool and throws it, with the `extra` dice of a demon's power."""
        throw = Throw.of(pool, discreet=discreet)
        add_helpers(table, throw, helpers)
        throw.roll(table, roll, pay_for(table, roll, pool, extra, ticked=ticked)).tell(table)
        self.hands, self.about = [throw], [pool.actor, *self.about]
        return self

    def waits_on(self, table: Table[Options]) -> list[str]:
        return [throw.actor for throw in self.hands]

    def stakes(self, table: Table[Options], throw: Throw, successes: Mapping[str, int]) -> object:
        return outcome_of(successes[throw.key], self.difficulty)

    def goal(self, table: Table[Options], throw: Throw) -> int:
        return self.difficulty

    def aimed_at(self) -> str | None:
        """The target, for the table's triggers."""
        return None

    def verdicts(self, table: Table[Options]) -> list[Verdict]:
        return [Verdict(self.throw, self.outcome, self.aimed_at())]

    def standing(self, table: Table[Options]) -> Model:
        return TestResult(faces=self.throw.faces, successes=self.throw.successes, succeeded=self.succeeded)

    def conclude(self, table: Table[Options]) -> None:
        table.say(VERDICT(name=self.roller(table), outcome=self.outcome), to=self.throw.seen_by(table))


def pool_odds(view: View[Options], roll: RollType, pool: Pool, difficulty: int) -> Odds:
    """The odds of the first throw. Those with the best free activation are said beside them."""
    character = view.get(pool.actor, Character)
    dice, scale = modified_dice(view, roll, pool, checked_dice(character, pool)), view.options[SUCCESSES_BY_FACE]
    view.say(POOL(name=character, pool=dice))
    view.say(NEEDED(needed=SUCCESSES(count=difficulty)))
    odds = chance(dice.total, difficulty, scale)
    traits = [] if activation_cost(0, view.options) else character.moral_traits()
    free = [trait for trait in traits if not why_not_activate(character, Throw.of(pool), trait)]
    if best := max(free, key=lambda trait: chance(dice.total, difficulty, scale, trait.rating), default=None):
        better = max(odds, chance(dice.total, difficulty, scale, best.rating))
        view.say(WITH_ACTIVATION(trait=best.name, rating=best.rating, percent=whole_percent(better)))
    return {Outcome.SUCCESS: odds, Outcome.FAILURE: 1 - odds}
