"""Arranges a character for their sheet and their card."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from systems.cortex.content.making.dice import skill_help
from systems.cortex.content.making.explanations import ATTRIBUTES
from systems.cortex.options import Options
from systems.cortex.pages.combat.moves import OpenMoves
from systems.cortex.pages.healing import care_for, patients, spends_to_heal_label
from systems.cortex.rules.dice import StepDie
from systems.cortex.rules.harm.damage import BARE_HANDS_TYPE
from systems.cortex.rules.harm.weapons import CommonWeapon
from systems.cortex.rules.healing.first_aid import MEDICAL_SKILL, Care
from systems.cortex.rules.rolls.pools import can_roll
from systems.cortex.rules.skills import SKILLS, ListedSkill
from systems.cortex.rules.traits import LEAST_SPECIALITY, Attribute
from systems.cortex.sheets.character import Character
from systems.cortex.sheets.fight import Fight
from systems.cortex.sheets.project import Project
from systems.cortex.sheets.rows import SkillRow, Weapon
from systems.cortex.system import resolver
from systems.resolver import View, Word, find_named, fold

MOST_BOXES = 30
"""With more life points than this, a track is drawn as a bar."""


def _skill_row(character: Character, row: SkillRow, index: int) -> dict[str, Any]:
    skills = character.skill_list
    is_general = character.general_of(row) is None or skills.is_general(row.name)
    label, die = skills.label(row.name), StepDie.parse(row.die)
    line = skill_help(character, row.name)
    return {"name": row.name, "label": label, "help": line, "die": die, "index": index, "general": is_general}


def _skills(character: Character) -> list[dict[str, Any]]:
    """In the reader's alphabetical order, each speciality under its general skill."""
    listed = [
        (character.skill_list.label(character.general_of(row) or row.name), _skill_row(character, row, index))
        for index, row in enumerate(character.skills)
    ]
    listed.sort(key=lambda pair: (fold(str(pair[0])), not pair[1]["general"], fold(str(pair[1]["label"]))))
    return [skill for _heading, skill in listed]


def _track(character: Character) -> list[dict[str, bool]]:
    """Wounds fill it from the left and stun from the right: where they cross, a knock-out test is due."""
    life = character.life_points
    return [
        {
            "wound": place <= character.wounds,
            "stun": life - place < character.stun,
            "serious": place == character.serious_at,
        }
        for place in range(1, life + 1 if life <= MOST_BOXES else 0)
    ]


def _patients(character: Character, view: View[Options]) -> list[dict[str, Any]]:
    """Whom this character could help, and how. Anyone can try to wake someone else."""
    has_medical_skill = any(character.general_of(row) == MEDICAL_SKILL for row in character.skills)
    is_medic = has_medical_skill or can_roll(view.options, character.rating(MEDICAL_SKILL))

    def row(patient: Character) -> dict[str, Any]:
        may_wake = patient.id != character.id
        return {
            "id": patient.id,
            "name": patient.name,
            "condition": patient.condition(),
            "cares": [care for care in care_for(view, patient) if (may_wake if care is Care.WAKING else is_medic)],
            "crew": patient.for_a_player,
            "stranger": not patient.for_a_player,
            "urgent": patient.for_a_player and (patient.dying or patient.down),
        }

    return [each for each in map(row, patients(view)) if each["cares"]]


def _to_learn(character: Character, options: Options) -> dict[str, Any]:
    """What one tap adds to the sheet: general skills, the specialities of those it has, and common weapons."""
    listed = options[SKILLS]
    specialities = [each for each in listed.specialities if character.skill_row(each.speciality_of or "")]
    rows = character.model_dump(mode="json")["weapons"]

    def lacking(skills: Iterable[ListedSkill]) -> list[dict[str, Any]]:
        ids = {each: each.key if isinstance(each.key, Word) else f"own-{listed.entries.index(each)}" for each in skills}
        found = [
            {"id": ids[each], "key": each.key, "label": each.label, "help": skill_help(character, each.key)}
            for each in ids
            if not character.skill_row(each.key)
        ]
        return sorted(found, key=lambda each: fold(str(each["label"])))

    return {
        "skills": lacking(listed.generals),
        "specialities": lacking(specialities),
        "speciality_die": options[LEAST_SPECIALITY].die,
        "weapons": [
            {"kind": kind, "rows": [*rows, Weapon.common(kind, options=options).model_dump(mode="json")]}
            for kind in CommonWeapon
            if not find_named(character.weapons, str(kind.label))
        ],
    }


@resolver.page(Character)
def character_page(character: Character, view: View[Options]) -> dict[str, Any]:
    """A card needs little of what a sheet does, so the costly parts are left for a template to call."""
    moves = OpenMoves(view, view.get(character.id, Character))  # the viewer's copy of the sheet lacks its holds
    dice = character.attributes
    return {
        "attributes": [
            {
                "attribute": each,
                "help": ATTRIBUTES[each],
                "die": dice[each],
                "rolled": dice[each].stepped(-character.wound_penalty),
            }
            for each in Attribute
        ],
        "skills": partial(_skills, character),
        "to_learn": partial(_to_learn, character, view.options),
        "weapons": [
            {"weapon": each, "die": StepDie.parse(each.die), "dropped": each not in character.in_hand}
            for each in character.weapons
        ],
        "bare_hands": view.options[BARE_HANDS_TYPE],
        "spends_to_heal": partial(spends_to_heal_label, view.options),
        "fighting": moves.fight is not None,
        "cover": moves.cover,
        "may_attack": lambda: moves.may_attack,
        "urgent": lambda: list(moves.urgent()),
        "track": _track(character),
        "may_join": view.one(Fight) is not None and not (moves.fight or character.dead),
        "patients": partial(_patients, character, view),
        "alone": [character.id],
        "projects": lambda: [project for project in view.all(Project) if not project.done],
    }
