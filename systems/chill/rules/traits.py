"""Anything that can be tested, and what each is rated. The figures here are our rulings."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute, Sense
from systems.chill.rules.book import TRAITS
from systems.chill.rules.skills import BOOK_SKILLS, SKILLS, ListedSkill, Skill, skill_named
from systems.resolver import Sum, Word, fold


class Term(Word, code="chill.Term"):
    """The labels of what is added to a trait, or taken from it, to make a target number."""

    UNTRAINED = "untrained", _("untrained")
    FAILED_REACTION = "off_balance", _("failed reaction")
    INJURY = "injury", _("injury")
    TRAUMA = "trauma", _("trauma")
    MODIFIER = "modifier", _("modifier")
    BOOST = "boost", _("boost")


_SIZES = {0: _("small"), 1: _("middling"), 2: _("large")}

UNTRAINED_SHARE = TRAITS.figure("untrained", 50, _("An untrained skill, in per cent of its attribute"), ruling=True)
SPECIALISATION_BONUSES = TRAITS.figure(
    "specialisations", (15, 30, 50), _("Usual bonus of a specialisation"), parts=_SIZES, ruling=True
)
QUIRK_MODIFIERS = TRAITS.figure(
    "quirks", (10, 20, 30), _("Usual worth of an edge or a drawback"), parts=_SIZES, ruling=True
)


class Trait(NamedTuple):
    """Anything that can be tested, and what it derives from. Sensing the Unknown derives from nothing."""

    label: Word | str
    attribute: Attribute | None
    skill: ListedSkill | None = None
    bonus: int = 0
    is_specialisation: bool = False

    @property
    def key(self) -> str:
        return self.skill.key if self.skill and not self.is_specialisation else str(self.label)

    @property
    def lineage(self) -> list[Word | str]:
        """Its own name, and those of what it derives from: a house rule for any of them is for it too."""
        skill = (self.skill.key, self.skill.name) if self.skill else ()
        return [self.label, *skill, *([self.attribute] if self.attribute else [])]

    def uses(self, skill: Skill) -> bool:
        return self.skill is not None and self.skill.key == skill


TRAIT_WORDS: list[Word] = [*Attribute, *Skill, Sense.UNKNOWN]
_BASIC_TRAITS: dict[str, Trait] = {
    **{attribute: Trait(attribute, attribute) for attribute in Attribute},
    Sense.UNKNOWN: Trait(Sense.UNKNOWN, None),
}


def attribute_trait(attribute: Attribute) -> Trait:
    """An attribute, rolled by itself."""
    return _BASIC_TRAITS[attribute]


def skill_trait(skill: ListedSkill) -> Trait:
    """A skill, rolled by itself."""
    return Trait(skill.name, skill.attribute, skill)


def called_for(skill: Skill, options: Options) -> Trait:
    """The skill that a rule names, as this table has it."""
    return skill_trait(options[SKILLS].get(fold(skill)) or BOOK_SKILLS[fold(skill)])


def common_trait(name: str, options: Options) -> Trait | None:
    """One of the traits that every character has, by its key or by its label in any language."""
    if name in _BASIC_TRAITS:
        return _BASIC_TRAITS[name]
    if skill := skill_named(name, options):
        return skill_trait(skill)
    return _BASIC_TRAITS.get(Attribute.named(name) or Sense.named(name) or "")


def specialisation_trait(name: str, skill: ListedSkill, bonus: int) -> Trait:
    """A narrow field of one skill, such as boxing."""
    return Trait(name, skill.attribute, skill, bonus, is_specialisation=True)


def share_of(rating: Sum, percent: int, label: Term) -> Sum:
    """A rating that is cut down to a share of itself, rounded down."""
    return rating.plus(rating.total * percent // 100 - rating.total, label)


def rating_of(trait: Trait, base: int, options: Options, *, trained: bool) -> Sum:
    """A trait's rating, from its attribute's (`base`): less for an untrained skill, plus a specialisation's bonus."""
    rating = Sum.of(base, trait.skill.name if trait.skill else trait.label)
    if trait.skill and not trained:
        rating = share_of(rating, options[UNTRAINED_SHARE], Term.UNTRAINED)
    return rating.plus(trait.bonus, trait.label)
