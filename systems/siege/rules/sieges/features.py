"""The d10 table of a fortress's features, and what the GM may have one modify."""

from math import copysign

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Text, Word
from systems.siege.options import Options
from systems.siege.rules.sieges.bombardment import SECOND_WALL_RESISTANCE
from systems.siege.rules.sieges.fortress import restocked


class Theme(Word, code="siege.Theme"):
    HIDDEN_ACCESS = "hidden_access", pgettext_lazy("siege", "Hidden access")
    WATER = "water", pgettext_lazy("siege", "Water supply")
    MATERIAL = "material", pgettext_lazy("siege", "Material")
    DISCONTENT = "discontent", pgettext_lazy("siege", "Discontent")
    WALLS = "walls", pgettext_lazy("siege", "Walls")
    RELIEF = "relief", pgettext_lazy("siege", "Lie of the land")
    GROUND = "ground", pgettext_lazy("siege", "Ground")
    FOOD = "food", pgettext_lazy("siege", "Food")
    GARRISON = "garrison", pgettext_lazy("siege", "Garrison")
    CASTELLAN = "castellan", pgettext_lazy("siege", "Castellan")


FEATURE_DIE = 10
THEMES = {
    1: Theme.HIDDEN_ACCESS,
    2: Theme.WATER,
    3: Theme.MATERIAL,
    4: Theme.DISCONTENT,
    5: Theme.WALLS,
    6: Theme.RELIEF,
    7: Theme.GROUND,
    8: Theme.FOOD,
    9: Theme.GARRISON,
    10: Theme.CASTELLAN,
}

_PROMPTS: dict[Theme, Text] = {
    Theme.HIDDEN_ACCESS: _("Is there a way in that few people know of?"),
    Theme.WATER: _("Where does the water come from, and can it be cut off?"),
    Theme.MATERIAL: _("What is it built of, and does that burn?"),
    Theme.DISCONTENT: _("Who has a grudge, inside or nearby?"),
    Theme.WALLS: _("Stronger than they look, or weaker? A second wall is worth +{bonus}."),
    Theme.RELIEF: _("What does it stand on, and what overlooks it?"),
    Theme.GROUND: _("Can one dig, camp and haul engines here?"),
    Theme.FOOD: _("Are the cellars full, bare or rotting?"),
    Theme.GARRISON: _("How many hold it, and with what heart?"),
    Theme.CASTELLAN: _("Who commands, and what is their price?"),
}


class Aspect(Word, code="siege.Aspect"):
    WALLS = "walls", _("Resistance of the walls")
    TOWN = "town", _("Resistance of the town")
    STORES = "stores", _("Defenders' days of food")
    DEFENDERS = "defenders", _("Defenders' morale rolls")
    BESIEGERS = "besiegers", _("Besiegers' morale rolls")
    FORAGE = "forage", _("Forage rolls")
    BOMBARDMENT = "bombardment", _("Bombardment rolls")


def theme_prompts(options: Options) -> dict[Theme, Text]:
    """For each theme, a question that helps the GM detail it."""
    return {theme: format_lazy(prompt, bonus=options[SECOND_WALL_RESISTANCE]) for theme, prompt in _PROMPTS.items()}


def changed_by_feature(value: float, change: float, overflow: float, most: float) -> tuple[float, float]:
    """A figure after a modifier, and all that has not fitted within its bounds. That is the first to be taken back."""
    cancelled = copysign(min(abs(change), abs(overflow)), change) if change * overflow < 0 else 0
    after = restocked(value, change - cancelled, most)
    return after, round(overflow + change - (after - value), 2)
