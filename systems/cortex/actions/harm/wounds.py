"""Marking damage on a sheet, and taking shock off it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from systems.cortex.options import Options
from systems.cortex.rules.harm.damage import Damage
from systems.cortex.rules.harm.shock import shock_after_test
from systems.cortex.rules.healing.natural import Course
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fields import MAX_HARM
from systems.resolver import Line, Message, Table

STUN = Message("cortex.stun", lambda n: ngettext("{count} stun", "{count} stun", n))
WOUNDS = Message("cortex.wounds", lambda n: ngettext("{count} wound", "{count} wounds", n))
BOTH = Message("cortex.both", _("{stun} and {wounds}"))
NO_DAMAGE = Message("cortex.no_damage", _("no damage"))
COMES_ROUND = Message(
    "cortex.comes_round", pgettext_lazy("cortex", "{name} comes round."), place="outcome", tone="good", final=True
)
SHOCK_EASES = Message(
    "cortex.shock_eases",
    lambda n: ngettext("{name} loses a point of shock.", "{name} loses {count} points of shock.", n),
    formerly={"count": 1},
    place="working",
)


def describe_damage(damage: Damage) -> Line:
    stun, wounds = STUN(count=damage.stun), WOUNDS(count=damage.wounds)
    if damage.stun and damage.wounds:
        return BOTH(stun=stun, wounds=wounds)
    return stun if damage.stun else wounds if damage.wounds else NO_DAMAGE()


def mark_damage(character: Character, damage: Damage) -> None:
    """Stun on the unconscious is shock. Fresh wounds bleed again, and end a remission."""
    if character.unconscious:
        character.shock = min(MAX_HARM, character.shock + damage.stun)
    else:
        character.stun = min(MAX_HARM, character.stun + damage.stun)
    if damage.total:
        character.groggy = False
    if damage.wounds:
        character.wounds, character.stabilised = min(MAX_HARM, character.wounds + damage.wounds), False
        if character.recovery.course is Course.REMISSION:
            character.recovery.course, character.recovery.hours = Course.OPEN, 0


def after_damage(character: Character, damage: Damage) -> Character:
    """A copy of the character, as this damage would leave them."""
    copy = character.model_copy(deep=True)
    mark_damage(copy, damage)
    return copy


def come_round(table: Table[Options], character: Character) -> None:
    character.shock, character.unconscious, character.groggy = 0, False, character.overwhelmed
    character.peril.knockout = 0
    table.say(COMES_ROUND(name=character))


def ease_shock(table: Table[Options], character: Character) -> None:
    """What passing an Endurance test does for someone unconscious."""
    if left := shock_after_test(character.shock, table.options):
        table.say(SHOCK_EASES(name=character, count=character.shock - left))
        character.shock = left
    else:
        come_round(table, character)
