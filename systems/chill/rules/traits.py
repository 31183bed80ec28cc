"""Attributes, the skills and specialisations that derive from them, and what each is rated.

The book names only a few skills and has no rules for making a character, so the figures here are our rulings.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.resolver import Sum, Word


class Attribute(Word, code="chill.Attribute"):
    AGILITY = "agility", _("Agility")
    STRENGTH = "strength", _("Strength")
    STAMINA = "stamina", _("Stamina")
    FOCUS = "focus", _("Focus")
    PERSONALITY = "personality", _("Personality")
    WILLPOWER = "willpower", _("Willpower")
    DEXTERITY = "dexterity", _("Dexterity")
    PERCEPTION = "perception", _("Perception")
    REFLEXES = "reflexes", _("Reflexes")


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


class Sense(Word, code="chill.Sense"):
    UNKNOWN = "sense_unknown", _("Sensing the Unknown")


class Term(Word, code="chill.Term"):
    """The labels of what is added to a trait, or taken from it, to make a target number."""

    UNTRAINED = "untrained", _("untrained")
    FAILED_REACTION = "off_balance", _("failed reaction")
    INJURY = "injury", _("injury")
    TRAUMA = "trauma", _("trauma")
    MODIFIER = "modifier", _("modifier")
    BOOST = "boost", _("boost")


BODY = (Attribute.AGILITY, Attribute.STRENGTH, Attribute.STAMINA)
MIND = (Attribute.FOCUS, Attribute.PERSONALITY, Attribute.WILLPOWER)
SENSES = (Attribute.DEXTERITY, Attribute.PERCEPTION, Attribute.REFLEXES)

SKILL_OF = {
    Attribute.AGILITY: Skill.MOVEMENT,
    Attribute.STRENGTH: Skill.PROWESS,
    Attribute.STAMINA: Skill.CLOSE_COMBAT,
    Attribute.FOCUS: Skill.RESEARCH,
    Attribute.PERSONALITY: Skill.COMMUNICATION,
    Attribute.WILLPOWER: Skill.INTERVIEW,
    Attribute.DEXTERITY: Skill.FIELDCRAFT,
    Attribute.PERCEPTION: Skill.INVESTIGATION,
    Attribute.REFLEXES: Skill.RANGED_WEAPONS,
}
ATTRIBUTE_OF = {skill: attribute for attribute, skill in SKILL_OF.items()}

TYPICAL_RATING = 50
LOWEST_USUAL_RATING = 10
HIGHEST_USUAL_RATING = 100
SPECIALISATION_BONUSES = (15, 30, 50)
QUIRK_MODIFIERS = (10, 20, 30)
"""What an edge usually adds to a target number, and a drawback takes off."""
SENSE_UNKNOWN_DIVISOR = 5
"""Sensing the Unknown is usually a fifth of perception."""


class Trait(NamedTuple):
    """Anything that can be tested, and what it derives from. Sensing the Unknown derives from nothing."""

    label: Word | str
    attribute: Attribute | None
    skill: Skill | None = None
    bonus: int = 0

    @property
    def is_specialisation(self) -> bool:
        """Only a specialisation has a name of the player's choosing."""
        return not isinstance(self.label, Word)


TRAIT_WORDS: list[Word] = [*Attribute, *Skill, Sense.UNKNOWN]
COMMON_TRAITS: dict[str, Trait] = {
    **{attribute: Trait(attribute, attribute) for attribute in Attribute},
    **{skill: Trait(skill, ATTRIBUTE_OF[skill], skill) for skill in Skill},
    Sense.UNKNOWN: Trait(Sense.UNKNOWN, None),
}
"""Those that every character has."""


def common_trait(name: str) -> Trait | None:
    """One of the traits that every character has, by its key or by its label in any language."""
    key = name if name in COMMON_TRAITS else Attribute.named(name) or Skill.named(name) or Sense.named(name)
    return COMMON_TRAITS[key] if key else None


def specialisation_trait(name: str, skill: Skill, bonus: int) -> Trait:
    """A narrow field of one skill, such as boxing."""
    return Trait(name, ATTRIBUTE_OF[skill], skill, bonus)


def rating_of(trait: Trait, base: int, trained: Collection[Skill]) -> Sum:
    """A trait's rating, from its attribute's (`base`): half for an untrained skill, plus a specialisation's bonus."""
    rating = Sum.of(base, trait.skill or trait.label)
    if trait.skill and trait.skill not in trained:
        rating = rating.halved(Term.UNTRAINED)
    return rating.plus(trait.bonus, trait.label)


def suggested_ratings(ratings: Mapping[Attribute, int]) -> dict[Attribute, int]:
    """Stamina, willpower and reflexes: each is usually the mean of the other two attributes of its group."""
    return {third: (ratings[first] + ratings[second]) // 2 for first, second, third in (BODY, MIND, SENSES)}


def suggested_sense_unknown(perception: int) -> int:
    """The usual rating in sensing the Unknown."""
    return perception // SENSE_UNKNOWN_DIVISOR
