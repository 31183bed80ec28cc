"""Arranges a character for its sheet and its card."""

from typing import Any

from django.utils.translation import gettext as _

from systems.chill import tracks
from systems.chill.character import Character
from systems.chill.system import Options
from systems.chill.tracks import Injury, Trauma
from systems.chill.traits import BODY, MIND, SENSES, Attribute, Sense, Skill


def sheet_layout(character: Character, options: Options) -> dict[str, Any]:
    suggested = character.attributes.suggested()

    def target(name: str) -> int | None:
        trait = character.find_trait(name)
        return character.target_for(trait, options).total if trait else None

    def row(attribute: Attribute) -> dict[str, Any]:
        skill = list(Skill)[attribute.rank]
        return {
            "attribute": attribute,
            "path": f"attributes.{attribute}",
            "target": target(attribute),
            "lowered": target(attribute) != character.attributes[attribute],
            "suggested": None
            if suggested.get(attribute) == character.attributes[attribute]
            else suggested.get(attribute),
            "skill": skill,
            "skill_target": target(skill),
            "trained": skill in character.trained,
            "specialisations": [
                {"name": each.name, "target": target(each.name)}
                for each in character.specialisations
                if each.skill is skill
            ],
        }

    def boxes(levels: list[Any], ticked: list[Any]) -> list[dict[str, Any]]:
        return [
            {"level": level, "ticked": level in ticked, "points": tracks.points(level)}
            for level in levels
            if tracks.has_box(level)
        ]

    groups = ((_("Body"), BODY), (_("Mind"), MIND), (_("Hands and senses"), SENSES))
    return {
        "groups": [{"title": title, "rows": [row(attribute) for attribute in group]} for title, group in groups],
        "sense": {"target": target(Sense.UNKNOWN), "suggested": character.attributes.perception // 5},
        "weapons": [{"weapon": weapon, "target": target(weapon.trait)} for weapon in character.weapons],
        "first_weapon": character.weapons[0].name if character.weapons else None,
        "bare_hands": target(Skill.CLOSE_COMBAT),
        "injuries": boxes(list(Injury), character.injuries),
        "traumas": boxes(list(Trauma), character.traumas),
    }
