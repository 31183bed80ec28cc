"""Skills, each of which derives from an attribute. The book names only a few, so the list is our ruling.

A table can write its own. A skill that it leaves out is gone from the sheets, but is still rolled where a rule or a
weapon calls for it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute, Sense
from systems.chill.rules.book import TRAITS
from systems.resolver import Text, Word, fold, read_list


class Skill(Word, code="chill.Skill"):
    MOVEMENT = "movement", _("Movement")
    PROWESS = "prowess", _("Prowess")
    CLOSE_COMBAT = "close_combat", _("Close combat")
    RESEARCH = "research", _("Research")
    COMMUNICATION = "communication", _("Communication")
    INTERVIEW = "interview", _("Interview")
    FIELDCRAFT = "fieldcraft", _("Fieldcraft")
    INVESTIGATION = "investigation", _("Investigation")
    RANGED_WEAPONS = "ranged_weapons", _("Ranged weapons")


ATTRIBUTE_OF = {
    Skill.MOVEMENT: Attribute.AGILITY,
    Skill.PROWESS: Attribute.STRENGTH,
    Skill.CLOSE_COMBAT: Attribute.STAMINA,
    Skill.RESEARCH: Attribute.FOCUS,
    Skill.COMMUNICATION: Attribute.PERSONALITY,
    Skill.INTERVIEW: Attribute.WILLPOWER,
    Skill.FIELDCRAFT: Attribute.DEXTERITY,
    Skill.INVESTIGATION: Attribute.PERCEPTION,
    Skill.RANGED_WEAPONS: Attribute.REFLEXES,
}


class ListedSkill(NamedTuple):
    key: str
    """What sheets store: one of the book's keys, or the name that a table first gave it."""
    name: Skill | str
    attribute: Attribute

    @property
    def label(self) -> Text:
        return self.name.label if isinstance(self.name, Skill) else self.name


Skills = Mapping[str, ListedSkill]
"""By folded key."""

BOOK_SKILLS: Skills = {fold(skill): ListedSkill(skill.value, skill, base) for skill, base in ATTRIBUTE_OF.items()}


def _key_of(name: str) -> str:
    return str(Skill.named(name) or name)


def _read(text: str) -> Skills:
    skills = {}
    for item in read_list(text, lambda name: fold(_key_of(name))):
        if any(Attribute.named(name) or Sense.named(name) for name in (item.name, item.was)):
            raise item.fault(gettext("a skill cannot have the name of an attribute."))
        key = _key_of(item.was or item.name)
        usual = None if item.detail else BOOK_SKILLS.get(fold(key))
        attribute = usual.attribute if usual else item.word(Attribute)
        skills[fold(key)] = ListedSkill(key, Skill.named(item.name) or item.name, attribute)
    return skills


def _write(skills: Skills) -> str:
    return "\n".join(
        gettext("{name}: {value}").format(name=each.label, value=each.attribute.label) for each in skills.values()
    )


SKILLS = TRAITS.listing(
    "skills",
    BOOK_SKILLS,
    _("Skills"),
    read=_read,
    write=_write,
    help=_("One a line, with its attribute. To rename one on every sheet: “Brawl: Strength = Close combat”."),
    ruling=True,
)


def skill_named(name: str, options: Options) -> ListedSkill | None:
    """By its key, or by its name in any language."""
    skills, wanted = options[SKILLS], fold(name)
    if found := skills.get(wanted) or next((each for each in skills.values() if fold(each.name) == wanted), None):
        return found
    key = fold(Skill.named(name) or "")
    return skills.get(key) or BOOK_SKILLS.get(key)
