"""The plain test."""

from django.utils.translation import gettext_lazy as _

from systems.resolver import EVERYONE, Id, Message, Model, Odds, Table, View, field
from systems.skull_and_bones.actions.params import Pool, difficulty_field, helpers_field
from systems.skull_and_bones.actions.requirements import require_able
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll, TestResult, pool_odds
from systems.skull_and_bones.actions.rolls.pools import checked_dice
from systems.skull_and_bones.actions.rolls.throws import SUCCESSES
from systems.skull_and_bones.actions.rolls.types import TEST
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.states import Failure
from systems.skull_and_bones.system import resolver

TESTS = Message("skull_and_bones.tests", _("{name} tests {attribute}, and needs {needed}."), place="told")


@resolver.kind("test", _("Test"))
class PlainRoll(DifficultyRoll):
    attempt: Failure | None = None
    """What a retry would have to improve on. None if there can be no retry."""

    def land(self, table: Table[Options]) -> Model:
        character = self.roller(table)
        is_secret = table.secrecy.audience.stored() != EVERYONE.stored()
        if not (is_secret and character.owner):  # a note on a player's sheet would tell everyone how it went
            character.failure = self._failure()
        return self.standing(table)

    def _failure(self) -> Failure | None:
        if self.attempt is None or self.succeeded:
            return None
        traits = list(dict.fromkeys([*self.attempt.traits, *self.throw.used]))
        return self.attempt.model_copy(update={"animus": self.throw.animus, "traits": traits})


def attempt_of(character: Character, pool: Pool, difficulty: int) -> Failure:
    """What will be noted on the sheet, if this test fails."""
    ability = checked_dice(character, Pool(actor=pool.actor, attribute=pool.attribute, talent=pool.talent)).total
    return Failure(
        attribute=pool.attribute, talent=pool.talent, stealth=pool.stealth, ability=ability, difficulty=difficulty
    )


class TestParams(Pool):
    difficulty: int = difficulty_field()
    helpers: list[Id] = helpers_field()
    sudden: bool = field(False, _("Too sudden to be tried again"), more=True, term=True)


def test_odds(view: View[Options], params: TestParams) -> Odds:
    return pool_odds(view, TEST, params, params.difficulty)


@resolver.action(_("Test"), id="test", result=TestResult, odds=test_odds)
def test(table: Table[Options], params: TestParams) -> Model:
    """Roll an attribute and a talent. A 5 is one success and a 6 is two; `difficulty` is how many are needed."""
    character = table.get(params.actor, Character)
    require_able(table, character)
    table.say(TESTS(name=character, attribute=params.attribute, needed=SUCCESSES(count=params.difficulty)))
    attempt = None if params.sudden else attempt_of(character, params, params.difficulty)
    roll = PlainRoll(difficulty=params.difficulty, attempt=attempt)
    return roll.roll(table, TEST, params, params.helpers).proceed(table)
