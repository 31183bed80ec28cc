"""What is possible on a sheet, but unusual."""

from __future__ import annotations

from collections.abc import Iterator

from django.utils.translation import gettext

from systems.resolver import find_named
from systems.skull_and_bones.character import Character
from systems.skull_and_bones.moves import favoured
from systems.skull_and_bones.traits import Attribute


def oddities(character: Character) -> Iterator[str]:
    ratings = [(str(each.label), character.attributes[each].rating) for each in Attribute]
    ratings += [(each.name, each.rating) for each in character.talents]
    for name, rating in ratings:
        if not character.is_demon and not 1 <= rating <= 3:
            yield gettext("{name} is {value}: the usual range is 1 to 3.").format(name=name, value=rating)
    for weapon in character.weapons:
        if weapon.talent and not find_named(character.talents, weapon.talent):
            yield gettext("{name} is rolled with “{trait}”, which is not on this sheet.").format(
                name=weapon.name, trait=weapon.talent
            )
    if (
        character.is_doctor
        and character.manoeuvre.name
        and not any(favoured(character, each) for each in character.weapons)
    ):
        yield gettext("A manoeuvre needs the favoured weapon.")
    if find_named(character.talents, "endurance"):
        yield gettext("Endurance has its own boxes: as a talent, it absorbs no damage.")
    if character.is_demon and any(character.attributes[each].virtue for each in Attribute):
        yield gettext("A demon has neither virtues nor white Animus.")
