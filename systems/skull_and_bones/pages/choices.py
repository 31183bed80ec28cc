"""What the dialogs of several chapters offer."""

from collections.abc import Iterable

from systems.resolver import Draft, Option, View, Word, drafted, find_named, number_chips
from systems.skull_and_bones.actions.rolls.pools import spendable_animus
from systems.skull_and_bones.options import Difficulty, Options
from systems.skull_and_bones.rules.combat.stances import STANCE_DICE, Deed
from systems.skull_and_bones.rules.guns.figures import BARE_HANDS, WeaponFigures
from systems.skull_and_bones.rules.rolls.pools import bought_dice
from systems.skull_and_bones.rules.traits import Attribute, Colour
from systems.skull_and_bones.sheets.character import Character
from systems.skull_and_bones.sheets.rows import Power, Weapon

ONE_TO_THREE = number_chips(1, 2, 3)


def own_character(view: View[Options], draft: Draft, param: str = "actor") -> Character | None:
    """The character that a form is about, if the caller plays them."""
    character = drafted(view, draft, Character, param)
    return character if character and character.controlled_by(view.caller) else None


def word_choices(words: Iterable[Word]) -> list[Option]:
    return [Option(word.value, word.label) for word in words]


def usable_rows(character: Character, rows: Iterable[Weapon | Power]) -> list[Option]:
    return [Option(row.name, row.name) for row in rows if character.can_use(row)]


def talent_choices(view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    return [Option(each.name, f"{each.name} {each.rating}") for each in character.talents] if character else []


def weapon_choices(view: View[Options], draft: Draft, param: str = "actor") -> list[Option]:
    character = own_character(view, draft, param)
    return usable_rows(character, character.weapons) if character else []


def reloadable_choices(view: View[Options], draft: Draft) -> list[Option]:
    character = own_character(view, draft)
    return usable_rows(character, (each for each in character.weapons if each.fired)) if character else []


def stance_choices(view: View[Options], draft: Draft) -> list[Option]:
    return word_choices(STANCE_DICE)


def difficulty_choices(view: View[Options], draft: Draft) -> list[Option]:
    return [Option(view.options.needed(each), f"{each.label} · {view.options.needed(each)}") for each in Difficulty]


def purchase_choices(character: Character, attribute: Attribute, colour: Colour) -> list[Option]:
    """How much Animus to spend on dice. With none to spend, there is nothing to ask."""
    most = spendable_animus(character, attribute, colour)
    dice = [bought_dice(points, character.house_rules) for points in range(most + 1)] if most else []
    return [Option(points, f"+{bought}" if bought else "0") for points, bought in enumerate(dice)]


def is_attack(view: View[Options], draft: Draft) -> bool:
    return bool(draft.get("deed", Deed.ATTACK) == Deed.ATTACK)


def drafted_figures(view: View[Options], draft: Draft) -> WeaponFigures:
    """Those of the weapon that the form attacks with."""
    character = own_character(view, draft)
    weapon = find_named(character.weapons, str(draft.get("weapon"))) if character and is_attack(view, draft) else None
    return weapon.figures(view.options) if weapon else BARE_HANDS
