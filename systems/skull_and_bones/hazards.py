"""Fire, falls and jumps."""

from __future__ import annotations

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Id, Line, Message, Model, Name, Option, Table, Who, field, piece
from systems.skull_and_bones.character import ActorParams, Character
from systems.skull_and_bones.checks import Check
from systems.skull_and_bones.clashes import WOULD_TAKE
from systems.skull_and_bones.fight import Fight
from systems.skull_and_bones.hands import Hand
from systems.skull_and_bones.pools import Pool, Spending
from systems.skull_and_bones.system import Options, resolver
from systems.skull_and_bones.traits import Attribute, Nature, talent_choices
from systems.skull_and_bones.wounds import SUFFERS, inflict

CATCHES_FIRE = Message("skull_and_bones.catches_fire", _("{name} is in the flames. Damage each action: {points}."))
OUT_OF_FIRE = Message("skull_and_bones.out_of_fire", _("{name} is out of the flames."))
BURNS = Message("skull_and_bones.burns", _("{name} burns. Damage: {points}."))
FALLS = Message("skull_and_bones.falls", _("{name} falls {metres} m."))
JUMPS = Message("skull_and_bones.jumps", _("{name} jumps down {metres} m."))


FIRES = (
    Option(0, pgettext_lazy("skull_and_bones", "Put out")),
    Option(1, pgettext_lazy("skull_and_bones", "A torch · 1")),
    Option(2, pgettext_lazy("skull_and_bones", "A campfire · 2")),
    Option(3, pgettext_lazy("skull_and_bones", "A blaze · 3")),
)


class BurnParams(Model):
    target: Id = piece(Character, _("Character"))
    size: int = field(
        1, pgettext_lazy("skull_and_bones", "Flames"), ge=0, le=3, public=True, choices=lambda view, draft: FIRES
    )


@resolver.action(
    pgettext_lazy("skull_and_bones", "Flames"),
    id="burn",
    help=_("They burn at the end of every action, until they are put out."),
    who=Who.GM,
)
def burn(table: Table[Options], params: BurnParams) -> None:
    """Put a character in a fire of size 1 to 3, or with 0 take them out. Outside a fight, it burns once at once."""
    character = table.get(params.target, Character)
    character.burning = params.size
    table.say(CATCHES_FIRE(name=character, points=params.size) if params.size else OUT_OF_FIRE(name=character))
    if not Fight.of(table, character):
        inflict(table, character, params.size)


def fall_damage(metres: float, successes: int, nature: Nature, *, jump: bool) -> int:
    most = (4 if nature is Nature.HUMAN else 5) - jump
    # A jump's first metre is free, and a jump is softened by one more than its successes.
    return max(0, int(metres) - min(successes, most) - 2 * jump)


class FallResult(Model):
    faces: list[int] = field(public=True)
    successes: int = field(public=True)
    damage: int = field(public=True)


@resolver.kind("fall", pgettext_lazy("skull_and_bones", "Fall"))
class Fall(Check):
    metres: float = 0
    jump: bool = False

    def stakes(self, table: Table[Options], hand: Hand, successes: Mapping[str, int]) -> int:
        return fall_damage(self.metres, successes[hand.key], table.get(hand.actor, Character).nature, jump=self.jump)

    def outlook(self, table: Table[Options], hand: Hand) -> Line:
        return WOULD_TAKE(points=self.standing(table).damage)

    def standing(self, table: Table[Options]) -> FallResult:
        [hand] = self.hands
        return FallResult(faces=hand.faces, successes=hand.successes, damage=self.stakes(table, hand, self.successes()))

    def settle(self, table: Table[Options]) -> Model:
        character, result = table.get(self.hands[0].actor, Character), self.standing(table)
        table.say(SUFFERS(name=character, points=result.damage))
        inflict(table, character, result.damage)
        return result


class FallParams(ActorParams, Spending):
    metres: float = field(
        ..., pgettext_lazy("skull_and_bones", "Metres"), ge=0, le=999, public=True, suggest=lambda view, draft: 3
    )
    jump: bool = field(False, _("It is a deliberate jump"), public=True)
    talent: Name | None = field(None, pgettext_lazy("skull_and_bones", "Talent"), choices=talent_choices)


@resolver.action(_("Fall or jump"), id="fall", result=FallResult, rolls=True)
def fall(table: Table[Options], params: FallParams) -> Model:
    """One point a metre, less the successes of a reactive test, of which only so many count."""
    character = table.get(params.actor, Character)
    metres = int(params.metres) if params.metres.is_integer() else params.metres
    table.say((JUMPS if params.jump else FALLS)(name=character, metres=metres))
    pool = Pool(actor=character.id, attribute=Attribute.REACTIVE, talent=params.talent, **params.spending())
    return Fall(metres=params.metres, jump=params.jump).throw(table, pool).proceed(table)
