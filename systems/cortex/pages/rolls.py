"""The dialogs of tests and complex actions, and the modifiers of every roll."""

from typing import Any

from django.utils.translation import gettext

from systems.cortex.actions.params import Modifiers, RollerParams, TraitParams
from systems.cortex.actions.rolls.complex_actions import StartProjectParams, WorkParams
from systems.cortex.actions.rolls.plain import TestParams
from systems.cortex.content.wording import complex_action_text
from systems.cortex.options import Options
from systems.cortex.pages.drafts import character_or_blank, dialog_character, point_choices
from systems.cortex.pages.traits import skill_choices, skill_labels
from systems.cortex.rules.dice import signed
from systems.cortex.rules.plot_points import DIE_STEPS_PER_POINT, plot_die
from systems.cortex.rules.rolls.outcomes import named_difficulties, usual_difficulty
from systems.cortex.rules.traits import COMPLEX_SKILLS, Attribute, Skill
from systems.cortex.sheets.fight import Fight
from systems.cortex.sheets.project import Project
from systems.resolver import Draft, Option, View, drafted, hint

USUAL_ATTRIBUTES = {
    Attribute.INTELLIGENCE: {*COMPLEX_SKILLS, Skill.KNOWLEDGE, Skill.ARTISTRY, Skill.CRAFT} - {Skill.PILOT},
    Attribute.ALERTNESS: {Skill.PERCEPTION, Skill.SURVIVAL},
    Attribute.WILLPOWER: {Skill.ANIMAL_HANDLING, Skill.DISCIPLINE, Skill.INFLUENCE, Skill.PERFORMANCE},
}
"""Only what a form opens with, and Agility for the rest: any attribute goes with any skill."""


def difficulty_chips(options: Options) -> dict[str, Any]:
    return {"chips": [Option(number, difficulty.label) for difficulty, number in named_difficulties(options)]}


def project_difficulty(options: Options) -> dict[str, Any]:
    return difficulty_chips(options) | {"help": complex_action_text(options)}


def average_difficulty(view: View[Options], draft: Draft) -> int:
    return usual_difficulty(view.options)


def plot_die_label(options: Options) -> dict[str, Any]:
    steps = options[DIE_STEPS_PER_POINT]
    return (
        {"label": gettext("Extra die, at {steps} steps for each plot point").format(steps=steps)} if steps > 1 else {}
    )


def asset_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.name, f"{each.name} +{each.steps}") for each in character_or_blank(view, draft).assets]


def complication_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(each.name, f"{each.name} −{each.steps}") for each in character_or_blank(view, draft).complications]


def plot_die_choices(view: View[Options], draft: Draft) -> list[Option]:
    dice = [Option(each.value, str(plot_die(each.value, view.options))) for each in point_choices(view, draft)]
    return [Option(0, gettext("None")), *dice] if dice else []


hint(Modifiers, "assets", choices=asset_choices)
hint(Modifiers, "complications", choices=complication_choices)
hint(Modifiers, "plot_points", choices=plot_die_choices, reworded=plot_die_label)
hint(Modifiers, "skill_steps", "attribute_steps", chips=[Option(steps, signed(steps)) for steps in range(-2, 3)])


def usual_attribute(view: View[Options], draft: Draft) -> Attribute:
    skill = character_or_blank(view, draft).rating(draft.get("skill") or "").general
    return next((attribute for attribute, skills in USUAL_ATTRIBUTES.items() if skill in skills), Attribute.AGILITY)


def is_fighting(view: View[Options], draft: Draft) -> bool:
    return Fight.of(view, dialog_character(view, draft)) is not None


def is_their_turn(view: View[Options], draft: Draft) -> bool:
    character = dialog_character(view, draft)
    fight = Fight.of(view, character)
    return bool(character and fight and fight.is_turn_of(view, character) and character.stance.round.left)


hint(TraitParams, "attribute", suggest=usual_attribute)
hint(TraitParams, "skill", choices=skill_choices, when=lambda view, draft: not draft.get("second_attribute"))
hint(TraitParams, "second_attribute", when=lambda view, draft: not draft.get("skill"))
hint(RollerParams, "takes_action", when=is_fighting, suggest=is_their_turn)
hint(TestParams, "difficulty", reworded=difficulty_chips, suggest=average_difficulty)
hint(TestParams, "routine", when=lambda view, draft: bool(draft.get("skill")) and not is_fighting(view, draft))


def drafted_project(view: View[Options], draft: Draft) -> Project:
    return drafted(view, draft, Project, "project") or Project()


def project_skill(view: View[Options], draft: Draft) -> str | None:
    """The skill that the GM named, as this character's sheet spells it."""
    skill = drafted_project(view, draft).skill
    row = character_or_blank(view, draft).skill_row(skill or "")
    return row.name if row else skill


for model in (Project, StartProjectParams):
    hint(model, "difficulty", reworded=project_difficulty, suggest=average_difficulty)
    hint(model, "skill", choices=skill_choices, reworded=skill_labels)
hint(WorkParams, "attribute", suggest=lambda view, draft: drafted_project(view, draft).attribute)
hint(WorkParams, "skill", suggest=project_skill)
