"""The quick foe, made from one level and one injury. The stock foes follow the envoys, in `ready_mades`."""

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import TYPICAL_RATING, Attribute
from systems.chill.rules.combat.attacks import BARE_HANDS_INJURY
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.skills import SKILLS
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import MAX_RATING, Attributes, Weapon
from systems.chill.system import resolver
from systems.resolver import Model, field

PLAIN_ATTACK = _("Attack")


class QuickFoeParams(Model):
    level: int = field(TYPICAL_RATING.default, _("Level"), ge=1, le=MAX_RATING)
    injury: Injury = field(BARE_HANDS_INJURY.default, _("Its attack deals"))


@resolver.quick_foe
def quick_foe(params: QuickFoeParams, options: Options) -> Character:
    """Add an NPC whose every attribute and skill stands at one level, and who deals this injury in close combat."""
    trained = [skill.key for skill in options[SKILLS].values()]
    foe = Character(npc=True, attributes=Attributes.of(*[params.level] * len(Attribute)), trained=trained)
    if params.injury is not options[BARE_HANDS_INJURY]:
        foe.weapons = [Weapon(name=str(PLAIN_ATTACK), injury=params.injury)]
    return foe
