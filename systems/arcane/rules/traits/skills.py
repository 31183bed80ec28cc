"""The starter list of skills. It is Tablée's own, since the book gives none: any other skill is free text."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.rules.traits.characteristics import Characteristic
from systems.resolver import Word


class Use(Word, code="arcane.Use"):
    """What a skill is good for in a fight."""

    MELEE = "melee", _("Attacks and parries")
    RANGED = "ranged", _("Attacks from afar")
    DODGE = "dodge", _("Dodges")


class Starter(Word, code="arcane.Starter"):
    ATHLETICS = "athletics", pgettext_lazy("arcane", "Athletics")
    CLIMBING = "climbing", pgettext_lazy("arcane", "Climbing")
    DECEIT = "deceit", pgettext_lazy("arcane", "Deceit")
    INTIMIDATION = "intimidation", pgettext_lazy("arcane", "Intimidation")
    NEGOTIATION = "negotiation", pgettext_lazy("arcane", "Negotiation")
    SEARCHING = "searching", pgettext_lazy("arcane", "Searching")
    STEALTH = "stealth", pgettext_lazy("arcane", "Stealth")
    SURVIVAL = "survival", pgettext_lazy("arcane", "Survival")
    ARCHERY = "archery", pgettext_lazy("arcane", "Archery")
    BRAWLING = "brawling", pgettext_lazy("arcane", "Brawling")
    CRAFT = "craft", pgettext_lazy("arcane", "Craft")
    DODGING = "dodging", pgettext_lazy("arcane", "Dodging")
    KNOWLEDGE = "knowledge", pgettext_lazy("arcane", "Knowledge")
    LOCKPICKING = "lockpicking", pgettext_lazy("arcane", "Lockpicking")
    MAGIC = "magic", pgettext_lazy("arcane", "Magic")
    MEDICINE = "medicine", pgettext_lazy("arcane", "Medicine")
    TRACKING = "tracking", pgettext_lazy("arcane", "Tracking")
    WEAPON = "weapon", pgettext_lazy("arcane", "Weapon")


class Profile(NamedTuple):
    characteristic: Characteristic
    innate: bool = False
    """It can be tested by someone who has not learnt it."""
    use: Use | None = None


STARTER_SKILLS = {
    Starter.ATHLETICS: Profile(Characteristic.CONSTITUTION, innate=True),
    Starter.CLIMBING: Profile(Characteristic.AGILITY, innate=True),
    Starter.DECEIT: Profile(Characteristic.PRESENCE, innate=True),
    Starter.INTIMIDATION: Profile(Characteristic.PRESENCE, innate=True),
    Starter.NEGOTIATION: Profile(Characteristic.PRESENCE, innate=True),
    Starter.SEARCHING: Profile(Characteristic.PERCEPTION, innate=True),
    Starter.STEALTH: Profile(Characteristic.AGILITY, innate=True),
    Starter.SURVIVAL: Profile(Characteristic.PERCEPTION, innate=True),
    Starter.ARCHERY: Profile(Characteristic.DEXTERITY, use=Use.RANGED),
    Starter.BRAWLING: Profile(Characteristic.STRENGTH, use=Use.MELEE),
    Starter.CRAFT: Profile(Characteristic.DEXTERITY),
    Starter.DODGING: Profile(Characteristic.AGILITY, use=Use.DODGE),
    Starter.KNOWLEDGE: Profile(Characteristic.INTELLIGENCE),
    Starter.LOCKPICKING: Profile(Characteristic.DEXTERITY),
    Starter.MAGIC: Profile(Characteristic.DREAM_LINK),
    Starter.MEDICINE: Profile(Characteristic.INTELLIGENCE),
    Starter.TRACKING: Profile(Characteristic.PERCEPTION),
    Starter.WEAPON: Profile(Characteristic.DEXTERITY, use=Use.MELEE),
}

INNATE_SKILLS = [starter for starter in Starter if STARTER_SKILLS[starter].innate]


@lru_cache(maxsize=1024)  # each look-up goes through every language, and a sheet makes dozens
def starter_named(name: str) -> Starter | None:
    """The starter skill with this key, or this name in any language."""
    return Starter.named(name)
