"""Before each action of a fight, everyone chooses in secret to be offensive or defensive."""

from django.utils.translation import pgettext_lazy

from systems.resolver import Face, Word
from systems.skull_and_bones.rules.guns.figures import WeaponFigures
from systems.skull_and_bones.rules.rolls.successes import SIDES
from systems.skull_and_bones.rules.traits import Attribute


class Stance(Word, code="skull_and_bones.Stance"):
    OFFENSIVE = "offensive", pgettext_lazy("skull_and_bones", "Offensive")
    DEFENSIVE = "defensive", pgettext_lazy("skull_and_bones", "Defensive")
    UNAWARE = "unaware", pgettext_lazy("skull_and_bones", "Unaware")


class Deed(Word, code="skull_and_bones.Deed"):
    ATTACK = "attack", pgettext_lazy("skull_and_bones", "Attack")
    HELP = "help", pgettext_lazy("skull_and_bones", "Help")
    CAST = "cast", pgettext_lazy("skull_and_bones", "Use a power")
    RELOAD = "reload", pgettext_lazy("skull_and_bones", "Reload")
    OTHER = "other", pgettext_lazy("skull_and_bones", "Move, draw, or the like")


STANCE_DICE = {Stance.OFFENSIVE: Face(SIDES, 6, "double"), Stance.DEFENSIVE: Face(SIDES, 1)}
"""The stances that can be chosen, and the face on which a player sets a die to show each."""
OFFENSIVE_ATTRIBUTE = Attribute.ACTIVE
DEFENSIVE_ATTRIBUTE = Attribute.REACTIVE
OPPOSED_DEEDS = (Deed.RELOAD, Deed.OTHER)
"""Our ruling: besides an attack, these are rolled against an attacker. Helping and casting are not."""


def fighting_attribute(stance: Stance, weapon: WeaponFigures) -> Attribute:
    """What a fighter rolls. A weapon such as artillery is aimed with an attribute of its own."""
    return DEFENSIVE_ATTRIBUTE if stance is Stance.DEFENSIVE else weapon.aimed_with or OFFENSIVE_ATTRIBUTE
