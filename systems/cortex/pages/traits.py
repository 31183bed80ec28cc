"""The dice and the skills that forms offer: on a sheet, in the house rules and in the odds workshop."""

from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from systems.cortex.content.workshop import RollBuild
from systems.cortex.options import Options
from systems.cortex.rules.combat.attacks import usual_weapon_skill
from systems.cortex.rules.dice import MAX_RANK, STEPS_PER_DIE, StepDie
from systems.cortex.rules.skills import SKILLS, label_of
from systems.cortex.rules.traits import LEAST_SPECIALITY, USUAL_QUIRK_STEPS, Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.rows import Attributes, Quirk, SkillRow, Weapon
from systems.resolver import Draft, Option, Text, View, drafted, fold, hint, number_chips


def dice_up_to(rank: int) -> list[Option]:
    dice = [str(StepDie(each)) for each in range(1, rank + 1)]
    return [Option(die, die) for die in dice]


def any_die(view: View[Options], draft: Draft) -> list[Option]:
    return dice_up_to(MAX_RANK)


def general_skills(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.key, each.label) for each in view.options[SKILLS].generals]


def skill_labels(options: Options) -> dict[str, Any]:
    """For paper: the skills that the table has renamed, under each name that a sheet may store them by."""
    labels: dict[str, Text] = {}
    for skill in (each for each in options[SKILLS].entries if each.name != each.key):
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                labels |= dict.fromkeys((str(skill.key), str(label_of(skill.key))), skill.label)
    return {"labels": labels}


def weapon_skill_labels(options: Options) -> dict[str, Any]:
    ranged, melee = (options[SKILLS].label(usual_weapon_skill(ranged=each)) for each in (True, False))
    return skill_labels(options) | {
        "none": gettext("{ranged} if ranged, else {melee}").format(ranged=ranged, melee=melee)
    }


def skill_choices(view: View[Options], draft: Draft, whose: str = "actor", param: str = "skill") -> list[Option]:
    """The skills of the character in the param `whose`, with their dice, then the other general ones."""
    character = drafted(view, draft, Character, whose)
    skills = view.options[SKILLS]
    own = [Option(row.name, f"{skills.label(row.name)} {row.die}") for row in character.skills] if character else []
    others = general_skills(view, draft)
    options: dict[str, Option] = {}
    for group in (own, others):
        for option in sorted(group, key=lambda each: fold(str(each.label))):
            options.setdefault(skills.identity(option.value), option)
    if isinstance(given := draft.get(param), str) and given:  # a skill has many spellings: the form keeps its own
        listed = options.get(skills.identity(given), Option(given, given))
        options[skills.identity(given)] = listed if listed.value == given else Option(given, listed.label)
    return list(options.values())


def possible_complex_skills(view: View[Options], draft: Draft) -> list[Option]:
    """The list's general skills, then the others that a sheet or the house rule names."""
    listed = general_skills(view, draft)
    written = [row.name for each in view.all(Character) for row in each.skills if not each.general_of(row)]
    own = {*written, *draft.get("complex_skills", [])} - {each.value for each in listed}
    return [*listed, *(Option(name, view.options[SKILLS].label(name)) for name in sorted(own))]


hint(Attributes, *Attribute, choices=any_die)
hint(SkillRow, "name", reworded=skill_labels)
hint(SkillRow, "die", choices=any_die, suggest=lambda view, draft: view.options[LEAST_SPECIALITY].value)
hint(SkillRow, "speciality_of", choices=general_skills, reworded=skill_labels)
hint(Quirk, "steps", chips=number_chips(1, 2, 4), suggest=lambda view, draft: view.options[USUAL_QUIRK_STEPS])
hint(Weapon, "skill", choices=skill_choices, reworded=weapon_skill_labels)
hint(Weapon, "die", choices=any_die)
hint(Options, "complex_skills", choices=possible_complex_skills)
hint(RollBuild, "attribute", "skill", choices=lambda view, draft: dice_up_to(2 * STEPS_PER_DIE))
