"""What each characteristic and starter skill is for, in a line, and arcanes of our own for a player with no book."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.arcane.rules.traits.skills import Starter, listed_skill, starter_named
from systems.resolver import Text, Word

CHARACTERISTICS = {
    Characteristic.STRENGTH: _("Muscle: lift a beam, break down a door."),
    Characteristic.CONSTITUTION: _("Stamina: march all night, survive a poison."),
    Characteristic.AGILITY: _("The whole body: leap, dodge, keep your balance."),
    Characteristic.DEXTERITY: _("The hands: wield a blade, aim, cut a purse."),
    Characteristic.PERCEPTION: _("The senses: hear a footstep, notice a detail."),
    Characteristic.PRESENCE: _("Your effect on others: charm, command, overawe."),
    Characteristic.INTELLIGENCE: _("Reason and memory: solve a riddle, recall a map."),
    Characteristic.MENTAL: _("Force of will: master fear, resist a spell."),
    Characteristic.DREAM_LINK: _("Your bond with magic: sense it, cast a spell."),
}

SKILLS: dict[str, Text] = {
    Starter.ATHLETICS: _("Run far, swim a river, carry a friend."),
    Starter.CLIMBING: _("Scale a wall, a cliff or a mast."),
    Starter.DECEIT: _("Tell a lie, wear a disguise."),
    Starter.INTIMIDATION: _("Make a thug back down, or a witness talk."),
    Starter.NEGOTIATION: _("Bargain, plead, settle a quarrel."),
    Starter.SEARCHING: _("Find a clue, a trap or a hidden door."),
    Starter.STEALTH: _("Hide, follow someone, slip past a guard."),
    Starter.SURVIVAL: _("Find food, shelter and your way in the wild."),
    Starter.ARCHERY: _("Attack from afar, with a bow or a crossbow."),
    Starter.BRAWLING: _("Attack and parry with your bare hands."),
    Starter.CRAFT: _("Make and mend in one trade: smith, weaver, cook."),
    Starter.DODGING: _("Avoid a blow. Useful in any fight."),
    Starter.KNOWLEDGE: _("Know one subject well: a city, herbs, legends."),
    Starter.LOCKPICKING: _("Open a door or a chest without its key."),
    Starter.MAGIC: _("Cast spells of one kind: fire, illusions, blessings."),
    Starter.MEDICINE: _("Dress a wound, recognise an illness."),
    Starter.TRACKING: _("Follow a trail, and tell what left it."),
    Starter.WEAPON: _("Attack and parry with one weapon: sword, axe, spear."),
}


def skill_help(name: str, options: Options) -> Text:
    """Empty for one that the table made up."""
    listed = listed_skill(name, options)
    names = (listed.name, listed.was) if listed else (starter_named(name) or name,)
    return next((SKILLS[each] for each in names if each in SKILLS), "")


class Gift(Word, code="arcane.Gift"):
    """A suggested arcane. A sheet holds it by name."""

    BULWARK = "bulwark", _("Bulwark")
    HEIGHTS = "heights", _("No fear of heights")
    NIGHT_EYES = "night_eyes", _("Cat's eyes")
    BEASTS = "beasts", _("Loved by beasts")
    WATER = "water", _("Dread of water")
    MANNERS = "manners", _("Rough manners")


class Occasion(NamedTuple):
    applies: Text
    is_flaw: bool = False


GIFTS = {
    Gift.BULWARK: Occasion(_("When shielding someone else")),
    Gift.HEIGHTS: Occasion(_("With a long drop below")),
    Gift.NIGHT_EYES: Occasion(_("When peering into the dark")),
    Gift.BEASTS: Occasion(_("When calming or leading an animal")),
    Gift.WATER: Occasion(_("When swimming, or in a boat"), is_flaw=True),
    Gift.MANNERS: Occasion(_("When dealing with the well-born"), is_flaw=True),
}

gift_named = lru_cache(1024)(Gift.named)
