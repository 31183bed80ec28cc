"""The types of weapon, and what each column of their tables means."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.resolver import Part, Word
from systems.skull_and_bones.rules.traits import Attribute


class WeaponType(Word, code="skull_and_bones.WeaponType"):
    MELEE = "melee", pgettext_lazy("skull_and_bones", "Melee weapon")
    PISTOL = "pistol", pgettext_lazy("skull_and_bones", "Pistol")
    REVOLVER = "revolver", pgettext_lazy("skull_and_bones", "Revolver")
    RIFLE = "rifle", pgettext_lazy("skull_and_bones", "Rifle")
    SUBMACHINE_GUN = "submachine_gun", pgettext_lazy("skull_and_bones", "Submachine gun")
    MACHINE_GUN = "machine_gun", pgettext_lazy("skull_and_bones", "Machine gun")
    HEAVY_MACHINE_GUN = "heavy_machine_gun", pgettext_lazy("skull_and_bones", "Heavy machine gun")
    GRENADE = "grenade", pgettext_lazy("skull_and_bones", "Grenade")
    LIGHT_ARTILLERY = "light_artillery", pgettext_lazy("skull_and_bones", "Light artillery")
    FIELD_ARTILLERY = "field_artillery", pgettext_lazy("skull_and_bones", "Field artillery")
    HEAVY_ARTILLERY = "heavy_artillery", pgettext_lazy("skull_and_bones", "Heavy artillery")


class Band(NamedTuple):
    """A ring around a point of impact."""

    metres: float
    multiplier: int


class WeaponFigures(NamedTuple):
    bonus: int = 0
    """Added to the damage."""
    jams_on: int = 0
    """The highest face of the coloured die that loses the shot."""
    capacity: int | None = None
    """Its rounds when full, or None if shots are not counted."""
    reload_actions: int = 1
    by_the_round: bool = False
    """Those actions load one round, rather than all of them."""
    rate: int = 0
    """The rounds in a burst, for an automatic weapon."""
    concentrated_bonus: int = 0
    """Added to the damage of a burst that is concentrated on one target."""
    crewed: bool = False
    """It jams more when one person serves it."""
    bands: tuple[Band, ...] = ()
    """Of a blast, from the point of impact outwards."""
    aimed_with: Attribute | None = None
    """What it is rolled with, if not what any other attack is."""


BARE_HANDS = WeaponFigures()

SHOT_COLUMNS = {
    "bonus": Part(pgettext_lazy("skull_and_bones", "Extra damage"), 0, 20),
    "jams_on": Part(_("Highest face that loses the shot"), 0, 6),
}
GUN_COLUMNS = SHOT_COLUMNS | {
    "capacity": Part(_("Rounds when full"), 1, 1000),
    "reload_actions": Part(_("Actions to reload"), 1, 100),
    "by_the_round": Part(_("Reloads round by round")),
}
"""The columns that a table can change."""
