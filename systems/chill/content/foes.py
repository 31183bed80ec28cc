"""The quick foe, made from one level and one injury. The stock foes follow the envoys, in `ready_mades`."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.rules.combat.attacks import BARE_HANDS_INJURY
from systems.chill.rules.harm.injuries import Injury
from systems.chill.rules.traits import TYPICAL_RATING, Attribute, Skill
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import MAX_RATING, Attributes, Weapon
from systems.chill.system import resolver
from systems.resolver import Model, field


class QuickFoeParams(Model):
    level: int = field(TYPICAL_RATING, _("Level"), ge=1, le=MAX_RATING)
    injury: Injury = field(BARE_HANDS_INJURY, _("Its attack deals"))


@resolver.quick_foe
def quick_foe(params: QuickFoeParams) -> Character:
    """Add an NPC whose every attribute and skill stands at one level, and who deals this injury in close combat."""
    foe = Character(npc=True, attributes=Attributes.of(*[params.level] * len(Attribute)), trained=list(Skill))
    if params.injury is not BARE_HANDS_INJURY:
        foe.weapons = [Weapon(name=gettext("Attack"), injury=params.injury)]
    return foe
