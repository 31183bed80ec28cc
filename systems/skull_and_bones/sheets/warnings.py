"""What is possible on a character's sheet, but unusual."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext

from systems.resolver import find_named
from systems.skull_and_bones.options import Options
from systems.skull_and_bones.rules.combat.manoeuvres import needs_favoured_weapon
from systems.skull_and_bones.rules.demons import has_colour
from systems.skull_and_bones.rules.traits import (
    Attribute,
    Colour,
    Nature,
    is_usual_rating,
    usual_ratings,
)
from systems.skull_and_bones.sheets.attributes import Attributes
from systems.skull_and_bones.sheets.rows import Manoeuvre, Talent, Weapon


def trait_warnings(
    nature: Nature, attributes: Attributes, talents: Sequence[Talent], options: Options
) -> Iterator[str]:
    ratings = [(str(each.label), attributes[each].rating) for each in Attribute]
    ratings += [(each.name, each.rating) for each in talents]
    usual = usual_ratings(options)
    for name, rating in ratings:
        if not is_usual_rating(nature, rating, options):
            message = gettext("{name} is {value}: the usual range is {least} to {most}.")
            yield message.format(name=name, value=rating, least=min(usual), most=max(usual))


def weapon_warnings(weapons: Sequence[Weapon], talents: Sequence[Talent]) -> Iterator[str]:
    for weapon in weapons:
        if weapon.talent and not find_named(talents, weapon.talent):
            message = gettext("{name} is rolled with “{trait}”, which is not on this sheet.")
            yield message.format(name=weapon.name, trait=weapon.talent)


def manoeuvre_warnings(nature: Nature, manoeuvre: Manoeuvre, *, has_favoured_weapon: bool) -> Iterator[str]:
    if manoeuvre.name and needs_favoured_weapon(nature) and not has_favoured_weapon:
        yield gettext("A manoeuvre needs the favoured weapon.")


def idle_trait_warnings(nature: Nature, attributes: Attributes, talents: Sequence[Talent]) -> Iterator[str]:
    """For traits that do nothing where they are written."""
    if find_named(talents, "endurance"):
        yield gettext("Endurance has its own boxes: as a talent, it absorbs no damage.")
    if not has_colour(nature, Colour.WHITE) and any(attributes[each].virtue for each in Attribute):
        yield gettext("A demon has neither virtues nor white Animus.")
