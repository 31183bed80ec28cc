"""The dialogs that name a resistance, or roll one."""

from systems.arcane.actions.opposition.answers import ResistParams
from systems.arcane.actions.opposition.attempts import AddResistanceParams, Resistance
from systems.arcane.actions.opposition.rolls import OpposedRoll
from systems.arcane.options import Options
from systems.arcane.pages.rolls import CIRCUMSTANCES, has_no_skill, skill_choices
from systems.arcane.pages.targets import resisters
from systems.arcane.rules.opposition import Mode
from systems.arcane.sheets.character import Character
from systems.resolver import Draft, Option, View, drafted, hint


def has_terms(view: View[Options], draft: Draft) -> bool:
    """A simplified resistance has none."""
    return draft.get("mode") != Mode.SIMPLIFIED


def caller_sets_terms(view: View[Options], draft: Draft) -> bool:
    """Only whoever plays the one who resists."""
    character = drafted(view, draft, Character)
    return has_terms(view, draft) and bool(character and character.controlled_by(view.caller))


def may_dodge(view: View[Options], draft: Draft) -> bool:
    """Only the target of an attack, and not an ally who steps in."""
    roll = view.peek(draft.get("roll"), OpposedRoll)
    return bool(roll and roll.mode is Mode.COMBAT and roll.target == draft.get("actor"))


def added_mode_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(mode.value, mode.label) for mode in (Mode.STANDARD, Mode.SIMPLIFIED)]


hint(Resistance, "actor", choices=resisters)
hint(Resistance, "skill", choices=skill_choices, when=caller_sets_terms)
hint(Resistance, "characteristic", when=lambda view, draft: has_terms(view, draft) and has_no_skill(view, draft))
hint(Resistance, "modifier", chips=CIRCUMSTANCES, when=caller_sets_terms)
hint(AddResistanceParams, "mode", choices=added_mode_choices)
hint(ResistParams, "defence", when=may_dodge)
hint(ResistParams, "skill", choices=skill_choices)
hint(ResistParams, "characteristic", when=has_no_skill)
