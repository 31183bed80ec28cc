"""Arranges a character for its sheet and its card."""

from __future__ import annotations

from typing import Any

from systems.cortex.character import Character
from systems.cortex.dice import StepDie
from systems.cortex.fight import Fight
from systems.cortex.pools import can_roll
from systems.cortex.projects import Project
from systems.cortex.sheet_parts import SkillRow
from systems.cortex.system import MAX_PLOT_POINTS, Options
from systems.cortex.traits import Attribute, Skill, known_skill
from systems.resolver import View, find_named, fold

MOST_BOXES = 30
"""With more life points than this, a track is drawn as a bar."""


def _skill(row: SkillRow, index: int) -> dict[str, Any]:
    is_general = row.general is None or isinstance(known_skill(row.name), Skill)
    return {"name": row.name, "label": row.label, "die": StepDie.parse(row.die), "index": index, "general": is_general}


def _skills(character: Character) -> list[dict[str, Any]]:
    """In the reader's alphabetical order, each speciality under its general skill."""
    listed = [
        (row.general.label if row.general else row.label, _skill(row, index))
        for index, row in enumerate(character.skills)
    ]
    listed.sort(key=lambda pair: (fold(str(pair[0])), not pair[1]["general"], fold(str(pair[1]["label"]))))
    return [skill for _heading, skill in listed]


def _tracks(character: Character) -> dict[str, Any]:
    """Wounds fill the track from the left and stun from the right: where they cross, a knock-out test is due."""
    life = character.life_points
    serious = (life + 1) // 2
    boxes = [
        {"wound": place <= character.wounds, "stun": life - place < character.stun, "serious": place == serious}
        for place in range(1, life + 1 if life <= MOST_BOXES else 0)
    ]
    return {"boxes": boxes, "serious": serious, "fatal": 2 * life}


def sheet_layout(character: Character, view: View[Options]) -> dict[str, Any]:
    in_hand = character.in_hand
    ready = find_named(in_hand, character.stance.weapon or "") or next(iter(in_hand), None)
    holding = view.get(character.id, Character).stance.holding  # the viewer's copy of the sheet lacks it
    unlearned = [skill for skill in Skill if not character.skill_row(skill)]
    return {
        "attributes": [
            {
                "attribute": each,
                "die": character.attributes[each],
                "rolled": character.attributes[each].stepped(-character.wound_penalty),
            }
            for each in Attribute
        ],
        "skills": _skills(character),
        "unlearned": sorted(unlearned, key=lambda skill: fold(str(skill.label))),
        "weapons": [
            {"weapon": each, "die": StepDie.parse(each.die), "dropped": each not in in_hand}
            for each in character.weapons
        ],
        "ready": ready.name if ready else None,
        "automatic": any(each.automatic for each in in_hand),
        "tracks": _tracks(character),
        "plot": [place < character.plot_points for place in range(MAX_PLOT_POINTS)],
        "fighting": Fight.of(view, character) is not None,
        "is_medic": any(row.general is Skill.MEDICAL_EXPERTISE for row in character.skills)
        or can_roll(view.options, character.rating(Skill.MEDICAL_EXPERTISE)),
        "holding": [head for head in view.heads(Character) if head.id == holding],
        "alone": [character.id],
        "projects": [project for project in view.all(Project) if not project.done],
    }
