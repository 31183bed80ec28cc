"""The list of traits that a dialog offers, and the forms for the rows of a sheet."""

from systems.chill.options import Options
from systems.chill.rules.traits import QUIRK_MODIFIERS, SPECIALISATION_BONUSES, TRAIT_WORDS
from systems.chill.sheets.character import Character
from systems.chill.sheets.rows import Quirk, Specialisation
from systems.resolver import Draft, Option, View, drafted, fold, hint, number_chips


def trait_choices(view: View[Options], draft: Draft, whose: str = "actor") -> list[Option]:
    """The specialisations of the character named by the param `whose`, then the traits that everyone has."""
    character = drafted(view, draft, Character, whose)
    names = sorted((each.name for each in character.specialisations), key=fold) if character else []
    return [*(Option(name, name) for name in names), *(Option(word, word.label) for word in TRAIT_WORDS)]


hint(Specialisation, "bonus", chips=[Option(bonus, f"+{bonus}") for bonus in SPECIALISATION_BONUSES])
hint(Quirk, "modifier", chips=number_chips(*QUIRK_MODIFIERS))
