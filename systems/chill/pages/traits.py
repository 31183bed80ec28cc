"""The list of traits that a dialog offers, and the forms for the rows of a sheet."""

from typing import Any

from systems.chill.options import Options
from systems.chill.rules.attributes import Attribute, Sense
from systems.chill.rules.skills import SKILLS
from systems.chill.rules.traits import QUIRK_MODIFIERS, SPECIALISATION_BONUSES
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Quirk, Specialisation
from systems.resolver import Draft, Option, View, drafted, fold, hint, number_chips


def skill_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(skill.key, skill.label) for skill in view.options[SKILLS].values()]


def skill_labels(options: Options) -> dict[str, Any]:
    return {"labels": {skill.key: skill.label for skill in options[SKILLS].values()}}


def trait_choices(view: View[Options], draft: Draft, whose: str = "actor") -> list[Option]:
    """The specialisations of the character named by the param `whose`, then the traits that everyone has."""
    character = drafted(view, draft, Character, whose)
    names = sorted((each.name for each in character.specialisations), key=fold) if character else []
    return [
        *(Option(name, name) for name in names),
        *(Option(attribute, attribute.label) for attribute in Attribute),
        *skill_choices(view, draft),
        Option(Sense.UNKNOWN, Sense.UNKNOWN.label),
    ]


def bonus_chips(options: Options) -> dict[str, Any]:
    return {"chips": [Option(bonus, f"+{bonus}") for bonus in options[SPECIALISATION_BONUSES]]}


hint(Character, "trained", choices=skill_choices, reworded=skill_labels)
hint(Specialisation, "skill", choices=skill_choices, reworded=skill_labels)
hint(Specialisation, "bonus", reworded=bonus_chips, suggest=lambda view, draft: view.options[SPECIALISATION_BONUSES][0])
hint(
    Quirk,
    "modifier",
    reworded=lambda options: {"chips": number_chips(*options[QUIRK_MODIFIERS])},
    suggest=lambda view, draft: view.options[QUIRK_MODIFIERS][0],
)
