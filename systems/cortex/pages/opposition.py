"""The dialogs that make an opposed roll, and that answer one."""

from functools import partial

from systems.cortex.actions.opposition.contests import AnsweringTraits, OpposedRoll
from systems.cortex.actions.opposition.opposed import OpposedParams
from systems.cortex.options import Options
from systems.cortex.pages.drafts import dialog_character, word_choices
from systems.cortex.pages.traits import skill_choices
from systems.resolver import Draft, Option, View, hint


def answered_roll(view: View[Options], draft: Draft) -> type[OpposedRoll]:
    """Only its kind, since the viewer may not read the roll."""
    return type(view.peek(draft.get("roll"), OpposedRoll) or OpposedRoll())


def answering_attributes(view: View[Options], draft: Draft) -> list[Option]:
    return word_choices(answered_roll(view, draft).answer_attributes)


def answering_skills(view: View[Options], draft: Draft) -> list[Option]:
    if not answered_roll(view, draft).any_traits:
        return []
    character = dialog_character(view, draft)
    return skill_choices(view, {**draft, "actor": character and character.id})


def may_add_attribute(view: View[Options], draft: Draft) -> bool:
    return answered_roll(view, draft).any_traits and not draft.get("skill")


hint(OpposedParams, "target_skill", choices=partial(skill_choices, whose="target", param="target_skill"))
hint(AnsweringTraits, "attribute", choices=answering_attributes)
hint(AnsweringTraits, "skill", choices=answering_skills)
hint(AnsweringTraits, "second_attribute", when=may_add_attribute)
