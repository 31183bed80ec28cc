"""Skills are free text. The starter list is Tablée's own, since the rules give none."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.arcane.characteristics import Characteristic
from systems.resolver import UNNAMED, Model, Name, Option, Word, field, fold

BONUSES = [Option(bonus, f"+{bonus}") for bonus in (5, 10, 15, 20)]


class Use(Word, code="arcane.Use"):
    MELEE = "melee", _("Attacks and parries")
    RANGED = "ranged", _("Attacks from afar")
    DODGE = "dodge", _("Dodges")


class Skill(Model):
    name: Name = field(UNNAMED, _("Name"))
    speciality: Name | None = field(None, pgettext_lazy("arcane", "Speciality"))
    characteristic: Characteristic = field(Characteristic.INTELLIGENCE, pgettext_lazy("arcane", "Characteristic"))
    bonus: int = field(10, pgettext_lazy("arcane", "Bonus"), ge=-100, le=100, chips=BONUSES)
    use: Use | None = field(
        None, pgettext_lazy("arcane", "In a fight"), none=_("No use"), help=_("The best such skill is offered first.")
    )

    @property
    def title(self) -> str:
        return f"{self.name} ({self.speciality})" if self.speciality else self.name

    @property
    def identity(self) -> str:
        return self.title

    def is_titled(self, name: str) -> bool:
        """The game writes a speciality after a dash."""
        return fold(name) in (fold(self.title), fold(f"{self.name} - {self.speciality}"))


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

    @property
    def profile(self) -> Profile:
        return _PROFILES[self]

    def learnt(self, bonus: int, speciality: str | None = None) -> Skill:
        """A row for a sheet, named in the active language."""
        characteristic, _innate, use = self.profile
        return Skill(name=str(self.label), speciality=speciality, characteristic=characteristic, bonus=bonus, use=use)


class Profile(NamedTuple):
    characteristic: Characteristic
    innate: bool = False
    use: Use | None = None


_PROFILES = {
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

INNATE = [starter for starter in Starter if starter.profile.innate]


@lru_cache(maxsize=1024)
def starter_named(name: str) -> Starter | None:
    """Cached, because each look-up goes through every language and a sheet makes dozens."""
    return Starter.named(name)


def matching(skills: list[Skill], name: str) -> list[Skill]:
    """The skill with that full title or else all of that name, in whichever language a starter skill was learnt."""
    if titled := [skill for skill in skills if skill.is_titled(name)]:
        return titled[:1]
    starter = starter_named(name)
    return [
        skill
        for skill in skills
        if fold(skill.name) == fold(name) or (starter and starter_named(skill.name) is starter)
    ]


def innate_lacked(skills: list[Skill]) -> list[Starter]:
    known = {starter_named(skill.name) for skill in skills}
    return sorted((each for each in INNATE if each not in known), key=lambda each: fold(str(each.label)))
