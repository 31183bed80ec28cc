"""Attributes, and the skills and specialisations that derive from them."""

from typing import NamedTuple, Self

from django.utils.translation import gettext_lazy as _

from systems.resolver import UNNAMED, Model, Name, Option, Word, field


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


BODY = (Attribute.AGILITY, Attribute.STRENGTH, Attribute.STAMINA)
MIND = (Attribute.FOCUS, Attribute.PERSONALITY, Attribute.WILLPOWER)
SENSES = (Attribute.DEXTERITY, Attribute.PERCEPTION, Attribute.REFLEXES)


class Skill(Word, code="chill.Skill"):
    """One for each attribute, in the same order."""

    MOVEMENT = "movement", _("Movement")
    PROWESS = "prowess", _("Prowess")
    CLOSE_COMBAT = "close_combat", _("Close combat")
    RESEARCH = "research", _("Research")
    COMMUNICATION = "communication", _("Communication")
    INTERVIEW = "interview", _("Interview")
    FIELDCRAFT = "fieldcraft", _("Fieldcraft")
    INVESTIGATION = "investigation", _("Investigation")
    RANGED_WEAPONS = "ranged_weapons", _("Ranged weapons")

    @property
    def attribute(self) -> Attribute:
        return list(Attribute)[self.rank]


class Sense(Word, code="chill.Sense"):
    UNKNOWN = "sense_unknown", _("Sensing the Unknown")


class Term(Word, code="chill.Term"):
    """The labels of a target number's other terms."""

    UNTRAINED = "untrained", _("untrained")
    OFF_BALANCE = "off_balance", _("failed reaction")
    INJURY = "injury", _("injury")
    TRAUMA = "trauma", _("trauma")
    MODIFIER = "modifier", _("modifier")
    BOOST = "boost", _("boost")


MAX_RATING = 999


class Attributes(Model):
    agility: int = field(50, Attribute.AGILITY.label, ge=0, le=MAX_RATING)
    strength: int = field(50, Attribute.STRENGTH.label, ge=0, le=MAX_RATING)
    stamina: int = field(50, Attribute.STAMINA.label, ge=0, le=MAX_RATING)
    focus: int = field(50, Attribute.FOCUS.label, ge=0, le=MAX_RATING)
    personality: int = field(50, Attribute.PERSONALITY.label, ge=0, le=MAX_RATING)
    willpower: int = field(50, Attribute.WILLPOWER.label, ge=0, le=MAX_RATING)
    dexterity: int = field(50, Attribute.DEXTERITY.label, ge=0, le=MAX_RATING)
    perception: int = field(50, Attribute.PERCEPTION.label, ge=0, le=MAX_RATING)
    reflexes: int = field(50, Attribute.REFLEXES.label, ge=0, le=MAX_RATING)

    @classmethod
    def of(cls, *ratings: int) -> Self:
        """In the order of `Attribute`."""
        return cls(**{attribute.value: rating for attribute, rating in zip(Attribute, ratings, strict=True)})

    def __getitem__(self, attribute: Attribute) -> int:
        rating: int = getattr(self, attribute)
        return rating

    def suggested(self) -> dict[Attribute, int]:
        """The third attribute of each group is usually the mean of the other two."""
        return {third: (self[first] + self[second]) // 2 for first, second, third in (BODY, MIND, SENSES)}


USUAL_BONUSES = (15, 30, 50)


class Specialisation(Model):
    name: Name = field(UNNAMED, _("Name"))
    skill: Skill = field(Skill.CLOSE_COMBAT, _("Skill"))
    bonus: int = field(15, _("Bonus"), ge=0, le=MAX_RATING, chips=[Option(n, f"+{n}") for n in USUAL_BONUSES])


class Trait(NamedTuple):
    """Anything that can be tested, and what it derives from."""

    label: Word | str
    attribute: Attribute | None
    skill: Skill | None = None
    specialisation: Specialisation | None = None


TRAIT_WORDS: list[Word] = [*Attribute, *Skill, Sense.UNKNOWN]
COMMON_TRAITS: dict[str, Trait] = {
    **{attribute: Trait(attribute, attribute) for attribute in Attribute},
    **{skill: Trait(skill, skill.attribute, skill) for skill in Skill},
    Sense.UNKNOWN: Trait(Sense.UNKNOWN, None),
}


def common_trait(name: str) -> Trait | None:
    """A trait that every sheet has."""
    key = name if name in COMMON_TRAITS else Attribute.named(name) or Skill.named(name) or Sense.named(name)
    return COMMON_TRAITS[key] if key else None
