"""The dialog of an opposition."""

from systems.resolver import hint
from systems.skull_and_bones.actions.opposition.declarations import OpposedParams, Resistance
from systems.skull_and_bones.pages.choices import difficulty_choices
from systems.skull_and_bones.pages.targets import opponent_choices
from systems.skull_and_bones.rules.opposition import USUAL_OPPOSED_DIFFICULTY
from systems.skull_and_bones.rules.traits import Attribute

hint(Resistance, "actor", choices=lambda view, draft: opponent_choices(view, draft.get("attempt", {}).get("actor")))
hint(Resistance, "attribute", suggest=lambda view, draft: Attribute.REACTIVE)
hint(
    OpposedParams,
    "difficulty",
    choices=difficulty_choices,
    suggest=lambda view, draft: view.options.needed(view.options[USUAL_OPPOSED_DIFFICULTY]),
)
