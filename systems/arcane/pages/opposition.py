"""The dialogs that name a resistance, or roll one."""

from systems.arcane.actions.opposition.answers import ResistParams
from systems.arcane.actions.opposition.attempts import AddResistanceParams, Resistance
from systems.arcane.actions.opposition.rolls import OpposedRoll
from systems.arcane.options import Options
from systems.arcane.pages.rolls import CIRCUMSTANCES, has_no_skill, skill_choices
from systems.arcane.pages.targets import resisters
from systems.arcane.rules.opposition import Mode
from systems.arcane.sheets.character import Character
from systems.resolver import Draft, Option, View, hint


def has_terms(view: View[Options], draft: Draft) -> bool:
    """A simplified resistance has none."""
    return draft.get("mode") != Mode.SIMPLIFIED


def may_name_characteristic(view: View[Options], draft: Draft) -> bool:
    """A player may propose one to another player, who has the last word. An NPC's is the GM's to choose."""
    target = view.peek(draft.get("actor"), Character)
    allowed = view.caller.is_gm or bool(target and target.owner)
    return allowed and has_terms(view, draft) and has_no_skill(view, draft)


def may_dodge(view: View[Options], draft: Draft) -> bool:
    """Only the target of an attack, and not an ally who steps in."""
    roll = view.peek(draft.get("roll"), OpposedRoll)
    return bool(roll and roll.mode is Mode.COMBAT and roll.target == draft.get("actor"))


def answers_with_terms(view: View[Options], draft: Draft) -> bool:
    """The dialog of a simplified resistance opens only for the table's optional modifiers."""
    roll = view.peek(draft.get("roll"), OpposedRoll)
    return not (roll and roll.mode is Mode.SIMPLIFIED)


def answers_with_no_skill(view: View[Options], draft: Draft) -> bool:
    return answers_with_terms(view, draft) and has_no_skill(view, draft)


def added_mode_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(mode.value, mode.label) for mode in (Mode.STANDARD, Mode.SIMPLIFIED)]


hint(Resistance, "actor", choices=resisters)
hint(Resistance, "skill", choices=skill_choices, when=has_terms)
hint(Resistance, "characteristic", when=may_name_characteristic)
hint(Resistance, "modifier", chips=CIRCUMSTANCES, when=has_terms)
hint(AddResistanceParams, "mode", choices=added_mode_choices)
hint(ResistParams, "defence", when=may_dodge)
hint(ResistParams, "skill", choices=skill_choices, when=answers_with_terms)
hint(ResistParams, "characteristic", "innate", when=answers_with_no_skill)
hint(ResistParams, "modifier", "arcanes", "reputation", "under", when=answers_with_terms)
