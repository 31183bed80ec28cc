"""Being in a fire, which burns at the end of every action."""

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.resolver import Id, Invalid, Message, Model, Table, Who, field, piece
from systems.skull_and_bones.actions.harm.wounds import inflict
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.hazards.fire import (
    FIRE_DAMAGE,
    MAX_FIRE_DAMAGE,
    FireSize,
    most_fire_damage,
)
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.fight import Fight
from systems.skull_and_bones.system import resolver

CATCHES_FIRE = Message(
    "skull_and_bones.catches_fire",
    _("{name} is in the flames, and will take {points} damage every action."),
    place="told",
)
OUT_OF_FIRE = Message("skull_and_bones.out_of_fire", _("{name} is out of the flames."), place="told")
BURNS = Message(
    "skull_and_bones.burns",
    lambda n: ngettext(
        "{name} suffers {points} point of damage from the flames.",
        "{name} suffers {points} points of damage from the flames.",
        n,
    ),
    counts="points",
    place="outcome",
    tone="bad",
    brief=_("{name} burns, and takes {points} damage."),
)


def go_on_burning(table: Table[Options], character: Character) -> None:
    if character.burning and not character.dead:
        table.say(BURNS(name=character, points=character.burning))
        inflict(table, character, character.burning)


class BurnParams(Model):
    target: Id = piece(Character, _("Character"))
    size: int = field(
        FIRE_DAMAGE.default[FireSize.TORCH],
        pgettext_lazy("skull_and_bones", "Flames"),
        ge=0,
        le=MAX_FIRE_DAMAGE,
        public=True,
    )


@resolver.action(
    pgettext_lazy("skull_and_bones", "Flames"),
    id="burn",
    help=_("They burn at the end of every action, until they are put out."),
    who=Who.GM,
)
def burn(table: Table[Options], params: BurnParams) -> None:
    """Put a character in a fire of size 1 to 3, or with 0 take them out. Outside a fight, it burns once at once."""
    if params.size > (most := most_fire_damage(table.options)):
        raise Invalid(gettext("The most allowed is {limit}.").format(limit=most), field="size")
    character = table.get(params.target, Character)
    character.burning = params.size
    table.say(CATCHES_FIRE(name=character, points=params.size) if params.size else OUT_OF_FIRE(name=character))
    if not Fight.of(table, character):
        inflict(table, character, params.size)
