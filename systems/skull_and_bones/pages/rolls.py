"""The dialogs of tests, retries and help, and the Animus that any roll can take."""

from functools import partial

from systems.resolver import (
    BookFigure,
    Draft,
    Option,
    View,
    find_named,
    first_of,
    hint,
    in_play,
    listed,
    name_order,
)
from systems.skull_and_bones.actions.guns.repairs import RepairParams
from systems.skull_and_bones.actions.hazards.falls import FallParams
from systems.skull_and_bones.actions.healing.first_aid import FirstAidParams
from systems.skull_and_bones.actions.opposition.declarations import OpposedParams, Resistance
from systems.skull_and_bones.actions.params import Pool, stealth_label
from systems.skull_and_bones.actions.rolls.helping import LendDieParams
from systems.skull_and_bones.actions.rolls.plain_rolls import TestParams
from systems.skull_and_bones.actions.rolls.pools import vice_would_help
from systems.skull_and_bones.actions.rolls.retries import RetryParams
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.pages.choices import (
    difficulty_choices,
    own_character,
    purchase_choices,
    talent_choices,
    word_choices,
)
from systems.skull_and_bones.rules.combat.stances import Deed, Stance, fighting_attribute
from systems.skull_and_bones.rules.guns.firearms import REPAIR_ATTRIBUTE
from systems.skull_and_bones.rules.hazards.falls import FALL_ATTRIBUTE
from systems.skull_and_bones.rules.healing.first_aid import FIRST_AID_ATTRIBUTE
from systems.skull_and_bones.rules.rolls.successes import USUAL_DIFFICULTY
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending


def _drafted_attribute(character: Character, draft: Draft, fixed: BookFigure[Attribute] | None) -> Attribute:
    """A form with no attribute of its own, and none `fixed` by the rules, is for a defence or a blow."""
    if attribute := character.house_rules[fixed] if fixed else Attribute.named(str(draft.get("attribute"))):
        return attribute
    stance = Stance.DEFENSIVE if draft.get("stance") == Stance.DEFENSIVE else Stance.OFFENSIVE
    return fighting_attribute(stance, character.figures_of(find_named(character.weapons, str(draft.get("weapon")))))


def _animus_choices(
    colour: Colour, fixed: BookFigure[Attribute] | None, view: View[Options], draft: Draft
) -> list[Option]:
    character = own_character(view, draft)
    if character is None or draft.get("deed") in (Deed.CAST, Deed.HELP):
        return []
    return purchase_choices(character, _drafted_attribute(character, draft, fixed), colour)


def _vice_would_help(fixed: BookFigure[Attribute] | None, view: View[Options], draft: Draft) -> bool:
    character = own_character(view, draft)
    return bool(character and vice_would_help(character, _drafted_attribute(character, draft, fixed)))


def _is_masked(view: View[Options], draft: Draft) -> bool:
    character = own_character(view, draft)
    return bool(character and character.masked)


def _untried_traits(view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    if character is None:
        return []
    tried = character.failure.traits if character.failure else []
    return word_choices(each.name for each in character.moral_traits() if each.name not in tried)


def _helpers(view: View[Options], draft: Draft) -> list[Option]:
    rollers = [side.get("actor") for side in (draft, draft.get("attempt", {}), draft.get("resistance", {}))]
    able = (each for each in in_play(view, Character) if not (each.down or each.head.hidden or each.id in rollers))
    return listed(sorted(able, key=lambda each: (not each.for_a_player, name_order(each.name))))


for spending, fixed in (
    (Spending, None),
    (Resistance, None),
    (FallParams, FALL_ATTRIBUTE),
    (FirstAidParams, FIRST_AID_ATTRIBUTE),
    (RepairParams, REPAIR_ATTRIBUTE),
):
    hint(spending, "white", choices=partial(_animus_choices, Colour.WHITE, fixed))
    hint(spending, "black", choices=partial(_animus_choices, Colour.BLACK, fixed))
    hint(spending, "use_vice", when=partial(_vice_would_help, fixed))

for pool in (Pool, Resistance):
    hint(pool, "talent", choices=talent_choices)
    hint(pool, "stealth", when=_is_masked, reworded=lambda options: {"label": stealth_label(options)})

for helped in (TestParams, OpposedParams, FirstAidParams, RepairParams):
    hint(helped, "helpers", choices=_helpers)

hint(
    TestParams,
    "difficulty",
    choices=difficulty_choices,
    suggest=lambda view, draft: view.options.needed(view.options[USUAL_DIFFICULTY]),
)

hint(RetryParams, "difficulty", choices=difficulty_choices, suggest=lambda view, draft: None)
hint(RetryParams, "trait", choices=_untried_traits, suggest=first_of(_untried_traits))

hint(LendDieParams, "talent", choices=talent_choices)
