"""The five kinds of fortress, and their features."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Model, ShortText, Text, Word, field

RESISTANCE = 10
MONTH = 30
UNIT_APPETITE = 5
"""Supplies eaten each day by a unit, or by a group of refugees."""


class Fortress(Word, code="siege.Fortress"):
    TOWER = "tower", pgettext_lazy("siege", "Tower")
    MANOR = "manor", pgettext_lazy("siege", "Fortified manor")
    SMALL_CASTLE = "small_castle", pgettext_lazy("siege", "Small castle")
    CASTLE = "castle", pgettext_lazy("siege", "Castle")
    IMPROVED_CASTLE = "improved_castle", pgettext_lazy("siege", "Improved castle")

    @property
    def points(self) -> int:
        """How many features it has."""
        return self.rank + 1

    @property
    def appetite(self) -> int:
        """What its own people eat each day."""
        return 5 * self.points

    def capacity(self, *, granary: bool) -> int:
        return self.appetite * MONTH * (3 if granary else 2)


class Theme(Word, code="siege.Theme"):
    """In the order of the d10."""

    HIDDEN_ACCESS = "hidden_access", pgettext_lazy("siege", "Hidden access")
    WATER = "water", pgettext_lazy("siege", "Water supply")
    MATERIAL = "material", pgettext_lazy("siege", "Material")
    DISCONTENT = "discontent", pgettext_lazy("siege", "Discontent")
    WALLS = "walls", pgettext_lazy("siege", "Walls")
    RELIEF = "relief", pgettext_lazy("siege", "Relief")
    GROUND = "ground", pgettext_lazy("siege", "Ground")
    FOOD = "food", pgettext_lazy("siege", "Food")
    GARRISON = "garrison", pgettext_lazy("siege", "Garrison")
    CASTELLAN = "castellan", pgettext_lazy("siege", "Castellan")

    @property
    def prompt(self) -> Text:
        return _PROMPTS[self]


_PROMPTS = {
    Theme.HIDDEN_ACCESS: _("Is there a way in that few people know of?"),
    Theme.WATER: _("Where does the water come from, and can it be cut off?"),
    Theme.MATERIAL: _("What is it built of, and does that burn?"),
    Theme.DISCONTENT: _("Who has a grudge, inside or nearby?"),
    Theme.WALLS: _("Stronger than they look, or weaker? A second wall is worth +5."),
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


class Feature(Model):
    theme: Theme = field(Theme.WALLS, pgettext_lazy("siege", "Theme"))
    detail: ShortText = field("", pgettext_lazy("siege", "Detail"))
    affects: Aspect | None = field(None, _("What it modifies"))
    modifier: int = field(0, pgettext_lazy("siege", "Modifier"), ge=-30, le=30)
