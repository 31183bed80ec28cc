"""The starter list of skills. It is Tablée's own, since the book gives none: any other skill is free text.

A table can write its own. A skill on a sheet is a row with its own characteristic, so it outlives its line of the list.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from systems.arcane.options import Options
from systems.arcane.rules.book import TRAITS
from systems.arcane.rules.traits.characteristics import Characteristic
from systems.resolver import Listed, Text, Word, fold, read_list


class Use(Word, code="arcane.Use"):
    """What a skill is good for in a fight."""

    MELEE = "melee", _("Attacks and parries")
    RANGED = "ranged", _("Attacks from afar")
    DODGE = "dodge", _("Dodges")


class Learning(Word, code="arcane.Learning"):
    """As a line of the list says it."""

    INNATE = "innate", pgettext_lazy("arcane", "innate")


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


class ListedSkill(NamedTuple):
    name: Starter | str
    profile: Profile
    was: Starter | str = ""
    """The name that it had, which sheets and house rules may still hold."""

    @property
    def label(self) -> Text:
        return self.name.label if isinstance(self.name, Starter) else self.name


Skills = Mapping[str, ListedSkill]
"""By folded name. A skill that was renamed is there under both."""


@lru_cache(maxsize=1024)  # each look-up goes through every language, and a sheet makes dozens
def starter_named(name: str) -> Starter | None:
    """The starter skill with this key, or this name in any language."""
    return Starter.named(name)


def _key_of(name: str) -> str:
    return fold(starter_named(name) or name)


def _read(text: str) -> Skills:
    skills: dict[str, ListedSkill] = {}
    for item in read_list(text, _key_of):
        names = [starter_named(name) or name for name in (item.name, item.was) if name]
        if any(map(Characteristic.named, names)):
            raise item.fault(gettext("a skill cannot have the name of a characteristic."))
        usual = next((STARTER_SKILLS[name] for name in names if isinstance(name, Starter)), None)
        profile = usual if usual and not item.detail else _read_profile(item)
        skills |= dict.fromkeys(map(_key_of, names), ListedSkill(names[0], profile, *names[1:]))
    return skills


def _read_profile(item: Listed) -> Profile:
    first, *others = (each.strip() for each in item.detail.split(","))
    profile = Profile(item._replace(detail=first).word(Characteristic))
    for each in filter(None, others):
        if Learning.named(each):
            profile = profile._replace(innate=True)
        elif (use := Use.named(each)) and not profile.use:
            profile = profile._replace(use=use)
        else:
            why = gettext("after the characteristic, write only “{innate}”, and one of these at most: {uses}.")
            raise item.fault(why.format(innate=Learning.INNATE.label, uses=", ".join(str(use.label) for use in Use)))
    return profile


def _write(skills: Skills) -> str:
    def line(skill: ListedSkill) -> str:
        characteristic, innate, use = skill.profile
        words = (characteristic, Learning.INNATE if innate else None, use)
        detail = ", ".join(str(word.label) for word in words if word)
        return gettext("{name}: {value}").format(name=skill.label, value=detail)

    return "\n".join(map(line, skills.values()))


_STARTER_LIST: Skills = {fold(starter): ListedSkill(starter, profile) for starter, profile in STARTER_SKILLS.items()}

SKILLS = TRAITS.listing(
    "skills",
    _STARTER_LIST,
    pgettext_lazy("arcane", "Skills"),
    read=_read,
    write=_write,
    help=_("One a line, with its characteristic, then whether it is innate or serves in a fight. Sheets keep theirs."),
)


def listed_skills(options: Options) -> list[ListedSkill]:
    """The table's list, in its order."""
    return list(dict.fromkeys(options[SKILLS].values()))


def listed_skill(name: str, options: Options) -> ListedSkill | None:
    """The skill of the table's list that has this name, or had it."""
    return options[SKILLS].get(_key_of(name))


def skill_key(name: str, options: Options) -> str:
    """The same for all the names of one skill: in any language, and before or after the list renamed it."""
    listed = listed_skill(name, options)
    return fold(listed.name) if listed else _key_of(name)
