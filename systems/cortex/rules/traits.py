"""Attributes, skills, the specialities that the rules call for by name, and assets and complications."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from systems.cortex.rules.book import MOST_STEPS, TRAITS
from systems.cortex.rules.dice import PlainDie, StepDie
from systems.resolver import Word, fold

AVERAGE_ATTRIBUTE = TRAITS.figure("attribute", PlainDie.D6, _("Attribute die on a new sheet"))
BEST_GENERAL_SKILL = TRAITS.figure("best_general", PlainDie.D6, _("Best die of a general skill"))
LEAST_SPECIALITY = TRAITS.figure("least_speciality", PlainDie.D8, _("Starting die of a speciality"))
USUAL_QUIRK_STEPS = TRAITS.figure("quirk", 2, _("Usual steps of an asset or a complication"), 0, MOST_STEPS)
"""What an asset adds, or a complication takes off, unless the sheet says otherwise."""


class Attribute(Word, code="cortex.Attribute"):
    AGILITY = "agility", pgettext_lazy("cortex", "Agility")
    STRENGTH = "strength", pgettext_lazy("cortex", "Strength")
    VITALITY = "vitality", pgettext_lazy("cortex", "Vitality")
    ALERTNESS = "alertness", pgettext_lazy("cortex", "Alertness")
    INTELLIGENCE = "intelligence", pgettext_lazy("cortex", "Intelligence")
    WILLPOWER = "willpower", pgettext_lazy("cortex", "Willpower")


class Skill(Word, code="cortex.Skill"):
    ANIMAL_HANDLING = "animal_handling", pgettext_lazy("cortex", "Animal Handling")
    ARTISTRY = "artistry", pgettext_lazy("cortex", "Artistry")
    ATHLETICS = "athletics", pgettext_lazy("cortex", "Athletics")
    COVERT = "covert", pgettext_lazy("cortex", "Covert")
    CRAFT = "craft", pgettext_lazy("cortex", "Craft")
    DISCIPLINE = "discipline", pgettext_lazy("cortex", "Discipline")
    GUNS = "guns", pgettext_lazy("cortex", "Guns")
    HEAVY_WEAPONS = "heavy_weapons", pgettext_lazy("cortex", "Heavy Weapons")
    INFLUENCE = "influence", pgettext_lazy("cortex", "Influence")
    KNOWLEDGE = "knowledge", pgettext_lazy("cortex", "Knowledge")
    LINGUIST = "linguist", pgettext_lazy("cortex", "Linguist")
    MECHANICAL_ENGINEERING = "mechanical_engineering", pgettext_lazy("cortex", "Mechanical Engineering")
    MEDICAL_EXPERTISE = "medical_expertise", pgettext_lazy("cortex", "Medical Expertise")
    MELEE_WEAPONS = "melee_weapons", pgettext_lazy("cortex", "Melee Weapons")
    PERCEPTION = "perception", pgettext_lazy("cortex", "Perception")
    PERFORMANCE = "performance", pgettext_lazy("cortex", "Performance")
    PILOT = "pilot", pgettext_lazy("cortex", "Pilot")
    PLANETARY_VEHICLES = "planetary_vehicles", pgettext_lazy("cortex", "Planetary Vehicles")
    RANGED_WEAPONS = "ranged_weapons", pgettext_lazy("cortex", "Ranged Weapons")
    SCIENTIFIC_EXPERTISE = "scientific_expertise", pgettext_lazy("cortex", "Scientific Expertise")
    SURVIVAL = "survival", pgettext_lazy("cortex", "Survival")
    TECHNICAL_ENGINEERING = "technical_engineering", pgettext_lazy("cortex", "Technical Engineering")
    UNARMED_COMBAT = "unarmed_combat", pgettext_lazy("cortex", "Unarmed Combat")


class Speciality(Word, code="cortex.Speciality"):
    DODGE = "dodge", pgettext_lazy("cortex", "Dodge")
    RUNNING = "running", pgettext_lazy("cortex", "Running")
    THROWING = "throwing", pgettext_lazy("cortex", "Throwing")
    INTUITION = "intuition", pgettext_lazy("cortex", "Intuition")
    GRAPPLING = "grappling", pgettext_lazy("cortex", "Grappling")
    FIRST_AID = "first_aid", pgettext_lazy("cortex", "First Aid")
    PHARMACY = "pharmacy", pgettext_lazy("cortex", "Pharmacy")
    SURGERY = "surgery", pgettext_lazy("cortex", "Surgery")


class SteppedDie(Word, code="cortex.Stepped"):
    """The die that an asset or a complication steps."""

    SKILL = "skill", pgettext_lazy("cortex", "Skill")
    ATTRIBUTE = "attribute", pgettext_lazy("cortex", "Attribute")


GENERAL_OF = {
    Speciality.DODGE: Skill.ATHLETICS,
    Speciality.RUNNING: Skill.ATHLETICS,
    Speciality.THROWING: Skill.ATHLETICS,
    Speciality.INTUITION: Skill.PERCEPTION,
    Speciality.GRAPPLING: Skill.UNARMED_COMBAT,
    Speciality.FIRST_AID: Skill.MEDICAL_EXPERTISE,
    Speciality.PHARMACY: Skill.MEDICAL_EXPERTISE,
    Speciality.SURGERY: Skill.MEDICAL_EXPERTISE,
}

COMPLEX_SKILLS = (
    Skill.LINGUIST,
    Skill.MECHANICAL_ENGINEERING,
    Skill.MEDICAL_EXPERTISE,
    Skill.PILOT,
    Skill.SCIENTIFIC_EXPERTISE,
    Skill.TECHNICAL_ENGINEERING,
)
"""Those that cannot be rolled without a die in them, unless the house rules list others."""


class TraitPair(NamedTuple):
    """The attribute and the skill that a rule calls for."""

    attribute: Attribute
    skill: Speciality


class Rating(NamedTuple):
    """What a character has in a skill: no die, if they never learned it."""

    key: str
    label: Word | str
    die: StepDie
    general: str | None
    """The key of the general skill that it is, or belongs to."""


@lru_cache(maxsize=1024)
def known_skill(name: str) -> Skill | Speciality | None:
    """The skill or speciality of the game that has this name, in any language."""
    return Skill.named(name) or Speciality.named(name)


def skill_key(name: str) -> str:
    """What tells skills apart: it is the same for "Guns", `guns` and « Armes à feu »."""
    return str(known_skill(name) or fold(name))
