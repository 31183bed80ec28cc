"""Attributes, skills, and the specialities that the rules call for by name."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy

from systems.cortex.dice import Die, StepDie, die_choices
from systems.resolver import Draft, Model, Option, View, Word, field, fold


class Attribute(Word, code="cortex.Attribute"):
    AGILITY = "agility", pgettext_lazy("cortex", "Agility")
    STRENGTH = "strength", pgettext_lazy("cortex", "Strength")
    VITALITY = "vitality", pgettext_lazy("cortex", "Vitality")
    ALERTNESS = "alertness", pgettext_lazy("cortex", "Alertness")
    INTELLIGENCE = "intelligence", pgettext_lazy("cortex", "Intelligence")
    WILLPOWER = "willpower", pgettext_lazy("cortex", "Willpower")


ENDURANCE = (Attribute.VITALITY, Attribute.WILLPOWER)
INITIATIVE = (Attribute.AGILITY, Attribute.ALERTNESS)


class Attributes(Model):
    agility: Die = field("d6", Attribute.AGILITY.label, choices=die_choices)
    strength: Die = field("d6", Attribute.STRENGTH.label, choices=die_choices)
    vitality: Die = field("d6", Attribute.VITALITY.label, choices=die_choices)
    alertness: Die = field("d6", Attribute.ALERTNESS.label, choices=die_choices)
    intelligence: Die = field("d6", Attribute.INTELLIGENCE.label, choices=die_choices)
    willpower: Die = field("d6", Attribute.WILLPOWER.label, choices=die_choices)

    def __getitem__(self, attribute: Attribute) -> StepDie:
        return StepDie.parse(getattr(self, attribute))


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

_USUAL_ATTRIBUTES = {
    Attribute.INTELLIGENCE: {*COMPLEX_SKILLS, Skill.KNOWLEDGE, Skill.ARTISTRY, Skill.CRAFT} - {Skill.PILOT},
    Attribute.ALERTNESS: {Skill.PERCEPTION, Skill.SURVIVAL},
    Attribute.WILLPOWER: {Skill.ANIMAL_HANDLING, Skill.DISCIPLINE, Skill.INFLUENCE, Skill.PERFORMANCE},
}


def usual_attribute(skill: Skill | None) -> Attribute:
    """Only what a form opens with: any attribute goes with any skill."""
    return next((attribute for attribute, skills in _USUAL_ATTRIBUTES.items() if skill in skills), Attribute.AGILITY)


@lru_cache(maxsize=1024)
def known_skill(name: str) -> Skill | Speciality | None:
    return Skill.named(name) or Speciality.named(name)


def skill_key(name: str) -> str:
    """The same for "Guns", `guns` and « Armes à feu »."""
    return str(known_skill(name) or fold(name))


class Rating(NamedTuple):
    """What a character has in a skill: no die, if they never learned it."""

    label: Word | str
    die: StepDie
    general: Skill | None


def skill_choices(view: View[Any], draft: Draft, whose: str = "actor", param: str = "skill") -> Sequence[Option]:
    """The character's own skills with their dice, then the other general ones."""
    from systems.cortex.character import Character  # which is made of these traits

    character = view.find(draft.get(whose), Character)
    own = [Option(row.name, f"{row.label} {row.die}") for row in character.skills] if character else []
    others = [Option(skill, skill.label) for skill in Skill]
    options: dict[str, Option] = {}
    for group in (own, others):
        for option in sorted(group, key=lambda each: fold(str(each.label))):
            options.setdefault(skill_key(option.value), option)
    if isinstance(given := draft.get(param), str) and given:  # a skill has many spellings: the form keeps its own
        listed = options.get(skill_key(given), Option(given, given))
        options[skill_key(given)] = listed if listed.value == given else Option(given, listed.label)
    return list(options.values())
