"""Falling, or jumping down."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Line, Message, Model, Name, Table, field
from systems.skull_and_bones.actions.harm.wounds import SUFFERS, WOULD_TAKE, inflict
from systems.skull_and_bones.actions.params import ActorParams, Pool
from systems.skull_and_bones.actions.rolls.difficulty_rolls import DifficultyRoll
from systems.skull_and_bones.actions.rolls.throws import Throw
from systems.skull_and_bones.actions.rolls.types import LANDING
from systems.skull_and_bones.actions.rolls.waiting import Verdict
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.hazards.falls import FALL_ATTRIBUTE, fall_damage
from systems.skull_and_bones.rules.rolls.successes import Outcome
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending
from systems.skull_and_bones.system import resolver

LANDS_UNHURT = Message("skull_and_bones.lands_unhurt", _("{name} lands unhurt."), place="outcome", tone="good")
FALLS = Message("skull_and_bones.falls", _("{name} falls {metres} m."), place="told")
JUMPS = Message("skull_and_bones.jumps", _("{name} jumps down {metres} m."), place="told")


class FallResult(Model):
    faces: list[int] = field(public=True)
    successes: int = field(public=True)
    damage: int = field(public=True)


@resolver.kind("fall", pgettext_lazy("skull_and_bones", "Fall"))
class FallRoll(DifficultyRoll):
    """It neither succeeds nor fails: each success takes off some damage."""

    metres: float = 0
    jump: bool = False

    def stakes(self, table: Table[Options], throw: Throw, successes: Mapping[str, int]) -> int:
        return fall_damage(self.metres, successes[throw.key], self.roller(table).nature, table.options, jump=self.jump)

    def verdicts(self, table: Table[Options]) -> list[Verdict]:
        return [Verdict(self.throw, Outcome.FAILURE if self.standing(table).damage else Outcome.SUCCESS)]

    def outlook(self, table: Table[Options], throw: Throw) -> Line:
        return WOULD_TAKE(points=self.standing(table).damage)

    def standing(self, table: Table[Options]) -> FallResult:
        damage = self.stakes(table, self.throw, self.successes())
        return FallResult(faces=self.throw.faces, successes=self.throw.successes, damage=damage)

    def conclude(self, table: Table[Options]) -> None:
        faller, points = self.roller(table), self.standing(table).damage
        table.say(SUFFERS(name=faller, points=points) if points else LANDS_UNHURT(name=faller))

    def land(self, table: Table[Options]) -> FallResult:
        result = self.standing(table)
        inflict(table, self.roller(table), result.damage)
        return result


class FallParams(ActorParams, Spending):
    metres: float = field(..., pgettext_lazy("skull_and_bones", "Metres"), ge=0, le=999, public=True, term=True)
    jump: bool = field(False, _("It is a deliberate jump"), public=True, term=True)
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"))


@resolver.action(_("Fall or jump"), id="fall", result=FallResult, rolls=True)
def fall(table: Table[Options], params: FallParams) -> Model:
    """One point a metre, less the successes of a reactive test, of which only so many count."""
    character = table.get(params.actor, Character)
    metres = int(params.metres) if params.metres.is_integer() else params.metres
    table.say((JUMPS if params.jump else FALLS)(name=character, metres=metres))
    pool = Pool(actor=character.id, attribute=table.options[FALL_ATTRIBUTE], talent=params.talent, **params.spending())
    return FallRoll(metres=params.metres, jump=params.jump).roll(table, LANDING, pool).proceed(table)
