"""The dialogs of tests, retries and help, and the Animus that any roll can take."""

from functools import partial

from systems.resolver import Draft, Option, View, find_named, first_of, hint
from systems.skull_and_bones.actions.params import Pool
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
from systems.skull_and_bones.rules.guns.figures import BARE_HANDS
from systems.skull_and_bones.rules.hazards.falls import FALL_ATTRIBUTE
from systems.skull_and_bones.rules.rolls.successes import USUAL_DIFFICULTY
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.moves import Spending


def _drafted_attribute(character: Character, draft: Draft) -> Attribute:
    """A form with no attribute of its own is for a fall, a defence or a blow."""
    if attribute := Attribute.named(str(draft.get("attribute"))):
        return attribute
    if "metres" in draft:
        return FALL_ATTRIBUTE
    stance = Stance.DEFENSIVE if draft.get("stance") == Stance.DEFENSIVE else Stance.OFFENSIVE
    weapon = find_named(character.weapons, str(draft.get("weapon")))
    return fighting_attribute(stance, weapon.figures if weapon else BARE_HANDS)


def _animus_choices(colour: Colour, view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    if character is None or draft.get("deed") in (Deed.CAST, Deed.HELP):
        return []
    return purchase_choices(character, _drafted_attribute(character, draft), colour)


def _vice_would_help(view: View[Options], draft: Draft) -> bool:
    character = own_character(view, draft)
    return bool(character and vice_would_help(character, _drafted_attribute(character, draft)))


def _is_masked(view: View[Options], draft: Draft) -> bool:
    character = own_character(view, draft)
    return bool(character and character.masked)


def _untried_traits(view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    if character is None:
        return []
    tried = character.failure.traits if character.failure else []
    return word_choices(each.name for each in character.moral_traits() if each.name not in tried)


hint(Spending, "white", choices=partial(_animus_choices, Colour.WHITE))
hint(Spending, "black", choices=partial(_animus_choices, Colour.BLACK))
hint(Spending, "use_vice", when=_vice_would_help)

hint(Pool, "talent", choices=talent_choices)
hint(Pool, "stealth", when=_is_masked)

hint(
    TestParams,
    "difficulty",
    choices=difficulty_choices,
    suggest=lambda view, draft: view.options.needed(USUAL_DIFFICULTY),
)

hint(RetryParams, "difficulty", choices=difficulty_choices, suggest=lambda view, draft: None)
hint(RetryParams, "trait", choices=_untried_traits, suggest=first_of(_untried_traits))

hint(LendDieParams, "talent", choices=talent_choices)
